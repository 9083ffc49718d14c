// Marks of a loaded brush, as path data. They are seeded, so the same mark is the same everywhere.
import { type Box, cornersOf, distance, grow, lerp, type Point } from './geometry.ts';
import { ringsToPath } from './path-data.ts';
import { type Scatter, scatter } from './scatter.ts';

type Ring = Point[];

const SIDE = 14;
const BRISTLES = 7;

function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The place `share` of the way along a stroke, and `aside` across it. */
type Spine = (share: number, aside: number) => Point;

function straight(from: Point, to: Point, bow = 0): Spine {
  const length = distance(from, to);
  return (share, aside) => {
    const off = (aside + bow * 4 * share * (1 - share)) / length;
    return {
      x: lerp(from.x, to.x, share) - (to.y - from.y) * off,
      y: lerp(from.y, to.y, share) + (to.x - from.x) * off,
    };
  };
}

/** Every ribbon and drop winds the same way, so that they may overlap in one path. */
function ribbon(
  spine: Spine,
  steps: number,
  edges: (share: number) => [along: number, low: number, high: number],
): Ring {
  const stations = range(steps + 1).map((step) => edges(step / steps));
  return [
    ...stations.map(([along, low]) => spine(along, low)),
    ...stations.toReversed().map(([along, , high]) => spine(along, high)),
  ];
}

function drop({ x, y }: Point, radius: number, pick: Scatter): Ring {
  return range(12).map((step) => {
    const [angle, reach] = [(step * Math.PI) / 6, radius * pick(0.9, 1.1)];
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
}

/** It lands full, and its bristles part and run dry one by one. */
function dryStroke(spine: Spine, steps: number, width: number, pick: Scatter): Ring[] {
  return range(BRISTLES).map((bristle) => {
    const place = (bristle + 0.5) / BRISTLES - 0.5;
    const [start, end] = [Math.abs(place) * pick(0.03, 0.12), 1 - Math.abs(place) * pick(0.1, 0.7)];
    return ribbon(spine, steps, (share) => {
      const along = lerp(start, end, share);
      const middle = place * width * (1 - 0.3 * along) * Math.min(1, 0.6 + along * 5);
      const half = (width / BRISTLES) * Math.min(1, share * 30 + 0.3) * (1 - share ** 1.2) * pick(0.85, 1.1);
      return [along, middle - half, middle + half];
    });
  });
}

function line(from: Point, to: Point, width: number, pick: Scatter): Ring {
  const phase = pick(0, 6);
  const length = distance(from, to);
  return ribbon(straight(from, to, pick(-1, 1) * width * 0.25), Math.ceil(length / SIDE / 2) + 1, (share) => {
    const half = (width / 2) * (1 + 0.22 * Math.sin(phase + (share * length) / 70) - 0.3 * share);
    return [share, -half * pick(0.85, 1.1), half * pick(0.85, 1.1)];
  });
}

function pathOf(rings: Ring[]): string {
  return ringsToPath(rings, 1);
}

/** One cut of the brush, and the drops that it throws. */
export function slash(from: Point, to: Point, width: number, seed: number): string {
  const pick = scatter(seed);
  const spine = straight(from, to, -pick(0.6, 0.9) * width);
  const drops = range(12).map(() =>
    drop(spine(pick(0, 1) ** 2, pick(0.6, 1.6) * width * Math.sign(pick(-1, 1))), width * pick(0.2, 0.42) ** 2, pick),
  );
  return pathOf([...dryStroke(spine, Math.ceil(distance(from, to) / SIDE), width, pick), ...drops]);
}

/** A circle about the origin in one breath, left open. */
export function openRing(radius: number, width: number, seed: number): string {
  const spine: Spine = (share, aside) => {
    const [angle, reach] = [2.2 + share * 6.1, radius * (1 + 0.05 * share) - aside];
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  };
  return pathOf(dryStroke(spine, 64, width, scatter(seed)));
}

/** A blot about the origin, with spikes and drops as far as `radius`. */
export function splash(radius: number, seed: number): string {
  const pick = scatter(seed);
  const origin = { x: 0, y: 0 };
  const rays = range(22).flatMap((ray) => {
    const [angle, reach] = [(ray + pick(0, 1)) * (Math.PI / 11), radius * pick(0.55, 0.95)];
    const spine = straight(origin, { x: reach * Math.cos(angle), y: reach * Math.sin(angle) });
    const spike = ribbon(spine, 10, (share) => {
      const half = radius * (0.012 + 0.42 * (1 - share) ** 2.2);
      return [share * 0.88, -half, half];
    });
    return [spike, drop(spine(pick(0.86, 1.04), 0), radius * pick(0.02, 0.055), pick)];
  });
  return pathOf([drop(origin, radius * 0.44, pick), ...rays]);
}

/** Four ruled lines that overshoot their corners. */
export function frame(box: Box, width: number, seed: number): string {
  const pick = scatter(seed);
  const corners = cornersOf(box);
  return pathOf(
    corners.map((from, index) => {
      const to = corners[(index + 1) % corners.length] ?? from;
      const [spine, length] = [straight(from, to), distance(from, to)];
      return line(
        spine((-width * pick(0.5, 1.6)) / length, 0),
        spine(1 + (width * pick(0.5, 2)) / length, 0),
        width,
        pick,
      );
    }),
  );
}

/** A box blacked in from left to right, with ragged ends. */
export function band(box: Box, seed: number): string {
  const pick = scatter(seed);
  const core = grow(box, -4);
  const rows = Math.ceil((core.maxY - core.minY) / 7);
  const streaks = range(rows + 1).map((row) => {
    const y = lerp(core.minY, core.maxY, row / rows);
    const [from, to] = [box.minX + 50 * (row / rows - 0.4) ** 2 + pick(0, 5), box.maxX - pick(0, 1) ** 2 * 130];
    const isEdge = row === 0 || row === rows;
    return ribbon(straight({ x: from, y }, { x: to, y }), isEdge ? 60 : 24, (share) => {
      const half = share === 1 ? 0.5 : share === 0 ? 3.5 : pick(4.5, 6.5);
      return [share, -half, half];
    });
  });
  return pathOf(streaks);
}

export function thread(from: Point, to: Point, width: number): string {
  const pick = scatter(3);
  return pathOf([line(from, to, width, pick), drop(from, width * 1.5, pick), drop(to, width * 1.5, pick)]);
}

/** The five strokes of a tally, in a square 100 across about the origin. The last crosses the rest. */
export function tallyStrokes(): string[] {
  const pick = scatter(11);
  const uprights = [-33, -11, 11, 33].map((x) =>
    line({ x: x + 2, y: pick(-44, -38) }, { x: x - 2, y: pick(38, 44) }, 12, pick),
  );
  return [...uprights, line({ x: -48, y: 24 }, { x: 48, y: -24 }, 12, pick)].map((ring) => pathOf([ring]));
}
