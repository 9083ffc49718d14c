import svgpath from 'svgpath';
import { clamp, distance, type Matrix, type Point } from './geometry.ts';

const MOST_KNOWN_STEPS = 2_000;
const written: Map<number, string>[] = [];

/** Closed rings as compact relative path data. Points are rounded before their differences, so no error builds up. */
export function ringsToPath(rings: Point[][], decimals: number): string {
  const scale = 10 ** decimals;
  // Nearly every step is one of a few hundred, and writing a number out is slow.
  const known = written[decimals] ?? new Map<number, string>();
  written[decimals] = known;
  const number = (steps: number): string => {
    let text = known.get(steps);
    if (text) return text;
    text = (steps < 0 ? '-' : ' ') + String(Math.abs(steps) / scale).replace(/^0\./, '.');
    if (Math.abs(steps) < MOST_KNOWN_STEPS) known.set(steps, text);
    return text;
  };
  const parts: string[] = [];
  for (const ring of rings) {
    let lastX = 0;
    let lastY = 0;
    const pairs: string[] = [];
    for (const point of ring) {
      const x = Math.round(point.x * scale);
      const y = Math.round(point.y * scale);
      if (pairs.length === 0 || x !== lastX || y !== lastY) pairs.push(number(x - lastX) + number(y - lastY));
      lastX = x;
      lastY = y;
    }
    if (pairs.length > 2) parts.push(`M${pairs[0]?.trimStart()}l${pairs.slice(1).join('').trimStart()}z`);
  }
  return parts.join('');
}

function onBezier(controls: Point[], t: number): Point {
  const [only] = controls;
  if (only && controls.length === 1) return only;
  const nearer = controls.slice(1).map((to, index) => {
    const from = controls[index] ?? to;
    return { x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t };
  });
  return onBezier(nearer, t);
}

/** Each subpath of any path data as points, with curves cut into sides of about `side`. */
export function pathToLines(d: string, side: number): Point[][] {
  const rings: Point[][] = [];
  svgpath(d)
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...numbers], _index, x, y) => {
      const [first = 0] = numbers;
      const points: Point[] = [];
      for (let index = 0; index + 1 < numbers.length; index += 2) {
        points.push({ x: numbers[index] ?? 0, y: numbers[index + 1] ?? 0 });
      }
      const ring = rings.at(-1);
      if (command === 'M') rings.push(points);
      else if (command === 'H') ring?.push({ x: first, y });
      else if (command === 'V') ring?.push({ x, y: first });
      else if (command === 'L') ring?.push(...points);
      else if (command === 'C' || command === 'Q') {
        const controls = [{ x, y }, ...points];
        const length = points.reduce((sum, point, index) => sum + distance(controls[index] ?? point, point), 0);
        const parts = clamp(Math.ceil(length / side), 1, 16);
        for (let part = 1; part <= parts; part++) ring?.push(onBezier(controls, part / parts));
      }
    });
  return rings;
}

export function pathToRings(d: string, side: number): Point[][] {
  return pathToLines(d, side).filter((ring) => ring.length > 2);
}

export function transformPath(d: string, matrix: Matrix): string {
  return svgpath(d).matrix(matrix).round(2).toString();
}
