import { type ReactElement, type ReactNode, useState } from 'react';
import { isDeath } from '../../../shared/games/chronicles/outcomes.ts';
import { PRACTICE_SEATS } from '../../../shared/games/chronicles/practice.ts';
import { purposeSymbol } from '../../../shared/games/chronicles/terms.ts';
import { partOf, type SeatView, type View } from '../../../shared/games/chronicles/view.ts';
import { SymbolIcon } from '../../stamps/symbol-icon.tsx';
import { DeviceMark } from '../common/device-mark.tsx';
import { CardBack, Fan, PlayingCard } from './cards.tsx';
import { Behind, GlyphOfWar } from './curtain.tsx';
import { CultureName, SymbolName, votes } from './parts.tsx';
import { traitOf } from './traits.ts';
import { useWar } from './war.ts';

const ROLES = { scribe: 'Scribe', enemy: 'Enemy', other: 'Other' };

/** Shows the Glyph of War only for as long as it is pressed. */
function HoldToSee({ seat }: { seat: number }): ReactElement {
  const [held, setHeld] = useState(false);
  const release = (): void => setHeld(false);
  return (
    <button
      type="button"
      className="war-hold"
      onPointerDown={() => setHeld(true)}
      onKeyDown={({ key }) => setHeld(key === ' ' || key === 'Enter')}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onKeyUp={release}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {held ? (
        <Behind seat={seat}>{({ glyphOfWar }) => <GlyphOfWar card={glyphOfWar} />}</Behind>
      ) : (
        <>
          <CardBack />
          <span className="war-seat-words">Hold to see the Glyph of War</span>
        </>
      )}
    </button>
  );
}

function HiddenGlyph({ seat }: { seat: number }): ReactElement {
  const { view, keepsSecretsOf } = useWar();
  if (view.mode !== 'practice' && keepsSecretsOf(seat)) return <HoldToSee seat={seat} />;
  return (
    <>
      <CardBack />
      <span className="war-seat-words muted">A secret Glyph of War</span>
    </>
  );
}

function Principal({ player: { card, purpose, character, fate } }: { player: SeatView }): ReactElement {
  return (
    <>
      {card && card !== 'hidden' && <PlayingCard card={card} />}
      <span className="war-seat-words">
        {character && <span className={`war-seat-character ${isDeath(fate) ? 'dead' : ''}`}>{character}</span>}
        {purpose && (
          <span className="muted">
            <SymbolIcon id={purposeSymbol(purpose)} size={15} /> <SymbolName id={purposeSymbol(purpose)} />
          </span>
        )}
      </span>
    </>
  );
}

function Holdings({ player, seat }: { player: SeatView; seat: number }): ReactNode {
  const { view } = useWar();
  const { role, card, side, held } = player;
  if (side) {
    return (
      <span className="war-seat-words">
        <CultureName culture={side.culture} />
        <span className="war-seat-character">{traitOf(view, side)?.text}</span>
      </span>
    );
  }
  if (!view.scene) return null;
  const part = partOf(view.stage);
  const isDealt = held > 0 || part === 'free-play';
  const enemyCard = part === 'attack' ? 'attack card' : 'omen';
  return (
    <>
      {role !== 'enemy' && <Principal player={player} />}
      {role === 'enemy' && (card === 'hidden' ? <HiddenGlyph seat={seat} /> : <GlyphOfWar card={card} />)}
      {isDealt && <Fan count={held} noun={role === 'enemy' ? enemyCard : 'push card'} />}
    </>
  );
}

function standingOf(view: View, seat: number): string {
  const role = view.seats[seat]?.role;
  if (view.mode === 'practice' && seat === PRACTICE_SEATS.learner) return 'You';
  if (role) return ROLES[role];
  if (view.mode === 'practice') return 'App';
  return !view.war && seat === view.artist ? 'Artist' : '';
}

export function Seats(): ReactNode {
  const { view, viewer, shortNameAt } = useWar();
  // Real cards and Votes lie on the table, so the mural has this room.
  if (view.mode === 'real-cards') return null;
  // In free play the Enemy may act, but nobody is waiting for them.
  const waitedFor = view.stage === 'free-play' ? null : view.turn;
  const isEmpty = !view.seats.some(
    ({ side, card, purpose, held }) => side || (view.scene && (card || purpose || held > 0)),
  );
  return (
    <ul className="war-seats" data-empty={isEmpty} aria-label="The players">
      {view.seats.map((player, seat) => (
        <li
          key={player.name}
          className="war-seat"
          aria-label={player.name}
          aria-current={seat === waitedFor}
          data-own={seat === viewer}
        >
          <header>
            <b title={player.name}>{shortNameAt(seat)}</b>
            <DeviceMark seat={seat} />
            <i className={standingOf(view, seat).toLowerCase()}>{standingOf(view, seat)}</i>
            <span key={player.votes} className="war-votes">
              {votes(player.votes)}
            </span>
          </header>
          <div className="war-holdings">
            <Holdings player={player} seat={seat} />
          </div>
        </li>
      ))}
    </ul>
  );
}
