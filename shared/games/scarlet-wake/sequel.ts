import type { Cameo, Setup } from './setup.ts';
import { POINTS, totalOf } from './traits.ts';
import type { View } from './view.ts';

/** The players of a finished game, with the points that each brings to a rematch. */
export function rematchOf({ seats, winners }: View): Setup['players'] {
  return seats.map(({ player, scores }, seat) => {
    const half = Math.floor(totalOf(scores) / 2);
    const points = winners?.includes(seat) ? POINTS.usual : Math.min(POINTS.most, Math.max(POINTS.usual, half));
    return { name: player, points };
  });
}

/** A game's PCs as they would return, with Grudge as their Crime. */
export function cameosOf({ seats }: View, from: string): Cameo[] {
  return seats
    .filter(({ name }) => name)
    .map(({ name, scores: { style, weapon, luck, grudge } }) => ({
      name,
      from,
      scores: { style, weapon, luck, crime: grudge },
    }));
}
