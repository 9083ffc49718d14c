import type { ReactElement } from 'react';
import { isDeath } from '../../../shared/games/chronicles/outcomes.ts';
import { CULTURE_NAMES, CULTURES, corpseSymbol } from '../../../shared/games/chronicles/terms.ts';
import { LEADS, type SeatView, type View } from '../../../shared/games/chronicles/view.ts';
import { shortNames } from '../../../shared/games/common/short-names.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { SymbolIcon } from '../../stamps/symbol-icon.tsx';
import { DisplayFrame } from '../common/display-frame.tsx';
import { headlineOf } from './headlines.ts';
import { CultureName, votes } from './parts.tsx';
import { SHORT_NAME } from './war.ts';
import { whereabouts } from './whereabouts.ts';
import './display-panel.css';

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

export function DisplayPanel({ table }: { table: TableView }): ReactElement {
  const view = table.view as View;
  const { stage, seats, turn, dead, chronicle } = view;
  const names = shortNames(
    seats.map(({ name }) => name),
    SHORT_NAME,
  );
  return (
    <DisplayFrame
      whereabouts={whereabouts(view)}
      headline={headlineOf(view)}
      lines={chronicle.map((line) => ({ ...line, lead: LEADS[line.kind] ?? '' }))}
      seats={seats.map((player, seat) => (
        <Seat
          key={player.name}
          player={{ ...player, name: names[seat] ?? '' }}
          isAwaited={seat === turn && stage !== 'free-play'}
        />
      ))}
    >
      <p className="display-dead">
        {CULTURES.map((culture) => (
          <b key={culture} className={`of-${culture}`}>
            <SymbolIcon id={corpseSymbol(culture)} /> {CULTURE_NAMES[culture]} {dead[culture]}
          </b>
        ))}
      </p>
    </DisplayFrame>
  );
}
