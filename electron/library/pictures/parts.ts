// What several of the painted places have. Each has its foot at the origin.
import { type Building, cottage, shadow } from '../../../shared/mural/sketch/buildings.ts';
import { line, shape } from '../../../shared/mural/sketch/draw.ts';
import { frame, type Pad } from '../../../shared/mural/sketch/pad.ts';
import { deep, pale, type Solid, soft } from '../../../shared/mural/sketch/palette.ts';
import { leaf, limb, lobed, type Path, spiral, times } from '../../../shared/mural/sketch/paths.ts';

export const CHALK = deep('bone');
export const SANDSTONE = soft('sand');
export const GRANITE: Solid = { color: '#c4b59c', outline: 0.9 };
export const TILES = deep('clay');
export const SLATE = deep('water');
export const THATCH = deep('gold');
const TIMBER = deep('bark', 0.7);
export const DARK = deep('char', 0);
export const FINE = { weight: 0.55 };

export function at(pad: Pad, x: number, y = 0, scale = 1): Pad {
  return frame(pad, { x, y, scale });
}

export function timber(pad: Pad, path: Path, width: number): void {
  shape(pad, limb(path, width), TIMBER);
}

/** A solid whose part within `shaded` is in shadow. */
export function mass(pad: Pad, path: Path, paint: Solid, shaded: Path): void {
  shadow(pad, shaded, shape(pad, path, paint));
}

export function shrub(pad: Pad, radius = 26): void {
  shape(pad, lobed([0, -radius * 0.72], radius, radius * 0.72, 7, pad.random), deep('pine', 0.7));
}

/** It is 100 tall. */
export function fir(pad: Pad, paint = deep('pine')): void {
  shape(pad, 'M-4 0V-20H4V0Z', TIMBER);
  for (const [y, half] of [
    [-14, 27],
    [-38, 21],
    [-62, 15],
  ] as const) {
    mass(
      pad,
      `M${-half} ${y}Q-6 ${y - 18} 0 ${y - 38}Q6 ${y - 18} ${half} ${y}Q0 ${y + 6} ${-half} ${y}Z`,
      paint,
      'M3-100H40V0H8Z',
    );
  }
}

/** A crown of leaves about the origin. */
export function foliage(pad: Pad, across: number, down: number, paint = deep('pine')): void {
  shape(pad, lobed([0, 0], across, down, 10, pad.random), paint);
  const leaves = times(5, (share, index) => {
    const [x, y] = [(share - 0.5) * across * 1.1, (index % 2 ? -0.08 : 0.36) * down];
    return leaf([x * 0.85, y], [x * 1.15, y - 22], 11);
  });
  shape(pad, leaves.join(''), pale('olive'));
}

/** It is 100 tall. */
export function roundTree(pad: Pad, paint = deep('pine')): void {
  shape(pad, 'M-7 0Q-3-12-4-50H4Q3-12 7 0Z', TIMBER);
  foliage(at(pad, 0, -70, 0.5), 56, 58, paint);
}

export function thatched(pad: Pad, width: number, height: number, stone: Building['stone'] = CHALK): void {
  cottage(pad, { width, height, stone, top: ['gable', THATCH] });
}

/** A strip of waves between `-half` and `half`. */
export function water(pad: Pad, half: number, depth = 26): void {
  const count = Math.round(half / 22);
  const step = (2 * half) / count;
  const crests = `q${step / 2} 20 ${step} 0`.repeat(count);
  shape(
    pad,
    `M${-half} ${-depth}${crests}Q${half} 0 ${half - 24} 0H${24 - half}Q${-half} 0 ${-half} ${-depth}Z`,
    soft('water', 0.7),
  );
}

export function smoke(pad: Pad): void {
  shape(pad, 'M-4 0C-22-22 6-30-8-48C-24-74 14-88 26-70C50-76 52-42 26-42C20-24 2-22 6 0Z', pale('stone', 0.6));
  line(pad, spiral([12, -58], 12, 1.1, 1), FINE);
}

/** It is 60 tall. */
export function flame(pad: Pad): void {
  shape(pad, 'M-14 0C-30-14-20-26-18-38L-9-28Q-10-46 4-60Q4-44 12-32L18-40C26-24 26-10 14 0Z', deep('clay', 0.6));
  shape(pad, 'M-7-2Q-14-14 1-32Q14-14 7-2Z', deep('gold', 0));
}

export function barrel(pad: Pad): void {
  shape(pad, 'M-14 0Q-22-20-14-40H14Q22-20 14 0Z', soft('bark', 0.7));
  line(pad, 'M-17-11H17M-17-29H17', { ...FINE, blunt: true });
}

/** Each step is narrower than the one beneath. Gives their height. */
export function steps(pad: Pad, width: number, count: number, paint: Solid): number {
  times(count, (_, step) => {
    const half = width / 2 - step * 13;
    shape(pad, `M${-half} ${-step * 13}v-13H${half}v13Z`, { ...paint, outline: 0.7 });
  });
  return count * 13;
}
