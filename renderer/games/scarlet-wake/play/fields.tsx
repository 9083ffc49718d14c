import { Dices } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { narrowed, type Pool, poolWords, traitsIn } from '../../../../shared/games/scarlet-wake/dice.ts';
import { LOCATIONS } from '../../../../shared/games/scarlet-wake/prompts.ts';
import { TEXT_LIMITS } from '../../../../shared/games/scarlet-wake/text.ts';
import {
  type AnyTrait,
  APPLIES_WHEN,
  anyTraitSchema,
  TRAIT_NAMES,
} from '../../../../shared/games/scarlet-wake/traits.ts';
import { IconButton } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import { toggled } from '../../common/parts.tsx';
import './fields.css';

export function LocationField({ value, onChange }: { value: string; onChange(value: string): void }): ReactElement {
  const others = LOCATIONS.filter((location) => location !== value);
  return (
    <div className="play-inline">
      <TextField label="Where? (optional)" maxLength={TEXT_LIMITS.location} value={value} onChange={onChange} />
      <IconButton
        icon={Dices}
        label="Suggest a place"
        onClick={() => onChange(others[Math.floor(Math.random() * others.length)] ?? '')}
      />
    </div>
  );
}

interface AmountProps {
  label: string;
  /** Follows the label. */
  note?: string;
  value: number;
  min?: number;
  max: number;
  onChange(value: number): void;
}

export function Amount({ label, note, value, min = 0, max, onChange }: AmountProps): ReactElement {
  return (
    <div className="wake-amount">
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <Stepper typed {...{ label, value, min, max, onChange }} />
    </div>
  );
}

interface TraitChecksProps<Trait> {
  label: string;
  traits: readonly Trait[];
  /** Shows the dice of each trait. */
  pool?: Pool;
  /** Whether to say when each applies. */
  explained?: boolean;
  value: Trait[];
  onChange(value: Trait[]): void;
}

export function TraitChecks<Trait extends AnyTrait>(props: TraitChecksProps<Trait>): ReactElement {
  const { label, traits, pool, explained, value, onChange } = props;
  return (
    <fieldset className="wake-checks" data-explained={!!explained}>
      <legend className="field-label">{label}</legend>
      {traits.map((trait) => (
        <label key={trait} className="check">
          <input type="checkbox" checked={value.includes(trait)} onChange={() => onChange(toggled(value, trait))} />
          <span>
            <b>{TRAIT_NAMES[trait]}</b> {pool && poolWords(narrowed(pool, [trait]))}{' '}
            {explained && <small>{APPLIES_WHEN[trait]}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** The opposition's traits that apply, and their boxes. A trait that a new foe brings starts ticked. */
export function useTheirTraits(against: Pool): [traits: AnyTrait[], checks: ReactNode] {
  const [unticked, setUnticked] = useDraft('unticked traits', [], z.array(anyTraitSchema));
  const theirs = traitsIn(against);
  const traits = theirs.filter((trait) => !unticked.includes(trait));
  const checks = theirs.length > 0 && (
    <TraitChecks
      label="Their traits that apply"
      traits={theirs}
      pool={against}
      value={traits}
      onChange={(ticked) => setUnticked(theirs.filter((trait) => !ticked.includes(trait)))}
    />
  );
  return [traits, checks];
}
