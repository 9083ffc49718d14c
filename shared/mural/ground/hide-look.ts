import type { Shape } from '../art.ts';
import type { Stains } from '../coats.ts';
import { type Box, clamp, distanceToSegment, grow, heightOf, lerp, type Point, widthOf } from '../geometry.ts';
import { scatter } from '../scatter.ts';
import { curveAbout, cutEdgeOf, drawnIn, edgeOf, FARTHEST_EDGE, type Peg, pegsOf } from './hide-shape.ts';

// What the hide is painted with, in terms that SVG and canvas share. Nothing here needs a clip to stay on the hide.

/** No detail lies farther than this from the edge of the sheet. */
export const DETAIL_REACH = 380;

const RIM = [190, 146, 90];
const MIDDLE = [233, 210, 163];
const RIM_COATS = 17;
const RIM_WIDTH = 250;

export function toneAt(share: number): string {
  const channels = RIM.map((from, index) => Math.round(lerp(from, MIDDLE[index] ?? from, share)));
  return `#${channels.map((channel) => channel.toString(16)).join('')}`;
}

/** Opaque coats, each smaller and paler than the last, from the smoked rim to the scraped middle. */
export function rimOf(sheet: Box): Shape[] {
  const edge = edgeOf(sheet, (length) => (length > 200 ? 4 : 1));
  const pick = scatter(17);
  const width = Math.min(RIM_WIDTH, heightOf(sheet) / 5, widthOf(sheet) / 5);
  const reaches = edge.map(() => width * pick(0.7, 1.15));
  return Array.from({ length: RIM_COATS }, (_, index) => {
    const share = (index + 1) / RIM_COATS;
    const depth = 0.3 * share + 0.7 * share ** 3;
    const points = edge.map((point, place) =>
      drawnIn(sheet, point, 9 + depth * (reaches[place] ?? width) * pick(0.95, 1.05)),
    );
    return { d: curveAbout(points), color: toneAt(share), opacity: 1 };
  });
}

export function stainsOf(sheet: Box): Stains[] {
  const pick = scatter(29);
  const edge = edgeOf(sheet, () => 8);
  const inside = grow(sheet, -FARTHEST_EDGE);
  const roomAt = (point: Point): number =>
    Math.min(...edge.map((from, index) => distanceToSegment(point, from, edge.at(index - 1) ?? from))) - 8;
  // A longer hide gets larger stains rather than more, which keeps its SVG small.
  const spread = clamp((widthOf(sheet) * heightOf(sheet)) / 3_744_000, 0.3, 4) ** 0.4;
  const spots = (count: number, least: number, most: number): Stains['spots'] =>
    Array.from({ length: count }, () => {
      const point = { x: Math.round(pick(inside.minX, inside.maxX)), y: Math.round(pick(inside.minY, inside.maxY)) };
      return { ...point, radius: Math.floor(Math.min(pick(least, most) * spread, roomAt(point))) };
    }).filter(({ radius }) => radius > least * 0.7);
  return [
    { color: '#f8ebc8', opacity: 0.42, spots: spots(20, 240, 480) },
    { color: '#b9884a', opacity: 0.1, spots: spots(40, 120, 280) },
    { color: '#faefd2', opacity: 0.2, spots: spots(44, 60, 140) },
    { color: '#a8743a', opacity: 0.07, spots: spots(50, 40, 120) },
  ];
}

export function pair({ x, y }: Point): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

function dot(centre: Point, radius: number): string {
  return `M${pair({ x: centre.x - radius, y: centre.y })}a${radius} ${radius} 0 1 0 0-.1z`;
}

/** A sliver that runs `length` along `angle` from `from`, bowed to one side. */
function crease(from: Point, angle: number, length: number, bow: number, width: number): string {
  const at = (along: number, aside: number): Point => ({
    x: along * Math.cos(angle) - aside * Math.sin(angle),
    y: along * Math.sin(angle) + aside * Math.cos(angle),
  });
  const [out, back] = [at(length * 0.3, bow + width), at(-length * 0.7, bow - width)];
  return `M${pair(from)}q${pair(out)} ${pair(at(length, 0))} ${pair(back)} ${pair(at(-length, 0))}z`;
}

/** Where each cord pulled, and the way into the hide from there. The two pegs at a leg's end share one cord. */
function cordsOf(pegs: Peg[]): (Point & { angle: number })[] {
  return pegs.flatMap((peg, index) => {
    const [before, after] = [pegs.at(index - 1) ?? peg, pegs[(index + 1) % pegs.length] ?? peg];
    if (before.inward !== peg.inward) return [];
    const twin = after.inward === peg.inward ? peg : after;
    const angle = Math.atan2(peg.inward.y + twin.inward.y, peg.inward.x + twin.inward.x);
    return { x: (peg.x + twin.x) / 2, y: (peg.y + twin.y) / 2, angle };
  });
}

/** What stays sharp at any zoom: lacing holes, the creases that run from them and the cut edge. */
export function detailsOf(sheet: Box): Shape[] {
  const pick = scatter(41);
  const holes: string[] = [];
  const worn: string[] = [];
  const shades: string[] = [];
  const lights: string[] = [];
  for (const cord of cordsOf(pegsOf(sheet))) {
    const from = (by: number, turn = 0): Point => ({
      x: cord.x + by * Math.cos(cord.angle + turn),
      y: cord.y + by * Math.sin(cord.angle + turn),
    });
    worn.push(dot(from(30), 11));
    holes.push(dot(from(30), 6.5));
    for (const fan of [-0.5, -0.15, 0.18, 0.5].filter(() => pick(0, 1) < 0.8)) {
      const turn = fan + pick(-0.08, 0.08);
      const [start, length, bow] = [pick(44, 76), pick(70, 150) * (1 - Math.abs(turn)), -turn * pick(4, 26)];
      shades.push(crease(from(start, turn * 0.6), cord.angle + turn, length, bow, 5));
      if (Math.abs(fan) < 0.3) lights.push(crease(from(start, turn * 0.6 + 0.1), cord.angle + turn, length, bow, 6));
    }
  }
  const cut = cutEdgeOf(sheet);
  const within = cut.map((point) => drawnIn(sheet, point, pick(3.5, 7))).reverse();
  return [
    { d: shades.join(''), color: '#7a4c20', opacity: 0.12 },
    { d: lights.join(''), color: '#fff4d8', opacity: 0.16 },
    { d: worn.join(''), color: '#7a4c20', opacity: 0.28 },
    { d: holes.join(''), color: '#241a13', opacity: 1 },
    { d: curveAbout(cut) + curveAbout(within), color: '#6d421d', opacity: 0.6 },
  ];
}
