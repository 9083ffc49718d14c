import { blank } from './blank.ts';
import { chronicles } from './chronicles/chronicles.ts';
import type { Game } from './engine/game.ts';
import { scarletWake } from './scarlet-wake/scarlet-wake.ts';

export type Games = ReadonlyMap<string, Game>;

/** Campaigns store these ids, so they never change. */
export const GAMES: Games = new Map<string, Game>([
  ['blank', blank],
  ['chronicles', chronicles],
  ['scarlet-wake', scarletWake],
]);
