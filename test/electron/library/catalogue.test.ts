import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInSymbol, CATALOGUE } from '../../../electron/library/catalogue.ts';
import { ART_SIZE, artSchema } from '../../../shared/mural/art.ts';
import { boxAround, centreOf, distance, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { pathToRings } from '../../../shared/mural/path-data.ts';

const RANKS = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ');
const symbols = [...CATALOGUE.keys()].map(builtInSymbol);
const pointsOf = (id: string) => builtInSymbol(id).art.shapes.flatMap(({ d }) => pathToRings(d, 0.1).flat());

test('the whole icon set is read once, and only for an icon outside the palette', async () => {
  const icons = await import('virtual:game-icons');
  const readEveryIcon = vi.fn(icons.readEveryIcon);
  // A catalogue of its own, since an earlier test may have had the shared one read the set.
  vi.resetModules();
  vi.doMock('virtual:game-icons', () => ({ ...icons, readEveryIcon }));
  onTestFinished(() => {
    vi.doUnmock('virtual:game-icons');
    vi.resetModules();
  });
  const fresh = await import('../../../electron/library/catalogue.ts');

  for (const id of fresh.CATALOGUE.keys()) fresh.builtInSymbol(id);
  expect(readEveryIcon).not.toHaveBeenCalled();
  fresh.builtInSymbol('icon:acorn');
  fresh.builtInSymbol('icon:anchor');
  expect(readEveryIcon).toHaveBeenCalledOnce();
});

test('every card has a picture of its own on every chart', () => {
  const ids = ['aspect', 'belief', 'rule', 'repute', 'war'].flatMap((chart) => RANKS.map((rank) => `${chart}:${rank}`));
  expect(new Set(ids.map((id) => builtInSymbol(id).art.id)).size).toBe(65);
});

test('the groups are full', () => {
  const sizes = Object.entries(Object.groupBy(symbols, ({ group }) => group)).map(([key, all]) => [key, all.length]);
  expect(Object.fromEntries(sizes)).toEqual({
    emblems: 52,
    war: 13,
    purpose: 5,
    corpses: 2,
    pictures: 35,
    places: 24,
    loot: 24,
    figures: 24,
    faces: 24,
    arms: 24,
    ink: 6,
    null: 7,
  });
});

test('all art is valid, in its place and of one size', () => {
  for (const { id, art } of symbols) {
    expect(artSchema.safeParse(art).error, id).toBeUndefined();
    const drawn = boxAround(pointsOf(id));
    expect(Math.max(widthOf(art.box), heightOf(art.box)), id).toBeCloseTo(ART_SIZE);
    expect(Math.abs(Math.max(widthOf(drawn), heightOf(drawn)) - ART_SIZE), id).toBeLessThan(3);
    // A painted place stands on the foot of its box, however wide it is.
    const y = id.startsWith('picture:') ? (ART_SIZE - heightOf(drawn)) / 2 : 0;
    expect(distance(centreOf(drawn), { x: 0, y }), id).toBeLessThan(0.5);
  }
});

test('game-icons are credited, and our own drawings are not', () => {
  const ours = /^(repute:|corpse:|suit:|picture:|ink:|city|road|ring)/;
  for (const { id, art } of symbols) expect(art.credit, id).toBe(ours.test(id) ? undefined : 'game-icons');
});

test.each(RANKS)('border %s is a ring whose inside is clear', (rank) => {
  const radii = pointsOf(`repute:${rank}`).map((point) => distance(point, { x: 0, y: 0 }));
  expect(Math.min(...radii)).toBeGreaterThan(36.95);
  expect(Math.max(...radii)).toBeLessThan(50.05);
});

test("the city's gate is clear for the victor's Aspect", () => {
  expect(Math.min(...pointsOf('city').map((point) => distance(point, { x: 0, y: 14 })))).toBeGreaterThan(20);
});

test.each(['corpse:croen', 'corpse:iho'])('%s lies down', (id) => {
  expect(heightOf(builtInSymbol(id).art.box)).toBeLessThan(0.7 * ART_SIZE);
});
