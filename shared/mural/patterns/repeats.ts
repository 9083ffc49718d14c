// Where a stroke's repeats go. Each depends only on the stroke up to a little past it, so none moves as the pen goes on.
import { clamp, distance, lerp, norm, type Point } from '../geometry.ts';
import { noiseAt } from '../grain/noise.ts';
import { type Step, steadied, stepsOf } from '../ink/steady.ts';
import type { Brush } from '../media/media.ts';
import { sizeAt } from '../media/pattern.ts';
import type { Sample } from '../samples.ts';
import { times } from '../sketch/paths.ts';
import { type Laying, MOTIF_SIZE, type Turn } from './motif.ts';

/** A stroke lays no more than this, however long it is. */
export const MOST_REPEATS = 300;
const TIES = 13;
const POST_EVERY = 3;

/** A point of the line, and where the motif's own downward axis reaches from it at full size. */
export type Tie = [x: number, y: number, downX: number, downY: number];

export interface Repeat extends Point, Turn {
  seed: number;
  size: number;
  flip: boolean;
  /** Higher is in front. */
  depth: number;
  /** Evenly spaced along a repeat that joins end to end. */
  rail?: Tie[];
  isPost?: boolean;
}

/** The stabiliser goes on nudging old samples by next to nothing, which must not make a new repeat of an old one. */
function settled(value: number): number {
  return Math.round(value * 16) / 16;
}

/** Past its ends the line runs straight on, and a tap's runs to the right. */
function walker(steps: [Step, ...Step[]], reach: number): (along: number) => Point & { pressure: number } {
  const length = steps.at(-1)?.along ?? 0;
  const within = (along: number): Point & { pressure: number } => {
    let [low, high] = [0, steps.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((steps[middle]?.along ?? 0) > along) high = middle;
      else low = middle;
    }
    const [a = steps[0], b = a] = [steps[low], steps[high]];
    const t = clamp((along - a.along) / (b.along - a.along || 1), 0, 1);
    return { x: lerp(a.x, b.x, t), y: lerp(a.y, b.y, t), pressure: lerp(a.pressure, b.pressure, t) };
  };
  return (along) => {
    const end = clamp(along, 0, length);
    const at = within(end);
    if (end === along) return at;
    const [from, to] = [within(end - reach), within(end + reach)];
    const span = norm(to.x - from.x, to.y - from.y);
    const [x, y] = span < reach / 4 ? [1, 0] : [(to.x - from.x) / span, (to.y - from.y) / span];
    return { ...at, x: at.x + x * (along - end), y: at.y + y * (along - end) };
  };
}

interface Track {
  length: number;
  at(along: number): Point;
  /** The chord from `reach` before to `reach` after, over that length. It is short at a corner. */
  way(along: number, reach: number): Point;
  sizeAt(along: number): number;
  /** From -1 to 1. */
  luck(index: number, salt: number): number;
}

function trackOf(brush: Brush, steps: [Step, ...Step[]]): Track {
  const at = walker(steps, brush.size / 3);
  const seed = Math.round(steps[0].x * 32) * 7_919 + Math.round(steps[0].y * 32);
  return {
    length: steps.at(-1)?.along ?? 0,
    at,
    way(along, reach) {
      const [from, to] = [at(along - reach), at(along + reach)];
      return { x: (to.x - from.x) / reach / 2, y: (to.y - from.y) / reach / 2 };
    },
    // A pen lands lightly, so the size looks a little ahead.
    sizeAt: (along) =>
      brush.size * sizeAt(Math.max(at(along).pressure, at(along + brush.size / 4).pressure) ** brush.curve),
    luck: (index, salt) => noiseAt(index, salt, seed),
  };
}

function repeatAt(track: Track, along: number, index: number, size: number): Repeat {
  const { x, y } = track.at(along);
  const seed = Math.round(track.luck(index, 0) * 2 ** 30);
  const turn = { index, isFirst: index === 0, isLast: false };
  return { x: settled(x), y: settled(y), size: settled(size) || size, seed, flip: false, depth: settled(y), ...turn };
}

/** A repeat, and how far along the stroke it begins. */
type Placed = [along: number, repeat: Repeat];

function standing(track: Track, { manner, pitch, rise = pitch }: Laying): Placed[] {
  const placed: Placed[] = [];
  const loose = manner === 'stands' ? 1 : 0.25;
  let isLeftward = false;
  for (let along = 0, index = 0; along <= track.length && index < MOST_REPEATS; index++) {
    const size = track.sizeAt(along) * (1 + 0.16 * loose * track.luck(index, 1));
    const way = track.way(along, size / 3);
    if (Math.abs(way.x) > 0.2) isLeftward = way.x < 0;
    const repeat = repeatAt(track, along, index, size);
    // Every other one stands a little back, so that a level row is not stacked like cards.
    const y = repeat.y + repeat.size * 0.035 * loose * (track.luck(index, 2) + (index % 2 ? -1 : 1));
    placed.push([
      along,
      { ...repeat, y, depth: y, flip: manner === 'marches' ? isLeftward : track.luck(index, 3) > 0 },
    ]);
    const step = lerp(pitch, rise, way.y * way.y) * (1 + 0.2 * loose * track.luck(index, 4));
    along += (step * size) / MOTIF_SIZE;
  }
  return placed;
}

function joined(track: Track, { manner, pitch }: Laying): Placed[] {
  const placed: Placed[] = [];
  const lengthAt = (along: number): number => (track.sizeAt(along) * pitch) / MOTIF_SIZE;
  const side = track.way(0, track.sizeAt(0)).x < -0.1 ? -1 : 1;
  const isTap = track.length < lengthAt(0) / 2;
  let from = isTap ? -lengthAt(0) / 2 : 0;
  for (let index = 0, isLast = false; !isLast; index++) {
    const usual = from + lengthAt(from) * (1 + 0.08 * track.luck(index, 4));
    const reachesEnd = isTap || usual + lengthAt(from) * 0.62 > track.length;
    const to = reachesEnd && !isTap ? track.length : usual;
    isLast = reachesEnd || index === MOST_REPEATS - 1;
    const rail = times(TIES, (share): Tie => {
      const along = lerp(from, to, share);
      const size = lerp(track.sizeAt(from), track.sizeAt(to), share);
      const [{ x, y }, way] = [track.at(along), track.way(along, size * 0.6)];
      // Longer at a corner, as a mitre is.
      const mitre = (side * size) / Math.max(0.5, way.x * way.x + way.y * way.y);
      const [downX, downY] = manner === 'climbs' ? [0, size] : [-way.y * mitre, way.x * mitre];
      return [settled(x), settled(y), settled(downX), settled(downY)];
    });
    const middle = (from + to) / 2;
    placed.push([from, { ...repeatAt(track, middle, index, track.sizeAt(middle)), rail, isLast }]);
    if (manner === 'climbs' && !isTap) {
      const post = (along: number, count: number): void => {
        const repeat = repeatAt(track, along, -1 - count, track.sizeAt(along));
        placed.push([along, { ...repeat, isPost: true, depth: repeat.depth + repeat.size * 0.45 }]);
      };
      const isSteep = Math.abs(track.way(from, track.sizeAt(from) / 2).x) < 0.45;
      if ((index % POST_EVERY === 0 && !(isLast && index > 0)) || isSteep) post(from, index);
      const isRing = distance(track.at(0), track.at(to)) < track.sizeAt(0) / 2;
      if (isLast && index > 0 && !isRing) post(to, index + 1);
    }
    from = to;
  }
  return placed;
}

/** From back to front. With a `span`, only those that begin within it. */
export function repeatsOf(brush: Brush, samples: Sample[], laying: Laying, span: [number, number] = [0, 1]): Repeat[] {
  const [first, ...rest] = steadied(stepsOf(samples), brush.steady);
  if (!first) return [];
  const track = trackOf(brush, [first, ...rest]);
  const isJoined = laying.manner === 'bends' || laying.manner === 'climbs';
  const isShown = ([along]: Placed): boolean =>
    Math.max(0, along) >= span[0] * track.length && along <= span[1] * track.length;
  const repeats = (isJoined ? joined : standing)(track, laying).filter(isShown);
  return repeats.map(([, repeat]) => repeat).sort((a, b) => a.depth - b.depth);
}
