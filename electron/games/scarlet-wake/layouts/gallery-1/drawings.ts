// The Gallery's drawings, each about the middle of its picture. A shape with no colour takes its mark's.
import { faceOf, type Sitting, stanceOf } from '../../../../../shared/games/scarlet-wake/portraits/art/poses.ts';
import { printPortrait } from '../../../../../shared/games/scarlet-wake/portraits/art/print.ts';
import type { Shape } from '../../../../../shared/mural/art.ts';
import { band, frame, openRing, tallyStrokes, thread } from '../../../../../shared/mural/brushwork.ts';
import { cropped, inflated, unite } from '../../../../../shared/mural/clip.ts';
import {
  type Box,
  compose,
  cornersOf,
  grow,
  lerp,
  rotation,
  scaling,
  translation,
} from '../../../../../shared/mural/geometry.ts';
import { pathToRings, ringsToPath, transformPath } from '../../../../../shared/mural/path-data.ts';
import { INKS } from '../../../../../shared/mural/pigments.ts';
import { type Scatter, scatter, seedOf } from '../../../../../shared/mural/scatter.ts';
import type { Drawing, Room } from '../../../../../shared/mural/scenery.ts';
import { oval, times } from '../../../../../shared/mural/sketch/paths.ts';

const FIVE = 5;
/** How far a fate may pass its frame. */
const OVERSHOOT = 12;
const STROKES = tallyStrokes();

function centred({ width, height }: Room): Box {
  return { minX: -width / 2, minY: -height / 2, maxX: width / 2, maxY: height / 2 };
}

/** A pale edge keeps a mark clear of the portrait beneath it. */
function edged(d: string, by = 4): Shape[] {
  return [{ d: ringsToPath(inflated(unite(pathToRings(d, 4)), by), 1), color: INKS.white }, { d }];
}

/** It is heavier with each place on the List. A PC's and the last Boss's have a second line within. */
function border({ place, seed, ...room }: Room & { place: number; seed: number }): Shape[] {
  const outer = { d: frame(centred(room), place === 0 ? 15 : 5 + place * 2, seed) };
  return place % FIVE === 0 ? [{ d: frame(grow(centred(room), -13), 3.5, seed), color: INKS.white }, outer] : [outer];
}

/** A fate stops short of the words and of the next frame. */
function framed(d: string, room: Room): Shape[] {
  return edged(ringsToPath(cropped(unite(pathToRings(d, 4)), grow(centred(room), OVERSHOOT)), 1));
}

/** One cut from tip to tip, with the streaks and drops that it throws away from the face. */
function gash(from: number, to: number, width: number, random: Scatter): string {
  const streak = (start: number, end: number, y: number, thick: number): string => {
    const [left, right] = [lerp(from, to, start), lerp(from, to, end)];
    return `M${left} ${y}Q${lerp(left, right, 0.5)} ${y - thick * 0.3} ${right} ${y}Q${lerp(left, right, 0.62)} ${y + thick * 1.7} ${left} ${y}z`;
  };
  const drops = times(3, (_, index) =>
    oval([lerp(from, to, 0.5 + index * 0.08 + random(0, 0.03)), width * random(1.6, 1.9)], 11 - index * 3, 5 - index),
  );
  return [
    streak(0, 1, 0, width),
    streak(random(0.1, 0.2), random(0.5, 0.6), width * 0.72, width * 0.26),
    streak(random(0.5, 0.6), random(0.82, 0.92), width * 1.08, width * 0.2),
    ...drops,
  ].join('');
}

/** It rises from under the chin to the side that the sitter faces, and so crosses the weapon and not the face. */
function cut({ seed, ...sitting }: Sitting & { seed: number }): Shape[] {
  const [face, { flip, isTall }, random] = [faceOf(sitting), stanceOf(sitting), scatter(seedOf(`cut ${seed}`))];
  const [way, angle] = [flip ? -1 : 1, (random(40, 50) * Math.PI) / 180];
  const [cos, sin, away] = [Math.cos(angle), Math.sin(angle), face.radius + (isTall ? 64 : 14)];
  const [x, y] = [face.x * way + away * sin, face.y + away * cos];
  const box = grow(centred(sitting), OVERSHOOT);
  const from = Math.max((box.minX - x) / cos, (y - box.maxY) / sin);
  const to = Math.min((box.maxX - x) / cos, (y - box.minY) / sin);
  const place = compose(scaling(way, 1), translation(x, y), rotation(-angle));
  return framed(transformPath(gash(from, to, isTall ? 52 : 38, random), place), sitting);
}

/** A dead PC fades, as well. */
function death(sitting: Sitting & { seed: number }): Shape[] {
  const veil = ringsToPath([cornersOf(grow(centred(sitting), -8))], 1);
  return [{ d: veil, color: INKS.white, opacity: 0.4 }, ...cut(sitting)];
}

function mercy(sitting: Sitting): Shape[] {
  const { x, y, radius } = faceOf(sitting);
  return framed(transformPath(openRing(radius * 1.3 + 34, 22, 5), translation(x * 0.8, y - radius * 0.2)), sitting);
}

/** A Boss's Peons in fives, on a slip of paper that ends at the origin. Those still standing are faint. */
function tallies({ peons, fallen }: { peons: number; fallen: number }): Shape[] {
  const fives = Math.ceil(peons / FIVE);
  const rows = fives > 12 ? 2 : 1;
  const columns = Math.ceil(fives / rows);
  const pitch = Math.min(rows > 1 ? 18 : 36, 280 / columns);
  const width = columns * pitch + 12;
  const strokes = Array.from({ length: peons }, (_, peon): Shape => {
    const five = Math.floor(peon / FIVE);
    const [x, y] = [
      6 - width + ((five % columns) + 0.5) * pitch,
      (Math.floor(five / columns) - (rows - 1) / 2) * pitch,
    ];
    const d = transformPath(STROKES[peon % FIVE] ?? '', [pitch / 116, 0, 0, pitch / 116, x, y]);
    if (peon >= fallen) return { d, opacity: 0.22 };
    return peon % FIVE === FIVE - 1 ? { d, color: INKS.scarlet } : { d };
  });
  return [
    { d: `M${-width}-20H0V20H${-width}z` },
    { d: `M${3 - width}-17H-3V17H${3 - width}z`, color: INKS.white },
    ...strokes,
  ];
}

/** A prize's star of many points. */
function rosette(radius: number): string {
  const corners = times(24, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 12, radius * (index % 2 ? 0.74 : 0.96)];
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(' ')}z`;
}

const DRAWINGS = {
  portrait: printPortrait,
  border,
  cut,
  death,
  mercy,
  tallies,
  band: (room: Room): Shape[] => [
    { d: band(centred(room), room.height), grain: 'dense' },
    { d: band(centred(room), room.height), opacity: 0.6 },
  ],
  badge: (_: null): Shape[] => edged('M-29-26H29V14L0 32-29 14z', 3),
  ribbon: (_: null): Shape[] => edged('M-84-24H84L72 0 84 24H-84L-72 0z', 3),
  seal: (radius: number): Shape[] => [
    ...edged(rosette(radius), 5),
    { d: oval([0, 0], radius * 0.58), color: INKS.black },
  ],
  thread: (length: number): Shape[] => [{ d: thread({ x: 0, y: -length / 2 }, { x: 0, y: length / 2 }, 5) }],
};
type Name = keyof typeof DRAWINGS;

export function drawing<N extends Name>(name: N, of: Parameters<(typeof DRAWINGS)[N]>[0]): Drawing {
  return { drawing: name, of };
}

/** It is given only what `drawing` made. */
export function draw({ drawing: name, of }: Drawing): Shape[] {
  return DRAWINGS[name as Name](of as never);
}
