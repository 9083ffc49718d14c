import type { ReactElement, ReactNode } from 'react';
import { shortNames } from '../../../shared/games/common/short-names.ts';
import type { View } from '../../../shared/games/scarlet-wake/view.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { DisplayFrame } from '../common/display-frame.tsx';
import { WaveOdds } from './dice/odds.tsx';
import { Throws } from './dice/throws.tsx';
import { DisplayClock } from './play/clock.tsx';
import { Foes } from './play/gauges.tsx';
import { headlineOf, whereabouts } from './play/headlines.ts';
import { foesOf, shortPlayerName } from './play/lookup.ts';
import { Victory } from './prompts/ending.tsx';

function OnTheTable({ view }: { view: View }): ReactNode {
  const { stage, vote, encounter, contest } = view;
  if (stage === 'over') return <Victory view={view} />;
  if (vote) return <p>{vote.question}</p>;
  if (!encounter || contest || stage === 'split') return stage !== 'trial' && <Throws view={view} />;
  const foes = foesOf(view, stage === 'wave' ? (encounter.wave?.foes ?? []) : encounter.foes);
  return (
    <>
      <Foes foes={foes} />
      {stage === 'wave' && <WaveOdds view={view} musters={[foes]} />}
    </>
  );
}

export function DisplayPanel({ table }: { table: TableView }): ReactElement {
  const view = table.view as View;
  const pcs = shortNames(
    view.seats.map(({ name }) => name),
    view.seats.length > 4 ? 16 : 24,
  );
  return (
    <DisplayFrame
      className="wake"
      whereabouts={whereabouts(view)}
      headline={headlineOf(view)}
      lines={view.chronicle}
      seats={view.seats.map(({ player, name, fuel, maxFuel, kick, dead, awaited }, seat) => (
        <li key={player} aria-current={awaited}>
          <b>{shortPlayerName(view, seat)}</b>
          <span data-dead={dead}>{pcs[seat]}</span>
          {name && !dead && (
            <small className="muted">
              Fuel {fuel}/{maxFuel} · Kick {kick}
            </small>
          )}
        </li>
      ))}
    >
      <DisplayClock campaign={table.id} view={view} />
      <OnTheTable view={view} />
    </DisplayFrame>
  );
}
