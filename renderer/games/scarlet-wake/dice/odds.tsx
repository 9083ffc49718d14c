import type { ReactElement, ReactNode } from 'react';
import type { Pool } from '../../../../shared/games/scarlet-wake/dice.ts';
import { type Odds, oddsOf, percent } from '../../../../shared/games/scarlet-wake/odds.ts';
import type { Foe, Sheet, View } from '../../../../shared/games/scarlet-wake/view.ts';
import './odds.css';

function Chance({ label, odds, of }: { label: string; odds: Odds[]; of: keyof Odds }): ReactElement {
  return (
    <div data-of={of}>
      <dt>{label}</dt>
      <dd>{[...new Set(odds.map((one) => percent(one[of])))].join(' to ')}</dd>
    </div>
  );
}

export type Fighter = Pick<Sheet, 'pool' | 'fuel' | 'maxFuel'>;

export function fightersOf({ seats, encounter }: View): Sheet[] {
  return encounter?.seats.flatMap((seat) => seats[seat] ?? []) ?? [];
}

export function waveOddsOf(fighters: Fighter[], foes: Foe[]): Odds {
  const rooms = fighters.map(({ fuel, maxFuel }) => maxFuel - fuel);
  return oddsOf(
    fighters.flatMap(({ pool }) => pool),
    foes.flatMap(({ pool }) => pool),
    rooms,
  );
}

interface WaveOddsProps {
  view: View;
  /** The foes of the Wave, or the weakest and the strongest that may come. */
  musters: Foe[][];
  fighters?: Fighter[];
}

export function WaveOdds({ view, musters, fighters = fightersOf(view) }: WaveOddsProps): ReactNode {
  if (!view.options.showOdds || fighters.length === 0) return null;
  const odds = musters.map((foes) => waveOddsOf(fighters, foes));
  return (
    <div>
      <dl className="wake-odds">
        <Chance label="Wins the Wave" odds={odds} of="win" />
        <Chance label="Cannot avoid a Bind" odds={odds} of="bind" />
      </dl>
      {new Set(odds.map(({ win }) => percent(win))).size > 1 && (
        <p className="wake-odds-note">From the weakest to the strongest that may come</p>
      )}
    </div>
  );
}

interface TrialOddsProps {
  view: View;
  label?: string;
  ours: Pool;
  theirs: Pool;
}

export function TrialOdds({ view, label = 'Chance to win', ours, theirs }: TrialOddsProps): ReactNode {
  if (!view.options.showOdds) return null;
  return (
    <dl className="wake-odds">
      <Chance label={label} odds={[oddsOf(ours, theirs, [0])]} of="win" />
    </dl>
  );
}
