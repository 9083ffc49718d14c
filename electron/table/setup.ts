import type { Game } from '../games/engine/game.ts';
import { chanceFrom } from './chance.ts';

/** A new campaign's set-up with its layout. That is public, so it is drawn apart from the cards, and tells nothing of them. */
export function completed<Setup>(game: Pick<Game<Setup>, 'withLayout'>, setup: Setup, seed: string): Setup {
  return game.withLayout?.(setup, chanceFrom(`layout ${seed}`, 0).chance) ?? setup;
}
