import svgpath from 'svgpath';
import { clamp, distance, type Matrix, type Point } from './geometry.ts';

const CODES = { zero: 48, space: 32, minus: 45, point: 46, move: 77, line: 108, close: 122 };
/** Enough for two numbers of 16 digits, with their commands. */
const ROOM_FOR_A_POINT = 48;

const decoder = new TextDecoder();
let letters = new Uint8Array(0);

/** Writes `steps` of the last decimal place as briefly as may be, and gives where it ended. */
function putNumber(start: number, steps: number, scale: number, isFirst: boolean): number {
  let at = start;
  if (steps < 0) letters[at++] = CODES.minus;
  else if (!isFirst) letters[at++] = CODES.space;
  let rest = Math.min(Math.abs(steps), Number.MAX_SAFE_INTEGER);
  let place = rest > 0 && rest < scale ? scale / 10 : scale;
  while (place * 10 <= rest) place *= 10;
  for (; place >= scale || rest >= 1; place /= 10) {
    if (place * 10 === scale) letters[at++] = CODES.point;
    const digit = Math.floor(rest / place);
    letters[at++] = CODES.zero + digit;
    rest -= digit * place;
  }
  return at;
}

/**
 * Closed rings as compact relative path data. Points are rounded before their differences, so no error builds up.
 * It is written as bytes, since joining a million small strings is the slowest part of an SVG.
 */
export function ringsToPath(rings: Point[][], decimals: number): string {
  const scale = 10 ** decimals;
  const room = ROOM_FOR_A_POINT * rings.reduce((sum, ring) => sum + ring.length, 0);
  if (letters.length < room) letters = new Uint8Array(room);
  let at = 0;
  for (const ring of rings) {
    const start = at;
    let lastX = 0;
    let lastY = 0;
    let count = 0;
    for (const point of ring) {
      const x = Math.round(point.x * scale);
      const y = Math.round(point.y * scale);
      if (count > 0 && x === lastX && y === lastY) continue;
      if (count < 2) letters[at++] = count === 0 ? CODES.move : CODES.line;
      at = putNumber(putNumber(at, x - lastX, scale, count++ < 2), y - lastY, scale, false);
      lastX = x;
      lastY = y;
    }
    if (count > 2) letters[at++] = CODES.close;
    else at = start;
  }
  return decoder.decode(letters.subarray(0, at));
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
