import type { ReactElement } from 'react';
import { isDeath } from '../../../shared/games/chronicles/outcomes.ts';
import { CULTURE_NAMES, CULTURES, corpseSymbol } from '../../../shared/games/chronicles/terms.ts';
import { LEADS, type SeatView, type Stage, type View } from '../../../shared/games/chronicles/view.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { SymbolIcon } from '../../library/symbol-icon.tsx';
import { CultureName, votes } from './parts.tsx';
import { whereabouts } from './whereabouts.ts';
import './onlook.css';

const LATEST_LINES = 6;

/** `NAME` is the player whose turn it is. */
const HEADLINES: Record<Stage, string> = {
  symbol: 'NAME draws a symbol',
  pick: 'NAME turns a card',
  trait: 'NAME names a Trait',
  location: 'NAME adds a location',
  ready: 'The map is laid out',
  purpose: 'NAME chooses a purpose',
  swap: 'The cards are dealt',
  frame: 'NAME frames the scene',
  character: 'NAME brings in a character',
  'first-omen': 'NAME tells the first omen',
  'free-play': 'Free play',
  pushed: 'NAME is pushed',
  rejected: 'The push is rejected',
  bribed: 'NAME is offered a bribe',
  'attack-hand': 'NAME readies the attack',
  atrocity: 'NAME tells the atrocity',
  battle: 'Will NAME fight?',
  loot: 'NAME names the Loot',
  aftermath: 'The attack is beaten off',
  ballot: 'What was it about?',
  tie: 'NAME breaks the tie',
  skin: 'NAME paints the SKIN',
  outcome: 'The scene is played',
  side: 'NAME takes a side',
  votes: 'The Votes are counted',
  level: 'The sides are level',
  victor: 'NAME decides the war',
  epilogue: 'NAME tells an epilogue',
  'last-word': 'The epilogues',
  over: 'The chronicle is complete',
};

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
        <h2>{HEADLINES[stage].replace('NAME', () => seats[turn ?? -1]?.name ?? 'The table')}</h2>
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
