import { poolsOf } from '../../../shared/mural/paint.ts';
import type { Stack } from '../../mural/paint/marks.ts';

/** With fewer marks than this, a second worker saves less than it costs. */
export const MANY_MARKS = 2_000;
const MOST_HELPERS = 3;
const MARKS_A_PIECE = 100;

/** How many workers should help to paint a mural. */
export function helperCount(marks: number): number {
  return marks < MANY_MARKS ? 0 : Math.min(MOST_HELPERS, navigator.hardwareConcurrency - 1);
}

/** Cuts a stack into runs of about equal length, bottom first. A faded layer and a pool of wash each stay whole. */
export function splitStack(stack: Stack, count: number): Stack[] {
  const runs: Stack[] = Array.from({ length: count }, () => []);
  const total = stack.reduce((sum, { marks }) => sum + marks.length, 0);
  let assigned = 0;
  for (const { layer, marks } of stack) {
    const pools = poolsOf(marks);
    const step = layer.opacity < 1 ? pools.length : MARKS_A_PIECE;
    for (let start = 0; start < pools.length; start += step) {
      const piece = pools.slice(start, start + step).flat();
      runs[Math.floor((assigned / total) * count)]?.push({ layer, marks: piece });
      assigned += piece.length;
    }
  }
  return runs;
}
