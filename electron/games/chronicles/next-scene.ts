import type { Chance } from '../engine/game.ts';
import type { Event } from './events.ts';
import { beginScene } from './set-up.ts';
import type { State } from './state.ts';
import { beginWar } from './war.ts';

/** What comes once this many scenes have been played: another, or the end. */
export function nextSceneOrWar(state: State, played: number, chance: Chance): Event[] {
  const isLast = played === state.players.length;
  switch (state.mode) {
    case 'dealt':
      return isLast ? beginWar(state, chance) : beginScene(state, chance);
    case 'real-cards':
      return [isLast ? { type: 'votes-awaited' } : { type: 'outcome-awaited', number: played + 1 }];
    case 'practice':
      return played > 0 ? [{ type: 'practice-ended' }] : beginScene(state, chance);
  }
}
