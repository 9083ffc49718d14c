import { expect, test } from 'vitest';
import { border } from '../../../electron/games/chronicles/layouts/frieze-1/art/border.ts';
import { city } from '../../../electron/games/chronicles/layouts/frieze-1/art/city.ts';
import { CORPSE, corpse } from '../../../electron/games/chronicles/layouts/frieze-1/art/dead.ts';
import { BORDER, FRAME, LEVEL } from '../../../electron/games/chronicles/layouts/frieze-1/plan.ts';
import { boundsOf } from '../../../electron/library/outlines.ts';
import { RANKS } from '../../../shared/games/chronicles/cards.ts';
import { CULTURES } from '../../../shared/games/chronicles/terms.ts';
import type { Shape } from '../../../shared/mural/art.ts';
import { encloses, grow, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { finish } from '../../../shared/work.ts';

const distinct = (drawings: Shape[][]) => new Set(drawings.map((shapes) => JSON.stringify(shapes))).size;

test.each(CULTURES)('the %s dead fill their box, each in a way of its own', (culture) => {
  const dead = Array.from({ length: 15 }, (_, index) =>
    finish(corpse({ seed: 9, index, culture, isPrincipal: index < 4 })),
  );
  expect(distinct(dead)).toBe(dead.length);
  for (const box of dead.map(boundsOf)) {
    expect(widthOf(box)).toBeLessThanOrEqual(CORPSE.length);
    expect(widthOf(box)).toBeGreaterThan(CORPSE.length * 0.8);
    expect(heightOf(box)).toBeLessThanOrEqual(CORPSE.height);
  }
});

test('each Repute has a border of its own, which keeps to the band', () => {
  const borders = [null, ...RANKS].map((repute) => finish(border({ seed: 1, culture: 'iho', repute })));
  expect(distinct(borders)).toBe(14);
  for (const shapes of borders) expect(encloses(grow(FRAME, BORDER + 10), boundsOf(shapes))).toBe(true);
});

test('each war has its own city under the border, which takes the mark’s colour only once it is won', () => {
  const cities = [1, 2, 3, 4, 5, 6].map((seed) => finish(city({ seed, victor: null })));
  expect(distinct(cities)).toBe(cities.length);
  for (const shapes of cities) expect(LEVEL.city + boundsOf(shapes).minY).toBeGreaterThan(FRAME.minY);
  expect(cities.flat().every(({ color }) => color)).toBe(true);
  expect(finish(city({ seed: 1, victor: 'iho' })).some(({ color }) => !color)).toBe(true);
});
