import { chroniclesUi } from './chronicles/chronicles-ui.ts';
import type { GameUi } from './common/game-ui.ts';
import { wakeUi } from './scarlet-wake/wake-ui.ts';

/** By the host's game id. A Blank SKIN has no rules, and so no entry. */
export const GAME_UIS: Record<string, GameUi | undefined> = { chronicles: chroniclesUi, 'scarlet-wake': wakeUi };
