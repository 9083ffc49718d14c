import { listed } from '../../../../shared/words.ts';
import { pcAt, type State } from '../state.ts';

/** A PC, who goes by the player's name until it is made. */
export function nameOf(state: State, seat: number): string {
  const { name, player } = pcAt(state, seat);
  return name || player;
}

export function namesOf(state: State, seats: number[]): string {
  return listed(seats.map((seat) => nameOf(state, seat)));
}

/** For a game that is over. */
export function outcomeWords(state: State): string {
  const winners = state.winners ?? [];
  if (winners.length === 0) return 'Nobody is left standing';
  return `${namesOf(state, winners)} ${winners.length > 1 ? 'share' : 'has'} the last word`;
}
