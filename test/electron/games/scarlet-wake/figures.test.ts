import { expect, test } from 'vitest';
import { poolWords } from '../../../../shared/games/scarlet-wake/dice.ts';
import { budgetOf } from '../../../../shared/games/scarlet-wake/lists.ts';
import { ADA, BRAM, CLEO, DOV, slaughter, Wake } from '../../../fixtures/wake.ts';

const STRONG = { style: 5, weapon: 5, luck: 5, grudge: 5 };

test.each([
  [4, 'd6'],
  [16, 'd8 + d12'],
  [24, 'd6 + 2d12'],
])('burning %i Fuel gives %s', (fuel, dice) => {
  const wake = new Wake().begin().set({ ...STRONG, fuel: 25 });
  wake.seek().act({ type: 'burn', fuel });
  expect(poolWords(wake.pc().pool.filter(({ source }) => source === 'fire'))).toBe(dice);
  expect(wake.pc()).toMatchObject({ fuel: 25 - fuel, maxFuel: 40 });
});

test('Name 3 kills a Boss of Name 4, for Name 5 and 2 permanent Fire', () => {
  const wake = new Wake({ players: 5 }).begin({ sharers: [BRAM, CLEO, DOV] }).set({ name: 3 });
  wake.seek().signal('bring-it-on').terms(1).roll(9, 8, 8, 8);
  wake.act({ type: 'deal', shares: [{ seat: BRAM, fuel: 1 }] });
  slaughter(wake);
  expect(poolWords(wake.pc().pool.filter(({ source }) => source === 'name'))).toBe('d6 + d12');
  expect(wake.pc()).toMatchObject({ scores: { name: 7 }, maxFuel: 30 });
  expect(wake.view.chronicle.at(-1).play).toBe('Pale Heron’s Name rises to 5 with 2 permanent Fire.');
});

test.each([
  ['two', [BRAM], [2, 2, 0, 0]],
  ['three', [BRAM, CLEO], [1, 1, 1, 0]],
])('Name 3 is shared among %s', (_, allies, names) => {
  const wake = new Wake({ players: 4 }).begin({ sharers: [BRAM, CLEO] }).set({ honour: 1 });
  wake.seek().signal('bring-it-on').terms().roll(9, 9, 9);
  for (const to of allies) wake.act({ type: 'offer-cooperation', to }).play(to, { type: 'answer-offer', accept: true });
  if (wake.stage === 'contest') wake.roll(24, 24, 4);
  slaughter(wake);
  expect(wake.view.seats.map(({ scores }) => scores.name)).toEqual(names);
});

function bossOf(place, sharers, scores, ranks) {
  const wake = new Wake({ players: 5 });
  wake.play(ADA, { type: 'make-boss', place, name: 'Brass Abbot', scores, ranks });
  for (const seat of sharers) wake.play(seat, { type: 'share-boss', boss: wake.boss(place, ADA).id });
  return wake.boss(place, ADA);
}

test('a Boss of Name 3 with 3, 4, 4 and 5', () => {
  const boss = bossOf(3, [BRAM, CLEO], { style: 3, weapon: 4, luck: 4, crime: 5 }, [0, 6, 0, 0, 2]);
  expect([poolWords(boss.pool), boss.maxKarma]).toEqual(['2d8 + 2d10 + d12', 32]);
});

test('a Boss of Name 4 with 2, 3, 5 and 5, twenty R2 and ten R3', () => {
  const boss = bossOf(5, [BRAM, CLEO, DOV], { style: 2, weapon: 3, luck: 5, crime: 5 }, [0, 20, 10, 0, 0]);
  expect([poolWords(boss.pool), boss.maxKarma]).toEqual(['d6 + d8 + d10 + 2d12', 30]);
  expect(budgetOf([boss])).toMatchObject({ traitPoints: 65, peonPoints: 80 });
});

test('trading Fuel for attack', () => {
  const wake = new Wake().begin({ ranks: [0, 0, 0, 0, 4] }).set(STRONG);
  const karma = () => 5 * wake.boss().fallen + wake.foes().reduce((total, foe) => total + foe.karma, 0);
  wake.seek().signal(2).roll(27, 34).split(20);
  expect([wake.pc().fuel, karma()]).toEqual([14, 7]);
  wake.signal(2).roll(32, 29).split();
  expect([wake.pc().fuel, karma()]).toEqual([14, 10]);
});

test('a race of five rolls', () => {
  const wake = new Wake()
    .begin({ sharers: [BRAM] })
    .set(STRONG)
    .set(STRONG, BRAM);
  wake.seek().signal('bring-it-on');
  wake.play(BRAM, { type: 'agree-terms', rolls: 5, traits: ['name', 'style', 'luck', 'grudge', 'honour'] });
  wake.roll(21, 30).roll(17, 23).roll(28, 27).roll(36, 23);
  expect(wake.view.contest.winners).toEqual([BRAM, BRAM, ADA, ADA]);
  wake.roll(25, 22);
  expect(wake.boss().holders).toEqual([ADA]);
  expect(wake.view.seats.slice(0, 2)).toMatchObject([
    { fuel: 15, kick: 15 },
    { fuel: 17, kick: 17, owes: { binds: 0 } },
  ]);
});

test.each([
  [2, 0],
  [3, 1],
])('at 24 of 26 Fuel, taking %i gives %i Binds', (taken, binds) => {
  const wake = new Wake().begin().set({ style: 5, weapon: 4, fuel: 24 });
  wake
    .seek()
    .signal('point')
    .roll(10, 10 + taken)
    .split();
  expect(wake.pc(ADA)).toMatchObject({ fuel: 26, maxFuel: 26, kick: 2, owes: { binds } });
});

test('the book’s example of play', () => {
  const scores = { [ADA]: { style: 2, weapon: 3, luck: 1, grudge: 2 } };
  const wake = new Wake().begin({ ranks: [0, 5, 2, 0, 0], scores });
  const dice = () => wake.view.roll.map(({ pool }) => poolWords(pool));
  expect(wake.view.scene).toMatchObject({ number: 2, kind: 'open' });
  wake.act({ type: 'cast', seat: BRAM, character: 'A young officer' });

  wake.seek().signal(3).send(2, 2, 3);
  expect(dice()).toEqual(['d4 + 2d6 + d8', '7d4']);
  wake.roll(15, 16).split(13);
  expect([wake.pc().fuel, wake.pc().kick, wake.boss().standing]).toEqual([3, 3, [0, 4, 2, 0, 0]]);

  wake.signal(4).send(3, 3, 2, 2).roll(17, 28).split();
  expect(wake.pc()).toMatchObject({ fuel: 14, maxFuel: 16, kick: 14 });

  wake.signal(3).send(3, 3, 2);
  wake.play(BRAM, { type: 'propose', target: ADA, spend: { use: 'deprive', trait: 'weapon' } });
  wake.play(CLEO, { type: 'vote', aye: true });
  expect([wake.pc().kick, dice()]).toEqual([9, ['d4 + 2d6', '8d4']]);
  wake.roll(10, 23).split();
  expect(wake.pc()).toMatchObject({ fuel: 16, kick: 11, owes: { binds: 1 } });

  wake.play(BRAM, { type: 'set-bind', captors: [0], traits: ['name', 'style', 'luck', 'crime'] });
  wake.act({ type: 'choose-telling', telling: 'present' });
  wake.act({ type: 'escape', traits: ['style', 'luck', 'grudge'] }).roll(13, 11);
  expect(wake.pc()).toMatchObject({ scores: { style: 3 }, fuel: 16, maxFuel: 18 });
  expect(wake.act({ type: 'end-scene' }).turn).toBe(BRAM);
});
