import type { ReactElement } from 'react';
import { isDeath } from '../../../shared/games/chronicles/outcomes.ts';
import { CULTURE_NAMES, CULTURES, corpseSymbol } from '../../../shared/games/chronicles/terms.ts';
import { LEADS, type SeatView, type View } from '../../../shared/games/chronicles/view.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { SymbolIcon } from '../../library/symbol-icon.tsx';
import { headlineOf } from './headlines.ts';
import { CultureName, votes } from './parts.tsx';
import { whereabouts } from './whereabouts.ts';
import './onlook.css';

const LATEST_LINES = 6;

function Seat({ player, isAwaited }: { player: SeatView; isAwaited: boolean }): ReactElement {
  const { name, role, character, fate, side } = player;
  return (
    <li aria-current={isAwaited}>
      <b>{name}</b>
      <p>
        <span className="war-votes">{votes(player.votes)}</span>
        {role === 'scribe' && <i>Scribe</i>}
        {role === 'enemy' && <i className="warning">Enemy</i>}
      </p>
      {side ? <CultureName culture={side.culture} /> : <span data-dead={isDeath(fate)}>{character}</span>}
    </li>
  );
}

export function Onlook({ table }: { table: TableView }): ReactElement {
  const view = table.view as View;
  const { stage, seats, turn, dead, chronicle } = view;
  const told = chronicle.filter(({ story, narration }) => story || narration);
  return (
    <>
      <section className="onlook-news" aria-label="What happens now">
        <p className="muted">{whereabouts(view)}</p>
        <h2>{headlineOf(view)}</h2>
        <p className="onlook-dead">
          {CULTURES.map((culture) => (
            <b key={culture} className={`of-${culture}`}>
              <SymbolIcon id={corpseSymbol(culture)} /> {CULTURE_NAMES[culture]} {dead[culture]}
            </b>
          ))}
        </p>
        <ol aria-label="The latest lines">
          {told
            .slice(-LATEST_LINES)
            .toReversed()
            .map(({ id, kind, story, narration }) => (
              <li key={id}>
                {LEADS[kind] && <i className="muted">{LEADS[kind]}.</i>} <bdi>{story}</bdi> <bdi>{narration}</bdi>
              </li>
            ))}
        </ol>
      </section>
      <ul className="onlook-seats" aria-label="The players">
        {seats.map((player, seat) => (
          <Seat key={player.name} player={player} isAwaited={seat === turn && stage !== 'free-play'} />
        ))}
      </ul>
    </>
  );
}
