import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contoursOf } from '../../../shared/mural/contours.ts';
import {
  type Box,
  boxAround,
  centreOf,
  distance,
  encloses,
  grow,
  lerp,
  overlaps,
  type Point,
  transformBox,
  widthOf,
} from '../../../shared/mural/geometry.ts';
import { isOnHide } from '../../../shared/mural/ground/hide.ts';
import { layingOut, type Wish } from '../../../shared/mural/layout/free-spots.ts';
import { placeSite } from '../../../shared/mural/layout/place-site.ts';
import type { Fill, Mark } from '../../../shared/mural/marks.ts';
import { blankSnapshot, type Mural, muralFrom, type Site } from '../../../shared/mural/mural.ts';
import { packPoints } from '../../../shared/mural/samples.ts';
import { finish } from '../../../shared/work.ts';
import { dash, strokeThrough } from '../../fixtures/strokes.ts';

const CORPSE: Box = { minX: -50, minY: -22, maxX: 50, maxY: 22 };
const GLYPH: Box = { minX: -50, minY: -50, maxX: 50, maxY: 50 };

const facts = (slot: number, slots: number) => {
  return { id: `site${slot}`, name: '', slot, slots, scene: null, glyphs: [], tallies: [] };
};

function muralWith(slots: number, marks: Mark[] = []): Mural {
  const mural = muralFrom({ ...blankSnapshot(), marks });
  for (let slot = 0; slot < slots; slot++) mural.sites.set(`site${slot}`, placeSite(mural, facts(slot, slots)));
  return mural;
}

const siteOf = (mural: Mural, slot: number) => mural.sites.get(`site${slot}`) as Site;

function corpses(site: Site, count: number): Wish[] {
  return Array(count).fill({ site, point: { x: site.x, y: site.y + 260 }, box: CORPSE, scale: 0.56, inRows: true });
}

function glyph(site: Site): Wish {
  return { site, point: { x: site.x, y: site.y - 230 }, box: GLYPH, scale: 1, inRows: false };
}

const boxesOf = (mural: Mural, wishes: Wish[]) =>
  finish(layingOut(mural, wishes)).map(({ wish, at }) => transformBox(at, wish.box));

function fill(id: string, ...rings: Point[][]): Fill {
  return { ...dash(id), kind: 'fill', rings: rings.map(packPoints), opacity: 1 };
}

const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));
const EVERYWHERE = points([-99, -99], [2_500, -99], [2_500, 1_700], [-99, 1_700]);

/** Every outline, a unit at a time. */
function inkOf(mural: Mural): Point[] {
  return [...mural.marks.values()]
    .flatMap((mark) => contoursOf(mark, mural))
    .flatMap((ring) =>
      ring.flatMap((to, index) => {
        const from = ring.at(index - 1) ?? to;
        const length = Math.ceil(distance(from, to));
        return Array.from({ length }, (_, n) => ({
          x: lerp(from.x, to.x, n / length),
          y: lerp(from.y, to.y, n / length),
        }));
      }),
    );
}

function expectApartAndAtHome(mural: Mural, site: Site, boxes: Box[]) {
  for (const [index, box] of boxes.entries()) {
    expect(isOnHide(mural.sheet, box)).toBe(true);
    expect(boxes.slice(0, index).filter((other) => overlaps(box, other))).toEqual([]);
    const nearest = [...mural.sites.values()].sort((a, b) => distance(centreOf(box), a) - distance(centreOf(box), b));
    expect(nearest[0]).toBe(site);
  }
}

describe('marks near a site', () => {
  test('cover no ink and no other, on the hide, by their own site, the same way every time', () => {
    const point = fc.record({ x: fc.integer({ min: 0, max: 2_400 }), y: fc.integer({ min: 400, max: 1_560 }) });
    const line = fc.tuple(fc.array(point, { minLength: 1, maxLength: 4 }), fc.integer({ min: 1, max: 30 }));
    const lines = fc.array(line, { maxLength: 12, size: 'max' });
    const property = fc.property(lines, fc.integer({ min: 3, max: 5 }), fc.nat(4), (drawn, slots, slot) => {
      const strokes = drawn.map(([path, size], index) => strokeThrough(`s${index}`, path, { size }));
      const mural = muralWith(slots, strokes);
      const site = siteOf(mural, slot % slots);
      const wishes = [glyph(site), glyph(site), ...corpses(site, 20)];
      const boxes = boxesOf(mural, wishes);
      expectApartAndAtHome(mural, site, boxes);
      const isCovered = ({ x, y }: Point) => boxes.some((b) => x > b.minX && x < b.maxX && y > b.minY && y < b.maxY);
      expect(inkOf(mural).find(isCovered)).toBeUndefined();
      expect(boxesOf(muralWith(slots, strokes.toReversed()), wishes)).toEqual(boxes);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('twenty corpses at each of five sites keep their size, in rows', () => {
    const mural = muralWith(5);
    for (const site of mural.sites.values()) {
      const boxes = boxesOf(mural, corpses(site, 20));
      expectApartAndAtHome(mural, site, boxes);
      for (const box of boxes) expect(widthOf(box)).toBeCloseTo(56);
      expect(new Set(boxes.map(({ minX }) => minX)).size).toBeLessThanOrEqual(5);
      expect(new Set(boxes.map(({ minY }) => minY)).size).toBeLessThanOrEqual(7);
    }
  });

  const across = points([1_000, 630], [1_400, 630]);
  test.each<[string, Mark, boolean]>([
    ['a line', strokeThrough('m', across), true],
    ['a guide', { ...strokeThrough('m', across), show: 'guide' }, true],
    ['the inside of a fill', fill('m', points([1_100, 530], [1_300, 530], [1_300, 730], [1_100, 730])), true],
    ['a hidden line', { ...strokeThrough('m', across), show: 'hidden' }, false],
    ['a wash', strokeThrough('m', across, { kind: 'wash' }), false],
    ['a translucent fill', { ...fill('m', EVERYWHERE), opacity: 0.3 }, false],
    ['a long diagonal’s box', strokeThrough('m', points([200, 200], [2_200, 1_500])), false],
  ])('giving way to %s', (_, mark, givesWay) => {
    const mural = muralWith(3, [mark]);
    const wish = glyph(siteOf(mural, 1));
    const moved = distance(centreOf(boxesOf(mural, [wish])[0] as Box), wish.point);
    expect(moved > 0).toBe(givesWay);
    expect(moved).toBeLessThan(170);
  });

  test('a hidden layer is no obstacle, unless it is the one that they land on', () => {
    const isMoved = (layer: string) => {
      const mural = muralWith(3, [{ ...strokeThrough('m', across), layer }]);
      mural.layers = mural.layers.map((each) => ({ ...each, hidden: true }));
      return finish(layingOut(mural, [glyph(siteOf(mural, 1))]))[0]?.at[5] !== 630;
    };
    expect([isMoved('ink'), isMoved('rules')]).toEqual([false, true]);
  });

  test.each([
    [80, 60],
    [30, 45],
  ])('with one bare hole %i wide, a glyph shrinks to %i and takes it', (side, size) => {
    const hole = points([1_300, 400], [1_300, 400 + side], [1_300 + side, 400 + side], [1_300 + side, 400]);
    const mural = muralWith(3, [fill('m', EVERYWHERE, hole)]);
    const [box] = boxesOf(mural, [glyph(siteOf(mural, 1))]) as [Box];
    expect(widthOf(box)).toBeCloseTo(size);
    expect(side > size ? encloses(boxAround(hole), box) : encloses(grow(box, 8), boxAround(hole))).toBe(true);
  });

  test('on a hide that is all ink they still keep off each other', () => {
    const mural = muralWith(5, [fill('m', EVERYWHERE)]);
    expectApartAndAtHome(mural, siteOf(mural, 2), boxesOf(mural, corpses(siteOf(mural, 2), 20)));
  });

  test.each([
    ['squeezed between its neighbours', { x: 1_200, y: 860 }],
    ['dragged far off the hide', { x: -5_000, y: 9_000 }],
  ])('a site %s still gets them on the hide', (_, point) => {
    const site = { id: 'own', ...point };
    const sites = [site, { id: 'left', x: 1_195, y: 860 }, { id: 'right', x: 1_205, y: 860 }];
    const mural = muralFrom({ ...blankSnapshot(), sites });
    const [first, second] = boxesOf(mural, corpses(site, 2)) as [Box, Box];
    expect([isOnHide(mural.sheet, first), isOnHide(mural.sheet, second)]).toEqual([true, true]);
    expect(overlaps(first, second)).toBe(false);
  });
});

describe('sites', () => {
  test.each([3, 4, 5])('%i stand evenly across the hide, clear of its edge', (slots) => {
    const mural = muralWith(slots);
    const sites = [...mural.sites.values()];
    for (const [slot, site] of sites.entries()) {
      expect(isOnHide(mural.sheet, grow(boxAround([site]), 170))).toBe(true);
      expect(site).toMatchObject({ x: expect.closeTo(1_200 + ((slot - (slots - 1) / 2) * 2_100) / slots, -1), y: 860 });
    }
  });

  test('a slot taken by a moved site gives the nearest free x', () => {
    const mural = muralFrom({ ...blankSnapshot(), sites: [{ id: 'moved', x: 1_250, y: 700 }] });
    expect(placeSite(mural, facts(1, 3))).toMatchObject({ x: 950, y: 860 });
  });

  test('they stay on a hide that was cut short', () => {
    const mural = muralFrom({ ...blankSnapshot(), sheet: { minX: 0, minY: 0, maxX: 1_400, maxY: 900 } });
    expect(isOnHide(mural.sheet, grow(boxAround([placeSite(mural, facts(4, 5))]), 100))).toBe(true);
  });
});
