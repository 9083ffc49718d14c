import { type ReactElement, useState } from 'react';
import { z } from 'zod';
import { type Bounds, boundsSchema } from '../../../shared/protocol/guests.ts';
import { call } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { TextField } from '../../ui/fields.tsx';
import { amend, type Draft, draftOf, KINDS } from './bounds.ts';
import './safety.css';

export function BoundsFields({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): ReactElement {
  return (
    <>
      <p className="muted">
        These stories hold cruelty and revenge. Anyone may name what they would rather leave out, one to a row, and need
        give no reason.
      </p>
      <div className="bounds">
        {KINDS.map(({ kind, name, meaning }) => (
          <TextField
            key={kind}
            label={`${name}: ${meaning}`}
            rows={3}
            value={draft[kind]}
            onChange={(typed) => onChange({ ...draft, [kind]: typed })}
          />
        ))}
      </div>
    </>
  );
}

/** What is typed, and the lines and veils that it was typed over. */
const amendmentSchema = z.object({ began: boundsSchema, draft: z.object({ lines: z.string(), veils: z.string() }) });

interface BoundsFormProps {
  campaign: string;
  bounds: Bounds;
  onDone(): void;
}

export function BoundsForm({ campaign, bounds, onDone }: BoundsFormProps): ReactElement {
  const untouched = { began: bounds, draft: draftOf(bounds) };
  const [{ began, draft }, setAmendment, clear] = useDraft(`/bounds/${campaign}`, untouched, amendmentSchema);
  const [problem, setProblem] = useState('');

  function finish(): void {
    clear();
    onDone();
  }

  async function save(): Promise<void> {
    const amended = amend(draft, began, bounds);
    const saved = amended.ok ? await call('table.bounds', { campaign, bounds: amended.value }) : amended;
    if (saved.ok) finish();
    else setProblem(saved.reason);
  }

  return (
    <>
      <BoundsFields draft={draft} onChange={(typed) => setAmendment({ began, draft: typed })} />
      {problem && (
        <p className="warning" role="alert">
          {problem}
        </p>
      )}
      <div className="row">
        <Button look="primary" onClick={save}>
          Save lines and veils
        </Button>
        <Button onClick={finish}>Cancel</Button>
      </div>
    </>
  );
}
