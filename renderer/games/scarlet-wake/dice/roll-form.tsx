import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { type Pool, rangeOf } from '../../../../shared/games/scarlet-wake/dice.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Form } from '../../common/parts.tsx';
import { useAct } from '../play/acts.ts';
import { useWake } from '../wake.ts';
import { Dice } from './die.tsx';
import { Hand, Throws } from './throws.tsx';

interface TotalProps {
  label: string;
  pool: Pool;
  value: string;
  onChange(value: string): void;
}

function TotalField({ label, pool, value, onChange }: TotalProps): ReactElement {
  const { least, most } = rangeOf(pool);
  return (
    <label className="wake-typed">
      <input
        className="input"
        inputMode="numeric"
        autoComplete="off"
        maxLength={4}
        aria-label={`${label}: total, ${least} to ${most}`}
        aria-invalid={value !== '' && (Number(value) < least || Number(value) > most)}
        value={value}
        onChange={(event) => onChange(event.target.value.replace(/\D/g, ''))}
      />
      {least} to {most}
    </label>
  );
}

interface RollFormProps {
  /** The same dice have just been rolled, so they stay as they fell. */
  again?: boolean;
  /** They stand between the dice and the button. */
  children?: ReactNode;
}

export function RollForm({ again, children }: RollFormProps): ReactNode {
  const { view } = useWake();
  const roll = useAct('roll');
  const pools = view.roll ?? [];
  const [isReal, setReal] = useDraft('real dice', view.options.realDice, z.boolean());
  const [typed, setTyped] = useDraft('totals', {}, z.record(z.string(), z.string()));
  const totals = pools.map(({ pool }, place) => typed[place] ?? (pool.length > 0 ? '' : '0'));
  const hands = (
    <>
      {again && !(roll && isReal) ? (
        <Throws view={view} />
      ) : (
        <ul className="wake-hands" aria-label="The dice to roll">
          {pools.map(({ seat, label, pool }, place) => (
            <Hand key={seat} name={label} dice={<Dice pool={pool} opposed={seat === null} />}>
              {roll && isReal && (
                <TotalField
                  label={label}
                  pool={pool}
                  value={totals[place] ?? ''}
                  onChange={(total) => setTyped({ ...typed, [place]: total })}
                />
              )}
            </Hand>
          ))}
        </ul>
      )}
      {children}
    </>
  );
  if (!roll) return hands;
  return (
    <>
      <Form
        submit={isReal ? 'Enter the totals' : 'Roll'}
        ready={!isReal || totals.every(Boolean)}
        onSubmit={() => roll.send({ totals: isReal ? totals.map(Number) : null })}
      >
        {hands}
      </Form>
      <Button look="quiet" className="wake-aside" onClick={() => setReal(!isReal)}>
        {isReal ? 'Let the app roll this one' : 'Type in real dice'}
      </Button>
    </>
  );
}
