import { expect, test } from 'vitest';
import { isInside } from '../../../shared/mural/hit.ts';
import { blankSnapshot, muralFrom } from '../../../shared/mural/mural.ts';
import { coatsOf } from '../../../shared/mural/paint.ts';
import { scatter } from '../../../shared/mural/scatter.ts';
import { untangled } from '../../../shared/mural/tangle.ts';
import { TANGLES } from '../../fixtures/tangles.ts';

test('a long outline that is no tangle is left as it is', () => {
  const spiral = [Array.from({ length: 20_000 }, (_, n) => ({ x: n * Math.cos(n / 99), y: n * Math.sin(n / 99) }))];
  expect(untangled(spiral)).toBe(spiral);
});

test('a tangle still covers what it covered', () => {
  const pick = scatter(1);
  const loops = Array.from({ length: 20_000 }, (_, n) => {
    const radius = pick(80, 100);
    return { x: radius * Math.cos(n / 2), y: radius * Math.sin(n / 2) };
  });
  const traced = untangled([loops]);
  expect(traced.flat().length).toBeLessThan(loops.length / 2);
  expect([0, 90, 102].map((x) => isInside({ x, y: 0 }, traced))).toEqual([true, true, false]);
});

test.each(Object.entries(TANGLES))('a long zigzag in %s gives a painter few long sides', (_, make) => {
  const mark = make(3_000);
  const rings = coatsOf(mark, muralFrom(blankSnapshot()), 0.1).flatMap((coat) => coat.rings);
  // Sides that span much of the sheet are what cross each other, and so what a painter pays for.
  const long = rings.flatMap((ring) => ring.filter(({ x }, index) => Math.abs(x - ring.at(index - 1).x) > 200));
  expect(rings.length).toBeGreaterThan(0);
  expect(long.length).toBeLessThan(1_000);
});
