import { DECK, nameOfCard } from '../../../shared/games/chronicles/cards.ts';
import { type Mode, PLAYERS } from '../../../shared/games/chronicles/commands.ts';
import { PRACTICE_SETUP } from '../../../shared/games/chronicles/practice.ts';
import { ensure } from '../engine/ensure.ts';
import type { Chance } from '../engine/game.ts';
import type { Playtest } from '../engine/playtest.ts';
import { oneOf, shuffle } from '../engine/random.ts';
import { chronicles } from './chronicles.ts';
import { evening } from './evening.ts';
import type { Pile } from './events.ts';
import { cardsIn } from './piles.ts';
import { randomTurn } from './random-player.ts';
import { engine } from './rules.ts';
import { findScene, principalsOf, type State, seatsOf } from './state.ts';
import { isAttacking, view } from './view.ts';

const AMENDING_ODDS = 25;
const MODES: Mode[] = ['dealt', 'dealt', 'dealt', 'real-cards', 'practice'];

function pilesOf(state: State): Pile[] {
  return Object.keys(state.piles) as Pile[];
}

function faults(state: State): string[] {
  const cards = pilesOf(state).flatMap((pile) => cardsIn(state, pile).map(nameOfCard));
  const found = new Set(cards);
  const whole = cards.length === DECK.length && DECK.every((card) => found.has(nameOfCard(card)));
  return [
    ...(whole
      ? []
      : [`The 52 cards are not accounted for: there are ${cards.length}, ${found.size} of them distinct.`]),
    ...state.players.filter(({ votes }) => votes < 0).map(({ name, votes }) => `${name} has ${votes} Votes.`),
  ];
}

/** Deals the cards of these piles out again among them. */
function mix(state: State, piles: Pile[], chance: Chance): State {
  const cards = shuffle(
    piles.flatMap((pile) => cardsIn(state, pile)),
    chance,
  );
  const mixed = piles.map((pile) => [pile, cards.splice(0, cardsIn(state, pile).length)]);
  return { ...state, piles: { ...state.piles, ...Object.fromEntries(mixed) } };
}

function twins(state: State, chance: Chance): ReturnType<Playtest<State>['twins']> {
  const { play } = state;
  if (!play) return [];
  const enemys: Pile[] = [];
  if (!findScene(state, play.number)?.atrocity) enemys.push(`face:${play.enemy}`);
  if (isAttacking(state)) enemys.push(`hand:${play.enemy}`);
  const nobodys = pilesOf(state).filter((pile) => !pile.startsWith('face:') && !enemys.includes(pile));
  const otherBallots = play.ballots.map(({ seat, nominee }, place) => {
    const other = principalsOf(state).find((one) => one !== nominee);
    const ballots = play.ballots.with(place, { seat, nominee: ensure(other, 'other nominee') });
    return { state: { ...state, play: { ...play, ballots } }, knowers: [seat] };
  });
  return [
    { state: mix(state, nobodys, chance), knowers: [] },
    { state: mix(state, [...nobodys, ...enemys], chance), knowers: [play.enemy] },
    ...otherBallots,
  ];
}

export const chroniclesPlaytest: Playtest<State> = {
  game: chronicles,
  commandTypes: engine.commandTypes,
  randomSetup(chance) {
    const mode = oneOf(MODES, chance);
    if (mode === 'practice') return PRACTICE_SETUP;
    const count = PLAYERS.least + chance(PLAYERS.most - PLAYERS.least + 1);
    const players = Array.from({ length: count }, (_, seat) => `Player ${seat + 1}`);
    return { players, artist: chance(count), drawnByHand: chance(2) === 0, mode };
  },
  randomTurn: (state, chance) =>
    randomTurn(view(state), [null, ...seatsOf(state)], chance, chance(AMENDING_ODDS) === 0),
  evening,
  faults,
  twins,
};
