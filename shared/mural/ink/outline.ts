import { clamp, norm, type Point } from '../geometry.ts';
import type { Circle } from './disc.ts';

const { PI } = Math;

/** One side of the band between two discs. */
interface Edge {
  from: Circle;
  length: number;
  heading: number;
  /** How far the edge tips inwards as the width shrinks. */
  tip: number;
}

/** `distance` sees points of every shape, which makes it several times slower. */
function gap(a: Circle, b: Circle): number {
  return norm(a.x - b.x, a.y - b.y);
}

function edgeBetween(from: Circle, to: Circle): Edge {
  const length = gap(from, to);
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  return { from, length, heading, tip: Math.asin(clamp((from.radius - to.radius) / length, -1, 1)) };
}

/** A disc that lies wholly inside its neighbour adds nothing, and has no edge to it. */
function unswallowed(discs: Circle[]): Circle[] {
  const kept: Circle[] = [];
  for (const disc of discs) {
    let last = kept[kept.length - 1];
    while (last && gap(last, disc) <= disc.radius - last.radius) {
      kept.pop();
      last = kept[kept.length - 1];
    }
    if (!last || gap(last, disc) > last.radius - disc.radius) kept.push(disc);
  }
  return kept;
}

function rim({ x, y, radius }: Circle, angle: number): Point {
  return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
}

/** The widest arc that one straight side can stand for. */
function facet(disc: Circle, tolerance: number): number {
  return Math.min(PI / 3, Math.sqrt((8 * tolerance) / disc.radius));
}

function addArc(ring: Point[], disc: Circle, start: number, sweep: number, tolerance: number): void {
  const sides = Math.ceil(sweep / facet(disc, tolerance));
  for (let side = 0; side <= sides; side++) ring.push(rim(disc, start + (sweep * side) / sides));
}

/**
 * One closed ring round a spine, out along one side and back along the other. It may cross itself but always winds
 * the same way, so a nonzero fill has no holes and a wash never darkens itself.
 */
export function outlineOf(spine: Circle[], tolerance: number): Point[] {
  const discs = unswallowed(spine);
  const ring: Point[] = [];
  const out = discs.slice(1).map((to, index) => edgeBetween(discs[index] ?? to, to));
  const back = out.map(({ from, length, heading, tip }, index) => ({
    from: discs[index + 1] ?? from,
    length,
    heading: heading + PI,
    tip: -tip,
  }));
  const edges = out.concat(back.reverse());
  if (discs[0] && edges.length === 0) addArc(ring, discs[0], 0, 2 * PI, tolerance);

  edges.forEach((edge, index) => {
    const before = edges.at(index - 1) ?? edge;
    const disc = edge.from;
    const isCap = index % out.length === 0;
    const turn = isCap ? PI : ((edge.heading - before.heading + 5 * PI) % (2 * PI)) - PI;
    const start = before.heading - PI / 2 + before.tip;
    const sweep = turn + edge.tip - before.tip;
    const folds = -sweep * disc.radius > Math.min(edge.length, before.length);
    if (Math.abs(sweep) <= facet(disc, tolerance) && !folds) ring.push(rim(disc, start + sweep / 2));
    else if (sweep > 0) addArc(ring, disc, start, sweep, tolerance);
    // Going by way of the centre keeps the inside of a tight turn from winding backwards.
    else ring.push(rim(disc, start), { x: disc.x, y: disc.y }, rim(disc, start + sweep));
  });
  return ring;
}
