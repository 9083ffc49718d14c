// The Gallery's drawings, each about the middle of its picture. A shape with no colour takes its mark's.
import { faceOf, type Sitting, stanceOf } from '../../../../../shared/games/scarlet-wake/portraits/art/poses.ts';
import { printPortrait } from '../../../../../shared/games/scarlet-wake/portraits/art/print.ts';
import type { Shape } from '../../../../../shared/mural/art.ts';
import { band, frame, openRing, splash, tallyStrokes, thread } from '../../../../../shared/mural/brushwork.ts';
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

/** Nothing of a fate leaves its frame, where it would spatter the words. */
function framed(d: string, room: Room): Shape[] {
  return edged(ringsToPath(cropped(unite(pathToRings(d, 4)), grow(centred(room), 6)), 1));
}

/** One straight cut, widest in the middle, with the blood that it throws away from the face. */
function gash(length: number, width: number, random: Scatter): string {
  const streak = (from: number, to: number, y: number, half: number): string =>
    `M${from} ${y}Q${lerp(from, to, 0.55)} ${y - half} ${to} ${y}Q${lerp(from, to, 0.6)} ${y + half * 3} ${from} ${y}z`;
  const reach = length / 2;
  const trail = streak(random(-0.7, -0.3) * reach, random(0.4, 0.8) * reach, width * 0.95, 2.4);
  const drops = times(4, (share) =>
    oval([(share * 0.5 + random(0, 0.1)) * reach, width * random(1.4, 1.9)], random(4, 8)),
  );
  return [streak(-reach, reach, 0, width / 2), trail, ...drops].join('');
}

/** It passes under the chin, and rises behind the head, so that the weapon shows too. */
function cut({ seed, ...sitting }: Sitting & { seed: number }): Shape[] {
  const [face, { flip, isTall }, random] = [faceOf(sitting), stanceOf(sitting), scatter(seedOf(`cut ${seed}`))];
  const angle = (random(isTall ? 26 : 16, isTall ? 40 : 30) * Math.PI) / 180;
  const fromFace = compose(rotation(-angle), translation(isTall ? 0 : -14, face.radius + (isTall ? 70 : 16)));
  const place = compose(translation(face.x, face.y), scaling(flip ? 1 : -1, 1), fromFace);
  return framed(transformPath(gash(isTall ? 640 : 500, isTall ? 50 : 36, random), place), sitting);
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
  seal: (radius: number): Shape[] => [
    ...edged(splash(radius, 6), 5),
    { d: oval([0, 0], radius * 0.56), color: INKS.black },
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
