import type { ReactElement } from 'react';
import { type Likelihood, percent } from '../../../../shared/games/scarlet-wake/odds.ts';
import { Button } from '../../../ui/button.tsx';
import type { Fold } from '../play/folds.tsx';

interface BindAdviceProps {
  /** The Fuel that could be burnt in all, if that is more than is chosen, and the chance of a Bind with it. */
  burning: { fuel: number; bind: Likelihood; onChoose(): void } | null;
  /** What else would help: "call fewer Peons". */
  ways: string[];
}

export function BindAdvice({ burning, ways }: BindAdviceProps): ReactElement {
  const all = [...(burning ? ['burn Fuel'] : []), ...ways];
  return (
    <div className="wake-advice" role="note">
      <p>
        <b>A Bind is likely.</b>{' '}
        {all.length > 0 ? `To avoid it, ${all.join(', or ')}.` : 'Escaping one adds Style or Luck.'}
      </p>
      {burning && (
        <Button look="primary" onClick={burning.onChoose}>
          Burn all {burning.fuel}, for a risk of {percent(burning.bind)}
        </Button>
      )}
    </div>
  );
}

export const GROWTH: Fold = {
  title: 'How Honour and traits are earned',
  form: (
    <dl className="wake-stakes">
      <dt>Honour</dt>
      <dd>Clear a Boss’s Peons, face a Dilemma, lose it and spare the Boss. Or accept a rival’s offer in a contest.</dd>
      <dt>Grudge</dt>
      <dd>Win a Dilemma.</dd>
      <dt>Name</dt>
      <dd>Kill a Boss.</dd>
      <dt>Style or Luck</dt>
      <dd>Escape a Bind.</dd>
      <dt>Weapon</dt>
      <dd>Seek a better one, and win it.</dd>
    </dl>
  ),
};
