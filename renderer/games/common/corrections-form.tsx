import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react';
import { z } from 'zod';
import { COMMON_TEXT_LIMITS } from '../../../shared/games/common/text.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { Choice, TextField } from '../../ui/fields.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { Hint } from './parts.tsx';
import { useSeated } from './seated.tsx';

export interface Correctable<Correction> {
  label: string;
  most: number;
  /** As the text now stands. */
  correction: Correction;
}

function TextRow({ label, most, correction }: Correctable<{ text: string }>): ReactElement {
  const { play } = useSeated();
  const [text, setText] = useDraft(`/correct ${JSON.stringify(correction)}`, correction.text);
  function save(event: FormEvent): void {
    event.preventDefault();
    void play(null, { type: 'correct', correction: { ...correction, text } });
  }
  return (
    <form className="play-inline" onSubmit={save}>
      <TextField label={label} maxLength={most} value={text} onChange={setText} />
      {text !== correction.text && (
        <Button type="submit" look="primary" aria-label={`Correct ${label}`}>
          Correct
        </Button>
      )}
    </form>
  );
}

interface ScoreRowProps {
  label: string;
  score: number;
  least?: number;
  most: number;
  onSet(score: number): void;
}

export function ScoreRow({ label, score, least = 0, most, onSet }: ScoreRowProps): ReactElement {
  const [value, setValue, clear] = useDraft(`override ${label} ${score}`, score, z.int().min(least).max(most));
  return (
    <li>
      <b>{label}</b>
      <Stepper typed label={label} value={value} min={least} max={most} onChange={setValue} />
      <Button
        look={value === score ? 'plain' : 'primary'}
        aria-label={`Override ${label}`}
        disabled={value === score}
        onClick={() => {
          onSet(value);
          clear();
        }}
      >
        Override
      </Button>
    </li>
  );
}

/** `children` gives a `ScoreRow` for each score, from the reason that has been typed. */
export function Overrides({ children }: { children(reason: string): ReactNode }): ReactElement {
  const [reason, setReason] = useDraft('/reason for an override');
  return (
    <>
      <Hint>For when the whole table agrees. Every override is written in the chronicle.</Hint>
      <TextField
        label="The reason (optional)"
        maxLength={COMMON_TEXT_LIMITS.narration}
        value={reason}
        onChange={setReason}
      />
      <ul className="play-rows">{children(reason)}</ul>
    </>
  );
}

interface MendingProps {
  /** The game's names for the two pages. */
  labels: { texts: string; scores: string };
  texts: Correctable<{ text: string }>[];
  scores: ReactNode;
  onOpen?(): void;
  /** They stand above both pages. */
  children?: ReactNode;
}

/** The corrections dialog, and the button that opens it. */
export function CorrectionsForm({ labels, texts, scores, onOpen, children }: MendingProps): ReactElement {
  const [open, setOpen] = useState(false);
  const [page, setPage] = useState<keyof typeof labels>('texts');
  function show(): void {
    onOpen?.();
    setOpen(true);
  }
  return (
    <>
      <Button look="quiet" onClick={show}>
        Corrections…
      </Button>
      <Dialog title="Corrections" open={open} onOpenChange={setOpen}>
        {children}
        <Choice
          label="What needs mending?"
          value={page}
          onChange={setPage}
          options={[
            { value: 'texts', label: labels.texts },
            { value: 'scores', label: labels.scores },
          ]}
        />
        {page === 'scores' ? scores : texts.map((text) => <TextRow key={JSON.stringify(text.correction)} {...text} />)}
      </Dialog>
    </>
  );
}
