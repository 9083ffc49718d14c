import { expect, test } from 'vitest';
import { chanceFrom } from '../../../electron/table/chance.ts';

function draws(seed: string, counter: number, count: number, bound: number) {
  const { chance } = chanceFrom(seed, counter);
  return Array.from({ length: count }, () => chance(bound));
}

test('chance carries on from its counter, and differs by seed', () => {
  const { chance, counter } = chanceFrom('a', 0);
  const first = [chance(1e6), chance(1e6)];
  expect([...first, ...draws('a', counter(), 3, 1e6)]).toEqual(draws('a', 0, 5, 1e6));
  expect(draws('b', 0, 2, 1e6)).not.toEqual(first);
});

test('a die shows each face about as often', () => {
  const faces = draws('a', 0, 12_000, 6);
  for (let face = 0; face < 6; face++) {
    expect(Math.abs(faces.filter((shown) => shown === face).length - 2_000)).toBeLessThan(150);
  }
});

test('a bound that does not divide the range favours no result', () => {
  // A bare remainder would put half of these in the lowest third.
  const low = draws('a', 0, 6_000, 3 * 2 ** 46).filter((drawn) => drawn < 2 ** 46);
  expect(low.length / 6_000).toBeCloseTo(1 / 3, 1);
});

test.each([0, -1, 1.5, Number.NaN])('a bound of %s is a fault', (bound) => {
  expect(() => draws('a', 0, 1, bound)).toThrow(RangeError);
});
