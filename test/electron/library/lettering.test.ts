import fc from 'fast-check';
import { expect, test } from 'vitest';
import { letter } from '../../../electron/library/lettering.ts';
import { boundsOf } from '../../../electron/library/outlines.ts';
import { ART_SIZE, artSchema, type Lettering } from '../../../shared/mural/art.ts';
import { widthOf } from '../../../shared/mural/geometry.ts';

const FACES = ['title', 'caption', 'story', 'italic'] as const;
const set = (text: string, more: Partial<Lettering> = {}) => letter({ text, face: 'story', align: 'left', ...more });
const width = (text: string, more = {}) => widthOf(set(text, more).art.box);

test.each(FACES)('the %s face has Latin, Greek, Cyrillic and Vietnamese', (face) => {
  expect(set('Éowyn Łódź Søren Αθήνα ἀρχή Москва Қазақ Việt “—”', { face }).missing).toEqual([]);
});

test('a word that Cinzel cannot set is all in Alegreya', () => {
  expect(set('Việt', { face: 'caption' }).art).toEqual(set('Việt').art);
  expect(set('Viet', { face: 'caption' }).art).not.toEqual(set('Viet').art);
});

test('pairs are kerned', () => {
  expect(width('AVAVAV')).toBeLessThan(width('AAAVVV') - 10);
});

test('text looks the same however it was typed or pasted', () => {
  expect(set('\ufeffE\u0301o\u00adwyn\r\nof\tSalt').art.id).toBe(set('Éowyn\nof Salt').art.id);
});

test('the origin is on the first baseline, at the point of alignment', () => {
  const [left, centre, right] = ['left', 'centre', 'right'].map((align) => set('HHH', { align }).art.box);
  for (const edge of [left.minX, centre.minX + centre.maxX, right.maxX, left.maxY])
    expect(Math.abs(edge)).toBeLessThan(6);
  expect(boundsOf(set('HHH').art.shapes).maxX).toBeCloseTo(left.maxX, 0);
});

test('lines wrap between words, and a long word is cut', () => {
  expect(set('salt and ash and bone', { wrap: 5 }).art).toEqual(set('salt and ash\nand bone').art);
  expect(set('a mmmmmmm b', { wrap: 4.5 }).art).toEqual(set('a\nmmmmm\nmm b').art);
});

test('what no font has is named once and drawn as a box', () => {
  const { missing, art } = set('狼狼👍🏽');
  expect(missing).toEqual(['狼', '👍🏽']);
  expect(art).toEqual(set('字字字').art);
  expect(widthOf(art.box)).toBeGreaterThan(ART_SIZE);
});

test.each([' ', '\n\n', '\u200b', 'W'.repeat(2_000)])('text %# makes art that can be stored', (text) => {
  const { art } = set(text);
  expect(artSchema.parse(JSON.parse(JSON.stringify(art)))).toEqual(art);
});

test('any text wraps within its width and loses no character', () => {
  const text = fc.string({ unit: fc.constantFrom(...'  Wamé-\nЖ狼\u0301\u00a0'), minLength: 1, maxLength: 60 });
  const glyphs = ({ art }) => art.shapes.flatMap(({ d }) => d.match(/M/g)).length;
  fc.assert(
    fc.property(text, fc.constantFrom(...FACES), fc.integer({ min: 2, max: 9 }), (text, face, wrap) => {
      const wrapped = set(text, { face, wrap });
      expect(wrapped.art.box.maxX).toBeLessThan((wrap + 0.3) * ART_SIZE);
      expect(glyphs(wrapped)).toBe(glyphs(set(text, { face })));
    }),
    { seed: 7, numRuns: 100 },
  );
});
