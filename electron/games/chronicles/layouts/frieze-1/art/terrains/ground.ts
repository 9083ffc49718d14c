// What every terrain is built on. Grounds overlap like hills, so any two join whichever lies on top.
import { type Area, type Paint, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { curve, type Spot } from '../../../../../../../shared/mural/sketch/paths.ts';
import { FRONT, SIDES, type Stage } from '../plot.ts';
import { hump, spread } from '../props/lines.ts';

/** The knoll on which the picture stands. Its feet run out into the plots on either side. */
export function knoll({ pad, half }: Stage, paint: Paint = { tint: 0.2 }): Area {
  const slope = (side: number): Spot[] => [
    [side * half * 0.62, pad.random(-3, 1)],
    [side * (half - 22), pad.random(8, 14)],
    [side * (half + 26), pad.random(56, 68)],
    [side * (half + 72), FRONT + 8],
  ];
  return shape(pad, `${curve([...slope(-1).reverse(), [0, -3], ...slope(1)])}Z`, paint);
}

/** Calls `draw` for each place beside the picture, from the outside in. `out` is 1 at the plot's edge. */
export function onFlanks({ pad, half }: Stage, pitch: number, draw: (x: number, out: number) => void): void {
  for (const side of SIDES) {
    const places = spread(pad, half, Math.min(165, half - 44), pitch);
    for (const [index, x] of places.entries()) draw(side * x, 1 - index / places.length);
  }
}

/** A row of low mounds along the land's lower edge. */
export function hummocks({ pad, half }: Stage, height: number, pitch: number, paints: [Paint, Paint]): void {
  spread(pad, -half, half, pitch).forEach((x, index) => {
    shape(pad, `${hump(x, FRONT + 6, pitch * 0.8, height * pad.random(0.75, 1.15))}Z`, paints[index % 2]);
  });
}
