import type { Rank } from '../../../../../../shared/games/chronicles/cards.ts';
import type { Culture } from '../../../../../../shared/games/chronicles/terms.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';
import { distance, grow, type Point } from '../../../../../../shared/mural/geometry.ts';
import { dots, line, shade, shape } from '../../../../../../shared/mural/sketch/draw.ts';
import { shaping } from '../../../../../../shared/mural/sketch/finish.ts';
import { frame, newPad, type Pad } from '../../../../../../shared/mural/sketch/pad.ts';
import { leaf, oval, type Spot, times } from '../../../../../../shared/mural/sketch/paths.ts';
import type { Work } from '../../../../../../shared/work.ts';
import { BORDER, FRAME, MIDDLE } from '../plan.ts';
import { REPEATS, type Repeat } from './border/reputes.ts';
import { HAND, PALETTE } from './palette.ts';
import { deep } from './props/paints.ts';

const HALF = BORDER / 2;
/** The middle line of the band. */
const TRACK = grow(FRAME, HALF);
/** Half the depth of the coloured band, between its two golden edges. */
const BAND = 21;

/** A side runs from its frame's origin to the right. */
function band(pad: Pad, length: number): void {
  shape(pad, `M0 ${-HALF}H${length}V${HALF}H0Z`, deep('gold', 0.8));
  shape(pad, `M0 ${-BAND}H${length}V${BAND}H0Z`, { tint: 0.06, outline: 0 });
}

/** A whole number of repeats, stretched to fit. */
function ornament(pad: Pad, length: number, { pitch, draw }: Repeat): void {
  const count = Math.round(length / pitch);
  const step = length / count;
  times(count, (_, index) => draw(frame(pad, { x: (index + 0.5) * step, stretch: step / pitch }), index));
}

/** A rosette on a square boss, which covers the ends of two sides. */
function boss(pad: Pad): void {
  const out = HALF + 4;
  shape(pad, `M${-out} ${-out}H${out}V${out}H${-out}Z`, deep('gold', 0.9));
  shape(pad, oval([0, 0], out - 5), { tint: 0.06, outline: 0.6 });
  times(8, (_, petal) => shape(frame(pad, { turn: petal * 45 }), leaf([0, -6], [0, -24], 10), deep('bone', 0)));
  shape(pad, oval([0, 0], 5.5), deep('gold', 0));
}

/** One culture's half of the border, in the sheet's own coordinates. It is plain until the Repute is drawn. */
export function* border({
  seed,
  culture,
  repute,
}: {
  seed: number;
  culture: Culture;
  repute: Rank | null;
}): Work<Shape[]> {
  const pad = newPad(seed, HAND);
  // The Iho's half is the Croen's, mirrored.
  const half = culture === 'croen' ? pad : frame(pad, { x: 2 * MIDDLE, flip: true });
  const { minX: x, minY: top, maxY: foot } = TRACK;
  // The ornament has a pad of its own, and lies on the band. Cutting it out of the band would double its outlines.
  const over = { ...half, daubs: [] };
  const sides: [Point, Point, number][] = [
    [{ x, y: top }, { x: MIDDLE, y: top }, 0],
    [{ x, y: foot }, { x, y: top }, -90],
    [{ x, y: foot }, { x: MIDDLE, y: foot }, 0],
  ];
  for (const [from, to, turn] of sides) {
    const length = distance(from, to);
    band(frame(half, { ...from, turn }), length);
    const run = length - HALF - (turn ? HALF : HALF / 2);
    if (repute) ornament(frame(frame(over, { ...from, turn }), { x: HALF }), run, REPEATS[repute]);
  }
  for (const y of [top, foot]) {
    for (const one of [half, over]) shape(frame(one, { x, y }), `M-29-29H29V29H-29Z`, deep('gold', 0));
    boss(frame(over, { x, y }));
    // Each culture paints its half of the lozenge in which they meet.
    for (const one of [half, over]) {
      shape(frame(one, { x: MIDDLE, y }), `M0 ${-HALF}L${-HALF} 0L0 ${HALF}Z`, deep('gold', 0));
    }
    shape(frame(over, { x: MIDDLE, y }), 'M0-14L-14 0L0 14Z', deep('bone', 0.6));
  }
  return [...(yield* shaping(pad)), ...(yield* shaping({ ...pad, daubs: over.daubs }))];
}

/** A pale panel for words, about the origin, with swallow-tailed ends in the mark's colour. */
export function* cartouche({ seed, width, height }: { seed: number; width: number; height: number }): Work<Shape[]> {
  const pad = newPad(seed, HAND);
  const [x, y] = [width / 2, height / 2];
  const tail = height * 0.3;
  const inner = x - tail;
  for (const flip of [false, true]) {
    const end = frame(pad, { flip });
    shape(end, `M${inner - 4} ${-y * 0.74}H${x}L${x - tail * 0.5} 0L${x} ${y * 0.74}H${inner - 4}Z`, deep('gold', 0.7));
  }
  const notch = height * 0.13;
  const side = (way: number): string =>
    `H${way * (inner - notch)}q0 ${way * notch} ${way * notch} ${way * notch}V${way * (y - notch)}q${-way * notch} 0 ${-way * notch} ${way * notch}`;
  const panel = `M${notch - inner} ${-y}${side(1)}${side(-1)}Z`;
  shape(pad, panel, deep('bone', 0));
  line(pad, panel, { tint: 0, weight: 0.7 + height / 130 });
  // Under it, so that nothing shows through the grain of a panel that is there to be read.
  return [{ d: panel, color: PALETTE.bone }, ...(yield* shaping(pad))];
}

/** The disc behind an emblem, about the origin. */
export function roundel({ seed, size }: { seed: number; size: number }): Work<Shape[]> {
  const pad = newPad(seed, HAND);
  const radius = size / 2;
  shape(pad, oval([0, 0], radius + 11), deep('gold', 0.9));
  const face = shape(pad, oval([0, 0], radius + 3), { outline: 0.6 });
  shade(pad, oval([0, 0], radius * 0.7), { color: PALETTE.sand, grain: 'cloud', opacity: 0.7, inside: face });
  const studs = times(36, (_, index): Spot => {
    const angle = (index * Math.PI) / 18;
    return [(radius + 7) * Math.cos(angle), (radius + 7) * Math.sin(angle)];
  });
  dots(pad, studs, 2, deep('bark'));
  return shaping(pad);
}
