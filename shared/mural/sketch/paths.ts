// Outlines to draw with. Each is plain data, in the frame of whichever pad it is drawn on.
import { unite } from '../clip.ts';
import { distance, lerp, type Point } from '../geometry.ts';
import { outlineOf } from '../ink/outline.ts';
import { pathToLines } from '../path-data.ts';
import type { Scatter } from '../scatter.ts';

export type Spot = [x: number, y: number];
/** SVG path data, or corners joined by straight sides. */
export type Path = string | Spot[];

/** Each subpath as points, with curves cut into sides of about `side`. */
export function linesOf(path: Path, side: number): Point[][] {
  return typeof path === 'string' ? pathToLines(path, side) : [path.map(([x, y]) => ({ x, y }))];
}

/** Calls `make` so many times, with a share that runs from 0 to 1. */
export function times<T>(count: number, make: (share: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(count > 1 ? index / (count - 1) : 0.5, index));
}

/** A smooth line through the spots. */
export function curve(spots: Spot[], isClosed = false): string {
  const at = (index: number): Spot =>
    (isClosed ? spots.at(index % spots.length) : spots[Math.min(spots.length - 1, Math.max(0, index))]) ?? [0, 0];
  const pulled = (index: number, way: number): number[] => {
    const [[x, y], before, after] = [at(index), at(index - 1), at(index + 1)];
    return [x + (way * (after[0] - before[0])) / 6, y + (way * (after[1] - before[1])) / 6];
  };
  const sides = times(
    spots.length - (isClosed ? 0 : 1),
    (_, i) => `C${pulled(i, 1)} ${pulled(i + 1, -1)} ${at(i + 1)}`,
  );
  return `M${at(0)}${sides.join('')}${isClosed ? 'Z' : ''}`;
}

export function oval([x, y]: Spot, across: number, down: number = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0Z`;
}

/** An oval with a scalloped edge, such as a cloud or a tree's crown. */
export function lobed([x, y]: Spot, across: number, down: number, lobes: number, random: Scatter): string {
  const start = random(0, 1);
  const at = (lobe: number, out: number): Spot => {
    const angle = ((lobe + start) / lobes) * 2 * Math.PI;
    return [x + Math.cos(angle) * across * out, y + Math.sin(angle) * down * out];
  };
  const dips = times(lobes + 1, (_, index) => index + (index % lobes ? random(-0.2, 0.2) : 0));
  const sides = dips.slice(1).map((to, index) => {
    const out = 0.86 + random(2, 3) / lobes;
    return `C${at((dips[index] ?? 0) + 0.08, out)} ${at(to - 0.08, out)} ${at(to, 0.8)}`;
  });
  return `M${at(0, 0.8)}${sides.join('')}Z`;
}

/** Pointed at both ends. `bend` bows it to one side. */
export function leaf([x, y]: Spot, tip: Spot, width: number, bend = 0): string {
  const [dx, dy] = [tip[0] - x, tip[1] - y];
  const length = Math.hypot(dx, dy) || 1;
  const at = (share: number, side: number): Spot => [
    x + dx * share - (dy / length) * (side * width + bend),
    y + dy * share + (dx / length) * (side * width + bend),
  ];
  return `M${x} ${y}C${at(0.15, 0.8)} ${at(0.6, 0.55)} ${tip}C${at(0.6, -0.55)} ${at(0.15, -0.8)} ${x} ${y}Z`;
}

/** It winds inwards from the angle `from`, clockwise unless `turns` is negative. */
export function spiral([x, y]: Spot, radius: number, turns: number, from = 0): string {
  return curve(
    times(Math.ceil(Math.abs(turns) * 7) + 1, (share): Spot => {
      const [angle, out] = [from + share * turns * 2 * Math.PI, radius * (1 - 0.85 * share)];
      return [x + Math.cos(angle) * out, y + Math.sin(angle) * out];
    }),
  );
}

/** The outline of an arm, a trunk or a shaft along `path`, which passes evenly through the `widths`. */
export function limb(path: Path, ...widths: number[]): Spot[] {
  const [points = []] = linesOf(path, 6);
  let length = 0;
  const alongs = points.map((point, index) => {
    length += distance(points[index - 1] ?? point, point);
    return length;
  });
  const discs = points.map((point, index) => {
    const place = ((alongs[index] ?? 0) / (length || 1)) * (widths.length - 1);
    const [from = 1, to = from] = widths.slice(Math.floor(place));
    return { ...point, radius: lerp(from, to, place % 1) / 2 };
  });
  const [outer = []] = unite([outlineOf(discs, 0.2)]).sort((a, b) => b.length - a.length);
  return outer.map(({ x, y }) => [x, y]);
}
