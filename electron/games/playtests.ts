import { chroniclesPlaytest } from './chronicles/playtest.ts';
import type { Playtest } from './engine/playtest.ts';
import { scarletWakePlaytest } from './scarlet-wake/playtest.ts';

/** By the ids of `GAMES`. The simulator, the soak and the frozen fixtures play whatever is here. */
export const PLAYTESTS: ReadonlyMap<string, Playtest> = new Map<string, Playtest>([
  ['chronicles', chroniclesPlaytest],
  ['scarlet-wake', scarletWakePlaytest],
]);
