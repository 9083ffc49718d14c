import { lerp } from '../../../../../../../shared/mural/geometry.ts';
import { type Area, line, type Paint, shade, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { chance, frame } from '../../../../../../../shared/mural/sketch/pad.ts';
import { curve, limb, oval, type Spot } from '../../../../../../../shared/mural/sketch/paths.ts';
import { PALETTE } from '../palette.ts';
import { FRONT, type Stage } from '../plot.ts';
import { fish, flock, heron } from '../props/beasts.ts';
import { downTo, hump, rolling, scallops, spread, strewn } from '../props/lines.ts';
import { deep, motif, pale, SHADOW, soft } from '../props/paints.ts';
import { cypress } from '../props/plants.ts';
import { bridge, ship } from '../props/works.ts';
import { knoll, onFlanks } from './ground.ts';

const HORIZON = -168;

/** From the horizon to the front. Beside more sea it runs straight on. */
function coast({ half, beside }: Stage, side: number, by: number): Spot[] {
  const reach = beside(side) === 'sea' ? [4, 4, 4, 4, 4, 4] : [150, 56, 8, 26, 16, 70].map((out) => out + by);
  return reach.map((out, index) => [side * (half + out), lerp(HORIZON, FRONT + 8, index / 5)]);
}

function bay(stage: Stage, by: number): string {
  return `${curve(coast(stage, -1, by))}${curve(coast(stage, 1, by).reverse()).replace('M', 'L')}Z`;
}

/** Its crests fall at the same places in every plot, so two seas run together. */
export function swell({ pad, half }: Stage, y: number, paint: Paint, inside: Area, isStaggered: boolean): void {
  const pitch = half / Math.round(half / 58);
  const reach = half + pitch * (isStaggered ? 2.5 : 3);
  const crests = scallops(-reach, reach, y, -15, pitch);
  shape(pad, downTo(crests, -reach, FRONT + 8), { ...paint, outline: 0, inside });
  line(pad, crests, { ...deep('bone'), weight: y < -60 ? 0.9 : 1.4, blunt: true, inside });
}

export function sea(stage: Stage): void {
  const { pad, half, flank, room } = stage;
  shape(pad, bay(stage, 20), soft('sand', 0));
  const water = shape(pad, bay(stage, 0), { tint: 0.56, outline: 0 });
  const ripples = strewn(pad, half - 40, [-144, -112], 110).map(([x, y]) => scallops(x - 24, x + 24, y, -5, 24));
  line(pad, ripples.join(''), deep('bone'));
  swell(stage, -78, { tint: 0.44 }, water, false);
  swell(stage, -30, { tint: 0.28 }, water, true);
  ship(frame(pad, { x: flank, y: lerp(-50, 8, room), scale: lerp(0.85, 1.6, room), turn: -4 }));
  if (room > 0.2) ship(frame(pad, { x: -flank, y: -84, scale: lerp(0.55, 0.9, room), turn: 3 }));
  flock(
    pad,
    [
      [-flank, -250],
      [12 - flank, -290],
      [flank, -280],
    ],
    40,
    deep('bone'),
  );
  const islet = shape(pad, 'M-186 56L-168 14Q-150-4-110-2H110Q150-4 166 12L188 56Z', deep('sand'));
  shade(pad, 'M-190 20Q0 6 190 22V60H-190Z', { ...SHADOW, inside: islet });
  swell(stage, 28, { tint: 0.14 }, water, false);
  for (const x of spread(pad, -half + 20, half - 20, 104))
    motif(pad, 'waves', { x, y: 96, scale: 0.95, color: undefined });
  swell(stage, 100, {}, water, true);
  fish(frame(pad, { x: -flank + 10, y: 24, scale: 0.66, turn: -35 }));
}

export function river(stage: Stage): void {
  const { pad, half, flank, room, headroom } = stage;
  const bend = lerp(22, 56, room);
  shape(pad, `${hump(half * 0.5, 0, half * 0.5, 215)}Z`, pale('pine'));
  const upstream = curve([
    [half * 0.5, -204],
    [flank - 10, -160],
    [flank - bend * 1.6, -118],
    [flank + bend * 0.3, -70],
    [flank - 8, -10],
    [flank - 8, 20],
  ]);
  shape(pad, limb(upstream, 6, 22, 44, 76), { tint: 0.28, outline: 0 });
  line(pad, upstream, deep('bone'));
  knoll(stage, soft('olive'));
  const course: Spot[] = [
    [flank - 8, 6],
    [flank - 40, 62],
    [half * 0.2, 76],
    [-half * 0.3, 62],
    [-half * 0.75, 84],
    [-half - 10, 150],
  ];
  shape(pad, limb(curve(course), 84, 96, 92, 104), deep('sand', 0));
  const stream = shape(pad, limb(curve(course), 70, 78, 76, 86), { tint: 0.06 });
  const currents = [-20, 2, 22].map((by) =>
    curve(course.map(([x, y], index) => [x + (index < 2 ? by : 0), y + (index ? by : 0) + pad.random(-5, 5)])),
  );
  line(pad, currents.join(''), { ...deep('bone'), weight: 1.1, inside: stream });
  bridge(frame(pad, { x: flank - 10, y: 26, scale: lerp(0.95, 1.35, room) }));
  for (const x of spread(pad, -half * 0.7, half * 0.4, 150))
    fish(frame(pad, { x, y: 70, scale: 0.56, turn: pad.random(-15, 15) }));
  onFlanks(stage, 62, (x, out) => {
    if (x < 0) cypress(frame(pad, { x, y: 18, scale: (headroom(x) / 100) * lerp(0.5, 0.8, out) }));
  });
  for (const x of [half - 30, half * 0.62]) motif(pad, 'reeds', { x, y: FRONT - 2, scale: 0.7, color: PALETTE.pine });
}

export function marsh(stage: Stage): void {
  const { pad, half, flank, room } = stage;
  const meres = strewn(pad, half - 20, [-104, -66, -28], 190).map(([x, y]) => oval([x, y], pad.random(60, 84), 11));
  shape(pad, meres.join(''), deep('sky', 0));
  const rushes = strewn(pad, half - 10, [-112, -72, -34], 84).map(
    ([x, y]) => `M${x - 4} ${y}l-7-22M${x} ${y}v-32M${x + 4} ${y}l8-24`,
  );
  line(pad, rushes.join(''), soft('olive'));

  const bank = knoll(stage);
  shape(pad, downTo(rolling(pad, -half - 80, half + 80, 36, 10, 60), -half - 80, FRONT + 8), {
    color: '#6a9084',
    outline: 0.7,
    inside: bank,
  });
  const rings = strewn(pad, half - 20, [64, 108], 130).map(([x, y]) => `M${x - 26} ${y}q26 9 52 0`);
  line(pad, rings.join(''), deep('bone'));
  for (const [x, y] of strewn(pad, half - 50, [72, 108], 105)) {
    shape(frame(pad, { x, y, flip: chance(pad, 0.5) }), 'M0 0L22-7C8-18-28-14-28 0S18 16 27 3Z', deep('olive', 0.7));
    if (chance(pad, 0.45)) shape(pad, `M${x} ${y}q-16-2-16-16l10 5l6-13l6 13l10-5q0 14-16 16Z`, deep('bone', 0.6));
  }
  onFlanks(stage, 60, (x, out) =>
    motif(pad, 'reeds', { x, y: 24, scale: lerp(1.7, 2.8, out), stretch: 0.62, color: PALETTE.pine }),
  );
  for (const x of [-half + 44, -half * 0.3, half * 0.45].filter(stage.isFree))
    motif(pad, 'reeds', { x, y: FRONT - 4, scale: 0.95, color: PALETTE.pine });
  heron(frame(pad, { x: flank - 6, y: 104, scale: lerp(1.4, 1.8, room), flip: true }));
}
