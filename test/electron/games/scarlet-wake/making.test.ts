import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ADA, BRAM, CLEO, Wake, WORDS } from '../../../fixtures/wake.ts';

const SCORES = { style: 3, weapon: 3, luck: 3, crime: 3 };
const boss = (fields = {}) => ({
  type: 'make-boss',
  place: 1,
  name: 'Brass Abbot',
  scores: SCORES,
  ranks: [1, 0, 0, 0, 0],
  ...fields,
});
const pc = (name, style, grudge = 1) => ({
  type: 'make-pc',
  name,
  scores: { style, weapon: 1, luck: 1, grudge },
  words: WORDS,
});

test('a PC spends exactly its points, and has a name of two words that nobody else has', () => {
  const wake = new Wake().play(ADA, pc('Pale Heron', 5));
  expect(wake.refusal(BRAM, pc('Iron Moth', 4))).toContain('add up to 8, not 7');
  expect(wake.refusal(BRAM, pc('Iron Moth', 5, 0))).toContain('A trait is at least 1');
  expect(wake.refusal(BRAM, pc(' Moth ', 5))).toContain('at least two words');
  expect(wake.refusal(BRAM, pc('pale heron', 5))).toContain('already called');
  expect(wake.refusal(ADA, pc('Pale Heron', 4, 2))).toBeUndefined();
});

test('play waits for every PC and List, and says what is lacking', () => {
  const wake = new Wake().play(null, { type: 'fill-lists' });
  expect(wake.view.mayNot['begin-evening']).toBe('Ada is not ready. The PC is not made.');
  wake.makePcs().play(BRAM, boss({ scores: { ...SCORES, luck: 5 }, ranks: [4, 3, 2, 0, 0] }));
  expect(wake.pc(BRAM).faults).toEqual(['Boss 1: 2 trait points too many.', '1 R4 Peon left to spend.']);
  wake.play(BRAM, { type: 'choose-method', method: 'flexible' });
  expect(wake.pc(BRAM).faults).toEqual(['2 trait points too many.', '4 Peon points left to spend.']);
  expect(wake.view.seats.map(({ awaited }) => awaited)).toEqual([false, true, false]);
});

test('a shared Boss is one Boss, at one place, never on every List, and a rigid sharer defines its traits', () => {
  const wake = new Wake().play(ADA, boss({ place: 3 })).play(BRAM, boss({ place: 3, name: 'Tin Baron' }));
  const { id } = wake.boss(3, ADA);
  wake.play(BRAM, { type: 'choose-method', method: 'flexible' }).play(BRAM, { type: 'share-boss', boss: id });
  expect(wake.view.bosses).toMatchObject([{ id, place: 3, lists: [ADA, BRAM] }]);
  expect(wake.refusal(CLEO, { type: 'share-boss', boss: id })).toContain('No Boss can be on every List');
  expect(wake.refusal(BRAM, boss({ place: 3, scores: { ...SCORES, luck: 4 } }))).toContain('rigid method');
  expect(wake.play(BRAM, boss({ place: 3, ranks: [0, 9, 0, 0, 0] })).boss(3, ADA).ranks).toEqual([0, 9, 0, 0, 0]);
  expect(wake.play(ADA, { type: 'drop-boss', place: 3 }).view.bosses).toMatchObject([{ id, lists: [BRAM] }]);
});

test.each([3, 4, 5, 6])('filling the Lists of %i gives everyone a legal one with two shared Bosses', (players) => {
  const { view } = new Wake({ players }).makePcs().play(null, { type: 'fill-lists' });
  for (const [seat, { faults }] of view.seats.entries()) {
    expect(faults).toEqual([]);
    expect(view.bosses.filter(({ lists }) => lists.length > 1 && lists.includes(seat))).toHaveLength(2);
  }
  expect(new Set(view.bosses.map(({ name }) => name)).size).toBe(4 * players);
});

test('filling a List keeps its shared Boss and its names, and is legal by either method', () => {
  const ranks = fc.array(fc.nat(10), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom('rigid', 'flexible'), ranks, (method, shared) => {
      const wake = new Wake().makePcs().play(ADA, boss({ ranks: shared }));
      wake.play(BRAM, { type: 'choose-method', method }).play(BRAM, boss({ place: 4, name: 'Tin Baron' }));
      wake.play(BRAM, { type: 'share-boss', boss: wake.boss(1, ADA).id }).play(BRAM, { type: 'fill-list' });
      expect([wake.pc(BRAM).faults, wake.boss(1, BRAM).ranks, wake.boss(4, BRAM).name]).toEqual([
        [],
        shared,
        'Tin Baron',
      ]);
    }),
    { seed: 6, numRuns: 25 },
  );
});

test('a List is not filled around a shared Boss that cannot fit', () => {
  const wake = new Wake().play(ADA, boss({ ranks: [11, 0, 0, 0, 0] }));
  wake.play(BRAM, { type: 'share-boss', boss: wake.boss(1, ADA).id });
  expect(wake.refusal(BRAM, { type: 'fill-list' })).toContain('1 R1 Peon too many');
});

test('a cameo is known by its name', () => {
  const wake = new Wake({ cameos: [{ name: 'Brass Abbot', from: 'Last winter', scores: SCORES }] });
  expect(wake.play(ADA, boss()).boss(1, ADA).cameo).toBe('Last winter');
});

test('filling only the gaps makes the missing Bosses, and leaves a List that is short as it was built', () => {
  const wake = new Wake().makePcs().play(ADA, boss({ scores: { ...SCORES, luck: 1 } }));
  const built = wake.boss(1, ADA);
  const { bosses } = wake.play(ADA, { type: 'fill-list', gapsOnly: true }).view;
  expect([wake.boss(1, ADA), wake.pc(ADA).faults]).toEqual([built, ['Boss 1: 2 trait points left to spend.']]);
  expect(wake.refusal(ADA, { type: 'fill-list', gapsOnly: true })).toBeUndefined();
  expect(bosses).toHaveLength(5);
});
