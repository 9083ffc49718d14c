// Seriphin, with the foot of its gate at the origin. It is the same city before and after it is taken.

import type { Culture } from '../../../../../../shared/games/chronicles/terms.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';
import {
  arch,
  battlements,
  door,
  pennant,
  type Roof,
  roof,
  stonework,
  tower,
  wall,
  windows,
} from '../../../../../../shared/mural/sketch/buildings.ts';
import { line, shape } from '../../../../../../shared/mural/sketch/draw.ts';
import { shaping } from '../../../../../../shared/mural/sketch/finish.ts';
import { chance, frame, newPad, type Pad, pick } from '../../../../../../shared/mural/sketch/pad.ts';
import type { Solid } from '../../../../../../shared/mural/sketch/palette.ts';
import { leaf, oval, type Spot, times } from '../../../../../../shared/mural/sketch/paths.ts';
import type { Work } from '../../../../../../shared/work.ts';
import { FRAME, LEVEL } from '../plan.ts';
import { hill } from './city/hill.ts';
import { HAND } from './palette.ts';
import { SIDES, shapingWithin } from './plot.ts';
import { deep, pale, soft } from './props/paints.ts';
import { person } from './props/person.ts';
import { cypress } from './props/plants.ts';

/** The middle of the keep's great window, where the victors hang their Aspect. */
export const ASPECT = { y: -150, size: 92 };
const SKY = FRAME.minY - LEVEL.city;
const WALL = 66;
const VICTORS: Solid = { tint: 0.06, outline: 0.9 };

interface Style {
  stone: Solid;
  roof: Roof;
  /** The victors paint the roofs their own colour. */
  tiles: Solid;
  /** Draws only if the city is taken, with luck of its own so that nothing else moves. */
  taken(pad: Pad, draw: (pad: Pad, victor: Culture) => void): void;
}

/** A tower whose peak is `height` up, with the victors' pennant on it. */
function spire(pad: Pad, style: Style, width: number, height: number, isRoofed: boolean): void {
  const top: [Roof, Solid] | undefined = isRoofed ? [style.roof, style.tiles] : undefined;
  const peak = tower(pad, { width, height: height - (top ? width : 24), stone: style.stone, top });
  style.taken(frame(pad, { y: top ? -peak : 8 - peak, scale: 0.8 }), (own) => pennant(own, VICTORS));
}

function houses(pad: Pad, { tiles }: Style, from: number, to: number, height: number): void {
  times(Math.round((to - from) / 44) + 1, (share) => {
    const stone = pick(pad, [deep('bone'), soft('sand'), pale('clay', 0.9)]);
    const top: [Roof, Solid] = [pick(pad, ['gable', 'hipped', 'gable']), pick(pad, [tiles, tiles, soft('gold')])];
    const x = from + (to - from) * share + pad.random(-5, 5);
    tower(frame(pad, { x }), { width: pad.random(40, 50), height: height + pad.random(-12, 14), stone, top });
  });
}

/** One side of the town behind the wall, which climbs towards the keep. */
function quarter(pad: Pad, style: Style, side: number): void {
  const { random } = pad;
  const at = (x: number): Pad => frame(pad, { x: side * x });
  spire(at(random(92, 104)), style, random(38, 46), random(244, 284), true);
  spire(at(random(150, 176)), style, random(40, 58), random(196, 246), chance(pad, 0.7));
  if (chance(pad, 0.6)) cypress(frame(at(random(204, 216)), { y: -70, scale: random(0.9, 1.1) }));
  const [from, to] = side < 0 ? [-196, -100] : [100, 196];
  houses(pad, style, from - side * 16, to - side * 16, 148);
  houses(pad, style, from + side * 6, to + side * 6, 108);
}

function roseWindow(pad: Pad): void {
  shape(pad, oval([0, 0], 40), soft('sand'));
  const lights = times(8, (_, index) => {
    const angle = (index * Math.PI) / 4;
    return leaf([9 * Math.cos(angle), 9 * Math.sin(angle)], [36 * Math.cos(angle), 36 * Math.sin(angle)], 14);
  });
  shape(pad, `${lights.join('')}${oval([0, 0], 5)}`, deep('char', 0));
}

function keep(pad: Pad, style: Style): void {
  const { stone, tiles } = style;
  const crown = frame(pad, { y: -222 });
  const drum = pad.random(66, 84);
  const rise = { cone: 0, onion: 0, dome: 22, flared: 24, gable: 24, hipped: 24 }[style.roof] + 112 - drum;
  wall(crown, drum, rise, stone);
  windows(
    crown,
    [-0.28, 0, 0.28].map((share): Spot => [share * drum, 26 - rise]),
    9,
  );
  const peak = roof(frame(crown, { y: -rise }), style.roof, drum, chance(pad, 0.5) ? deep('gold') : tiles);
  shape(crown, oval([0, -rise - peak], 5), deep('gold', 0.6));
  wall(pad, 148, 214, stone);
  battlements(frame(pad, { y: -214 }), 160, stone);
  roseWindow(frame(pad, { y: ASPECT.y }));
}

/** A great banner over the keep, with a pale disc for the Aspect. */
function standard(pad: Pad): void {
  shape(pad, 'M-70-72H70V84L36 68L0 88L-36 68L-70 84Z', VICTORS);
  shape(pad, 'M-82-77H82V-68H-82Z', deep('gold', 0.7));
  shape(pad, oval([0, 0], 64), deep('gold', 0));
  shape(pad, oval([0, 0], 59), deep('bone', 0));
}

function ramparts(pad: Pad, style: Style): void {
  const { stone, taken } = style;
  const reach = pad.random(226, 240);
  wall(pad, 2 * reach, WALL - 10, stone);
  battlements(frame(pad, { y: 12 - WALL }), 2 * reach, stone);
  stonework(pad, 2 * reach, WALL - 12);
  const [isRoofed, height] = [chance(pad, 0.6), pad.random(124, 150)];
  for (const side of SIDES) {
    spire(frame(pad, { x: side * reach }), style, 48, isRoofed ? height + 16 : height - 20, isRoofed);
  }
  wall(pad, 96, WALL - 10, stone);
  battlements(frame(pad, { y: 12 - WALL }), 104, stone);
  door(pad, 40, 46);
  taken(pad, (own) => shape(own, arch([0, 0], 40, 46), deep('gold')));
}

/** The victors march on the open gate from both sides. */
function procession(pad: Pad, dress: Culture): void {
  for (const side of SIDES) {
    for (const x of [112, 162, 212]) {
      const place = frame(pad, { x: side * x, y: 20, scale: 0.72, flip: side > 0, weight: 2.4 });
      person(place, { dress, arms: [pick(pad, ['up', 'out']), 'down'] });
    }
  }
}

export function city({ seed, victor }: { seed: number; victor: Culture | null }): Work<Shape[]> {
  const pad = newPad(seed + 2, HAND);
  const { random } = newPad(seed + 3);
  const tiles = pick(pad, [deep('stone'), soft('plum'), soft('pine'), soft('bark')]);
  const style: Style = {
    stone: pick(pad, [deep('bone'), pale('sand', 0.9), soft('sand'), pale('stone', 0.9)]),
    roof: pick(pad, ['cone', 'onion', 'dome', 'flared']),
    tiles: victor ? VICTORS : tiles,
    taken(where, draw) {
      if (victor) draw({ ...where, random }, victor);
    },
  };
  hill(pad);
  for (const side of SIDES) quarter(pad, style, side);
  keep(pad, style);
  style.taken(frame(pad, { y: ASPECT.y }), standard);
  ramparts(pad, style);
  style.taken(pad, procession);
  return shaping(pad);
}

/** A sunburst behind the city. The Croen's rays are straight, and the Iho's are flames. */
export function triumph({ seed, victor }: { seed: number; victor: Culture }): Work<Shape[]> {
  const pad = newPad(seed + 4, HAND);
  const sun = frame(pad, { y: -110 });
  const ray = victor === 'croen' ? 'M-15-226L0-292L15-226Z' : 'M-14-226Q-20-250-4-260T2-296Q22-270 11-256T14-226Z';
  times(25, (share, index) => {
    const turned = frame(sun, { turn: share * 216 - 108 });
    if (index % 2) shape(turned, ray, { tint: 0.14, outline: 0 });
    else shape(turned, 'M-20-226L0-280L20-226Z', deep('gold', 0));
  });
  shape(sun, oval([0, 0], 236), soft('gold', 0));
  const beams = times(24, (_, index) => {
    const [from, to] = [(index * Math.PI) / 12, ((index + 0.5) * Math.PI) / 12];
    return `M0 0L${228 * Math.cos(from)} ${228 * Math.sin(from)}L${228 * Math.cos(to)} ${228 * Math.sin(to)}Z`;
  });
  shape(sun, beams.join(''), pale('gold'));
  line(sun, oval([0, 0], 234), { ...deep('gold'), weight: 2 });
  return shapingWithin(pad, { minX: -300, minY: SKY, maxX: 300, maxY: 0 });
}
