import type { Point } from '../geometry.ts';

const NONE = -1;

/** Values by row, `width` to a row. */
export interface Field {
  values: ArrayLike<number>;
  width: number;
}

/**
 * Marching squares: the rings round all that lies above `level`, in cells, for a nonzero fill. The field's border counts
 * as below. It is our own because stored murals depend on its exact result, and it runs before a mural's first paint.
 */
export function traceField({ values, width }: Field, level: number): Point[][] {
  const height = values.length / width;
  const isIn = new Uint8Array(values.length);
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) isIn[at] = Number((values[at] ?? 0) > level);
  }

  // An edge is twice its upper or left corner, and one more if it runs downwards.
  const next = new Int32Array(2 * values.length).fill(NONE);
  const starts: number[] = [];
  for (let at = 0; at < values.length - width - 1; at++) {
    const count = (isIn[at] ?? 0) + (isIn[at + 1] ?? 0) + (isIn[at + width] ?? 0) + (isIn[at + width + 1] ?? 0);
    if (count % 4 === 0) continue;
    const corners = [isIn[at], isIn[at + 1], isIn[at + width + 1], isIn[at + width]];
    const edges = [2 * at, 2 * at + 3, 2 * (at + width), 2 * at + 1];
    for (let side = 0; side < 4; side++) {
      if (corners[side] || !corners[(side + 1) % 4]) continue;
      let exit = side + 1;
      while (corners[(exit + 1) % 4]) exit++;
      const start = edges[exit % 4] ?? 0;
      next[start] = edges[side] ?? 0;
      starts.push(start);
    }
  }

  const pointOn = (edge: number): Point => {
    const at = edge >> 1;
    const isDown = edge & 1;
    const from = values[at] ?? 0;
    const to = values[at + (isDown ? width : 1)] ?? 0;
    const share = from > level === to > level ? 0.5 : (level - from) / (to - from);
    return { x: (at % width) + (isDown ? 0 : share), y: Math.floor(at / width) + (isDown ? share : 0) };
  };
  const rings: Point[][] = [];
  for (const start of starts) {
    const ring: Point[] = [];
    for (let edge = start, to = next[edge] ?? NONE; to !== NONE; edge = to, to = next[edge] ?? NONE) {
      ring.push(pointOn(edge));
      next[edge] = NONE;
    }
    if (ring.length > 0) rings.push(ring);
  }
  return rings;
}
