import { Dices } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import { diceOf, type Pool, poolWords } from '../../../../shared/games/scarlet-wake/dice.ts';
import { TEXT_LIMITS } from '../../../../shared/games/scarlet-wake/text.ts';
import { type AnyTrait, TOP_SCORE, TRAIT_NAMES } from '../../../../shared/games/scarlet-wake/traits.ts';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { PoolMarks } from '../sheet/pool-marks.tsx';
import { useWake } from '../wake.ts';
import { freshName } from './drafts.ts';

const SCORES = Array.from({ length: TOP_SCORE }, (_, below) => below + 1);

interface NameFieldProps {
  label: string;
  value: string;
  onChange(name: string): void;
}

export function NameField(field: NameFieldProps): ReactElement {
  const { view } = useWake();
  return (
    <div className="play-inline">
      <TextField placeholder="A two-word alias" maxLength={TEXT_LIMITS.name} {...field} />
      <Button onClick={() => field.onChange(freshName(view, [field.value]))}>
        <Dices size={18} aria-hidden /> Suggest
      </Button>
    </div>
  );
}

interface ScoreFieldProps {
  trait: AnyTrait;
  value: number;
  disabled?: boolean;
  onChange(score: number): void;
}

/** A score from 1 to 5, each over the die that it gives. */
export function ScoreField({ trait, value, disabled, onChange }: ScoreFieldProps): ReactElement {
  const name = useId();
  return (
    <fieldset className="maker-score" disabled={disabled}>
      <legend>{TRAIT_NAMES[trait]}</legend>
      {SCORES.map((score) => (
        <label key={score}>
          <input
            type="radio"
            name={name}
            aria-label={`${TRAIT_NAMES[trait]} ${score}`}
            checked={score === value}
            onChange={() => onChange(score)}
          />
          <b>{score}</b>
          <small>{poolWords(diceOf(trait, score))}</small>
        </label>
      ))}
    </fieldset>
  );
}

/** What the traits come to. `children` is the most Fuel or Karma. */
export function Outcome({ pool, children }: { pool: Pool; children: ReactNode }): ReactElement {
  return (
    <div className="maker-outcome">
      <span>Action Pool</span>
      <PoolMarks pool={pool} />
      <p>{children}</p>
    </div>
  );
}
