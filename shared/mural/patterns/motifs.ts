import { weathered } from '../sketch/draw.ts';
import { type Frame, frame, type Pad } from '../sketch/pad.ts';
import { EARTHS, MOTIF_SIZE, type Motif } from './motif.ts';
import type { MotifId } from './motif-id.ts';
import { BAND_PITCH, border, rope } from './motifs/bands.ts';
import { flame, puff } from './motifs/fire.ts';
import { hill, mountain } from './motifs/land.ts';
import { croen, iho } from './motifs/marchers.ts';
import { tree } from './motifs/trees.ts';
import { tower, WALL_PITCH, wall } from './motifs/wall.ts';
import { reeds, WAVE_PITCH, wave } from './motifs/water.ts';

const { woad, greenEarth, redOchre, yellowOchre } = EARTHS;

/** In the order that a picker shows them. */
export const MOTIFS: Record<MotifId, Motif> = {
  waves: { name: 'Waves', size: 90, color: woad, manner: 'bends', pitch: WAVE_PITCH, draw: wave },
  reeds: { name: 'Reeds', size: 130, color: greenEarth, manner: 'stands', pitch: 46, draw: reeds },
  trees: { name: 'Trees', size: 180, color: greenEarth, manner: 'stands', pitch: 50, rise: 42, draw: tree },
  flames: { name: 'Flames', size: 140, color: redOchre, manner: 'stands', pitch: 37, draw: flame },
  smoke: { name: 'Smoke', size: 110, color: '#57504b', manner: 'stands', pitch: 58, rise: 50, draw: puff },
  hills: { name: 'Hills', size: 150, color: '#62683a', manner: 'stands', pitch: 104, rise: 36, draw: hill },
  mountains: { name: 'Mountains', size: 220, color: '#55565a', manner: 'stands', pitch: 72, rise: 40, draw: mountain },
  wall: { name: 'Wall', size: 130, color: '#8a6a45', manner: 'climbs', pitch: WALL_PITCH, draw: wall, post: tower },
  rope: { name: 'Rope', size: 50, color: yellowOchre, manner: 'bends', pitch: BAND_PITCH, draw: rope },
  border: { name: 'Border', size: 70, color: redOchre, manner: 'bends', pitch: BAND_PITCH, draw: border },
  croen: { name: 'Croen on the march', size: 150, color: woad, manner: 'marches', pitch: 54, draw: croen },
  iho: { name: 'Iho on the march', size: 150, color: redOchre, manner: 'marches', pitch: 62, draw: iho },
};

/** The width of line that suits a motif of this size. A large one is drawn with much the same pen as a small one. */
export function weightFor(size: number): number {
  return Math.min(0.32 * Math.sqrt(size), size / 18);
}

/** One repeat by itself, with its foot at `x` and `y`. Its size and colour are the usual ones unless they are given. */
export function drawMotif(pad: Pad, id: MotifId, where: Omit<Frame, 'scale'> & { size?: number } = {}): void {
  const motif = MOTIFS[id];
  const { size = motif.size, ...rest } = where;
  const hand = { color: pad.color ?? motif.color, weight: weightFor(size * pad.scale) };
  const own = frame(pad, { ...hand, ...rest, scale: size / MOTIF_SIZE });
  weathered(pad, () => motif.draw(own, { index: 0, isFirst: true, isLast: true }));
}
