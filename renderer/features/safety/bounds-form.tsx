import { type ReactElement, useState } from 'react';
import type { Bounds } from '../../../shared/protocol/guests.ts';
import { call } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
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

interface BoundsFormProps {
  campaign: string;
  bounds: Bounds;
  onDone(): void;
}

export function BoundsForm({ campaign, bounds, onDone }: BoundsFormProps): ReactElement {
  const [began] = useState(bounds);
  const [draft, setDraft] = useState(draftOf(began));
  const [problem, setProblem] = useState('');

  async function save(): Promise<void> {
    const amended = amend(draft, began, bounds);
    const saved = amended.ok ? await call('table.bounds', { campaign, bounds: amended.value }) : amended;
    if (saved.ok) onDone();
    else setProblem(saved.reason);
  }

  return (
    <>
      <BoundsFields draft={draft} onChange={setDraft} />
      {problem && (
        <p className="warning" role="alert">
          {problem}
        </p>
      )}
      <div className="row">
        <Button look="primary" onClick={save}>
          Save lines and veils
        </Button>
        <Button onClick={onDone}>Cancel</Button>
      </div>
    </>
  );
}
