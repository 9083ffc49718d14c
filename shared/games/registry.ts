import { chroniclesInfo } from './chronicles/info.ts';
import type { GameInfo, Supplies } from './common/game-info.ts';
import { wakeInfo } from './scarlet-wake/info.ts';

/** In the order of the File menu. A Blank SKIN is no game, and so is not here. */
export const GAME_INFOS: readonly GameInfo[] = [chroniclesInfo, wakeInfo];

export function infoOf(game: string): GameInfo | undefined {
  return GAME_INFOS.find(({ id }) => id === game);
}

export function nameOfGame(game: string): string {
  return infoOf(game)?.name ?? (game === 'blank' ? 'No game' : game);
}

export function suppliesOf(game: string): Supplies {
  return (infoOf(game) ?? chroniclesInfo).supplies;
}
