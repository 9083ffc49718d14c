import { maxFuelOf } from '../../../shared/games/scarlet-wake/traits.ts';
import type { Recap } from '../../../shared/games/scarlet-wake/view.ts';
import { counted, listed } from '../../../shared/words.ts';
import { chronicleOf } from './chronicle.ts';
import { foeMaxKarma, namesOf, standingOf } from './foes.ts';
import { type Entry, pcAt, type State, seatsOf } from './state.ts';

const TURNS_RECALLED = 6;
const TURNING_POINTS = new Set<Entry['event']['type']>([
  'boss-killed',
  'boss-spared',
  'contest-won',
  'right-lapsed',
  'bound',
  'escaped',
  'weapon-won',
  'pc-killed',
]);

function isTurningPoint({ event }: Entry): boolean {
  return event.type === 'escape-failed' ? event.last : TURNING_POINTS.has(event.type);
}

function huntOf(state: State, seat: number): string {
  const [boss] = standingOf(state, seat);
  if (!boss) return 'has finished their List';
  const wounds = boss.karma > 0 ? `, at ${boss.karma} of ${foeMaxKarma(boss)} Karma` : '';
  return `hunts Boss ${boss.place}, ${boss.name} (${counted(boss.peons.length, 'Peon')} left${wounds})`;
}

function standingWords(state: State, seat: number): string {
  const { name, player, dead, bequest, fuel, scores, kick, binds, snippets, pursuers } = pcAt(state, seat);
  if (dead) return `${name} is dead.${bequest > 0 ? ` ${player} has ${bequest} Kick to hand out.` : ''}`;
  const owed = [...(binds.length > 0 ? ['a Bind'] : []), ...(snippets > 0 ? ['a Snippet'] : [])];
  return [
    `${name} ${huntOf(state, seat)}, with ${fuel} of ${maxFuelOf(scores)} Fuel and ${kick} Kick.`,
    ...(pursuers.length > 0 ? [`Pursued by ${listed(namesOf(pursuers))}.`] : []),
    ...(owed.length > 0 ? [`Owes ${listed(owed)}.`] : []),
  ].join(' ');
}

export function recapOf(state: State): Recap {
  if (state.stage === 'making') return { story: [], standings: [] };
  const entries = state.chronicle.filter(isTurningPoint).slice(-TURNS_RECALLED);
  return {
    story: chronicleOf(state, entries).map(({ story }) => story),
    standings: seatsOf(state).map((seat) => standingWords(state, seat)),
  };
}
