import { type FormEvent, type ReactElement, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { useSeated } from './seated.tsx';

export interface Correctable<Correction> {
  label: string;
  most: number;
  /** As the text now stands. */
  correction: Correction;
}

export function TextRow({ label, most, correction }: Correctable<{ text: string }>): ReactElement {
  const { play } = useSeated();
  const [text, setText] = useState(correction.text);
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
  const [value, setValue] = useState(score);
  return (
    <li>
      <b>{label}</b>
      <Stepper typed label={label} value={value} min={least} max={most} onChange={setValue} />
      <Button
        look={value === score ? 'plain' : 'primary'}
        aria-label={`Override ${label}`}
        disabled={value === score}
        onClick={() => onSet(value)}
      >
        Override
      </Button>
    </li>
  );
}
