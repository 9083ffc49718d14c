// The sky is drawn in the sheet's own coordinates.

import type { Shape } from '../../../../../../shared/mural/art.ts';
import { dots, line, type Paint, shade, shape } from '../../../../../../shared/mural/sketch/draw.ts';
import { chance, frame, newPad, type Pad, pick } from '../../../../../../shared/mural/sketch/pad.ts';
import { oval, type Spot, spiral, times } from '../../../../../../shared/mural/sketch/paths.ts';
import type { Work } from '../../../../../../shared/work.ts';
import { FRAME, MIDDLE } from '../plan.ts';
import { HAND, PALETTE } from './palette.ts';
import { SIDES, shapingWithin } from './plot.ts';
import { flock } from './props/beasts.ts';
import { downTo, rolling, scallops, spread } from './props/lines.ts';
import { deep, soft } from './props/paints.ts';

type Pigment = keyof typeof PALETTE;

interface Mood {
  /** Its bands from the top down, each a pigment and a tint. With no pigment, it is the mark's colour. */
  bands: [Pigment | null, number][];
  lights: (typeof sun)[];
  isStarry?: boolean;
}

const { minX: LEFT, maxX: RIGHT, minY: TOP } = FRAME;
/** The strip between the Traits and the pictures, which is the only one free for things with an outline. */
const OPEN = 524;

function face(pad: Pad): void {
  line(pad, 'M-22-9q8-7 15 0M7-9q8-7 15 0M1-6l-5 15h7M-10 19q10 7 20 0', { weight: 0.8 });
  dots(
    pad,
    [
      [-14, -4],
      [14, -4],
    ],
    2.6,
  );
}

function sun(pad: Pad): void {
  times(16, (_, index) => {
    const ray = frame(pad, { turn: index * 22.5 });
    if (index % 2) shape(ray, 'M-8-36Q-10-50-2-54T1-68Q12-56 6-50T8-36Z', deep('clay', 0));
    else shape(ray, 'M-9-36L0-70L9-36Z', deep('gold', 0.5));
  });
  shape(pad, oval([0, 0], 40), soft('gold'));
  face(pad);
}

function fullMoon(pad: Pad): void {
  dots(
    pad,
    times(18, (_, index): Spot => [58 * Math.cos(index * 0.349), 58 * Math.sin(index * 0.349)]),
    4,
    deep('bone'),
  );
  shade(pad, oval([26, 12], 34, 46), {
    ...soft('water'),
    grain: 'light',
    inside: shape(pad, oval([0, 0], 45), deep('bone')),
  });
  face(pad);
}

function crescent(pad: Pad): void {
  shape(pad, 'M16-48C-62-50-62 50 16 48Q-10 38-14 16L-4 8L-15-4Q-12-36 16-48Z', deep('bone'));
  dots(pad, [[-25, -10]], 2.8);
  stars(pad, [[22, 0]], 16, deep('gold', 0.5));
}

export function stars(pad: Pad, spots: Spot[], radius: number, paint: Paint & { outline: number }): void {
  const points = spots.map(([x, y]) => {
    const [out, waist] = [radius * pad.random(0.7, 1.15), radius * 0.25];
    return `M${x} ${y - out}L${x + waist} ${y - waist}L${x + out} ${y}L${x + waist} ${y + waist}L${x} ${y + out}L${x - waist} ${y + waist}L${x - out} ${y}L${x - waist} ${y - waist}Z`;
  });
  shape(pad, points.join(''), paint);
}

/** A bank of curls with a long tail. */
function cloud(pad: Pad): void {
  const crown =
    'M-120 14Q-80 12-64 2C-70-22-40-30-28-16C-26-50 26-50 28-18C44-34 72-18 62 2Q90 12 134 6Q96 26 40 22T-40 24T-120 14Z';
  shape(pad, crown, deep('bone', 0));
  line(pad, `${crown}${spiral([0, -8], 18, 1.3, 3)}${spiral([-44, 2], 11, 1.1, 3)}${spiral([44, 2], 11, -1.1, 0)}`, {
    ...soft('water'),
    weight: 0.9,
  });
}

const MOODS: [Mood, ...Mood[]] = [
  {
    bands: [
      [null, 0.2],
      [null, 0.34],
      [null, 0.48],
      [null, 0.62],
      ['sand', 0.62],
      ['gold', 0.6],
    ],
    lights: [sun],
  },
  {
    bands: [
      [null, 0.3],
      [null, 0.48],
      ['sand', 0.62],
      ['gold', 0.6],
      ['clay', 0.66],
      ['clay', 0.58],
    ],
    lights: [sun, crescent],
  },
  {
    bands: [
      ['clay', 0.5],
      ['clay', 0.62],
      ['gold', 0.44],
      ['gold', 0.56],
      ['gold', 0.66],
      ['sand', 0.62],
    ],
    lights: [sun],
  },
  {
    bands: [
      ['water', 0.4],
      [null, 0.24],
      [null, 0.36],
      [null, 0.48],
      ['plum', 0.7],
      ['clay', 0.7],
    ],
    lights: [fullMoon],
    isStarry: true,
  },
  {
    bands: [
      ['plum', 0.56],
      ['plum', 0.64],
      ['plum', 0.72],
      ['clay', 0.68],
      ['gold', 0.6],
      ['sand', 0.62],
    ],
    lights: [crescent],
    isStarry: true,
  },
];

export function sky({ seed }: { seed: number }): Work<Shape[]> {
  const pad = newPad(seed, HAND);
  const { random } = pad;
  const { bands, lights, isStarry } = pick(pad, MOODS);
  const [from, to] = [LEFT - 20, RIGHT + 20];
  const isScalloped = chance(pad, 0.4);
  bands.forEach(([pigment, tint], index) => {
    const y = TOP - 30 + index * 102;
    const start = from - random(0, 120);
    const edge = isScalloped ? scallops(start, to, y + 10, 16, 150) : rolling(pad, start, to, y, 20, 190);
    shape(pad, downTo(edge, start, 820), { color: pigment ? PALETTE[pigment] : undefined, tint, outline: 0 });
  });
  shade(pad, `M${from} ${TOP}H${to}V820H${from}Z`, { color: PALETTE.sand, grain: 'cloud', opacity: 0.5 });

  const way = pick(pad, [-1, 1]);
  for (const side of SIDES) {
    const light = lights[side === way ? 0 : 1];
    const places = spread(pad, MIDDLE + side * 350, MIDDLE + side * 1_000, 215);
    const lit = light && pick(pad, [0, 1, 2]);
    places.forEach((x, index) => {
      const y = OPEN + random(-10, 14);
      if (index === lit) light?.(frame(pad, { x, y: OPEN + 10 }));
      else if (chance(pad, 0.65)) cloud(frame(pad, { x, y, scale: random(0.7, 1), flip: way < 0 }));
      else if (!isStarry)
        flock(
          pad,
          times(4, (share, bird): Spot => [x + share * 130 - 65, y + (bird % 2) * 30 - 20]),
          36,
          soft('char'),
        );
    });
    const x = MIDDLE + side * random(330, 400);
    if (isStarry) {
      const high = spread(pad, MIDDLE + side * 170, MIDDLE + side * 560, 60).map((at): Spot => [at, random(212, 256)]);
      const low = spread(pad, MIDDLE + side * 320, MIDDLE + side * 1_010, 90).map((at): Spot => [at, random(470, 580)]);
      stars(pad, [...high, ...low], 12, deep('bone', 0));
    } else cloud(frame(pad, { x, y: random(228, 238), scale: random(0.6, 0.8), flip: way < 0 }));
  }
  return shapingWithin(pad, FRAME, 0.85);
}
