import { expect, test } from 'vitest';
import { ADA, BRAM, CLEO, DOV, inABind, slaughter, Wake } from '../../../fixtures/wake.ts';

const rich = (options = {}, players = 3) => new Wake({ players }).begin(options).set({ kick: 100 });
const propose = (spend) => ({ type: 'propose', target: ADA, spend });
const barOn = (wake, spend) => wake.refusal(BRAM, propose(spend));
const peons = (ranks, promote = []) => ({ use: 'peons', ranks, promote });
const NONE = [0, 0, 0, 0, 0];
const draw = (wake) => wake.signal('point').roll(10, 10).split();
const attempt = (wake) => wake.act({ type: 'escape', traits: ['style'] });

test('a spend needs more than half of the Antagonists, and the Protagonist has no say', () => {
  const wake = rich({}, 5).play(BRAM, propose({ use: 'corner' }));
  expect(wake.view.vote).toMatchObject({
    needed: 3,
    ayes: [BRAM],
    question: 'Spend 10 of Pale Heron’s Kick to bar their flight for 5 Waves?',
  });
  expect(wake.refusal(ADA, { type: 'vote', aye: false })).toContain('That is for Cleo, Dov and Eir.');
  expect(wake.refusal(null, { type: 'show-hands', ayes: [ADA, BRAM, CLEO] })).toContain('no say');
  wake.play(CLEO, { type: 'vote', aye: false }).play(DOV, { type: 'vote', aye: false });
  expect([wake.stage, wake.pc().kick]).toEqual(['scene', 100]);
  expect(barOn(wake.set({ kick: 9 }), { use: 'corner' })).toBe('That takes 10 Kick, and Pale Heron has 9.');
});

test('Peons cost their Rank, stop at 5, follow the PC, and never block the Boss', () => {
  const wake = rich().kick(peons([0, 0, 0, 1, 1]));
  const [r4, r5] = wake.pc().pursuers;
  expect(barOn(wake, peons(NONE, [r5]))).toContain('stop at Rank 5');
  expect(barOn(wake, peons(NONE, [r4, r4]))).toContain('stop at Rank 5');
  expect(wake.kick(peons(NONE, [r4])).pc().kick).toBe(90);
  expect(wake.seek().may.signal['bring-it-on'].value).toMatchObject({
    sure: [wake.boss().id],
    choice: [r4, r5],
    least: 0,
  });
  expect(slaughter(wake).pc().pursuers).toEqual([r4, r5]);

  wake.act({ type: 'end-scene' }).act({ type: 'begin-scene' });
  expect(wake.refusal(BRAM, { type: 'ambush' })).toContain('never in a Snippet');
  wake.scene().set({ fuel: 2 }).play(BRAM, { type: 'ambush' });
  expect(wake.may.burn).toEqual({ most: 2 });
  expect(slaughter(wake).pc().pursuers).toEqual([]);
});

test('newcomers may join a Wave until it is rolled', () => {
  const wake = rich().seek().signal('bring-it-on').kick({ use: 'sub-boss', name: 'Tin Baron' });
  wake.play(BRAM, { type: 'send', foes: wake.pc().pursuers });
  expect(wake.view.roll[1].label).toBe('Brass Abbot 0 and Tin Baron');
});

test('a Boss is healed once in an encounter, and each point of trait adds 2 to Maximum Karma', () => {
  const wake = rich().seek().signal('point').roll(15, 5).split();
  const foe = wake.boss().id;
  expect(barOn(wake, { use: 'heal', foe, karma: 11 })).toContain('only 10 Karma');
  expect(barOn(wake.kick({ use: 'heal', foe, karma: 4 }), { use: 'heal', foe, karma: 1 })).toContain('only once');
  expect(barOn(wake, { use: 'strengthen', foe, trait: 'luck', points: 3 })).toContain('No trait passes 5');
  wake.kick({ use: 'strengthen', foe, trait: 'luck', points: 2 });
  expect([wake.boss().karma, wake.boss().maxKarma, wake.pc().kick]).toEqual([6, 28, 86]);
  expect(barOn(wake.act({ type: 'flee' }).seek(), { use: 'heal', foe, karma: 1 })).toBeUndefined();
});

test('a deprivation lasts five Waves across encounters, of at most three traits, and leaves maximum Fuel alone', () => {
  const wake = rich().set({ name: 7 });
  for (const trait of ['name', 'weapon', 'luck']) wake.kick({ use: 'deprive', trait });
  expect(barOn(wake, { use: 'deprive', trait: 'grudge' })).toContain('at most 3 traits');
  expect(wake.refusal(ADA, { type: 'oppose', traits: ['luck'], foes: [], theirTraits: ['luck'] })).toContain(
    'deprived of Luck',
  );
  const sizes = [1, 2, 3, 4, 5].map(() => draw(wake.seek()).act({ type: 'flee' }).pc().pool.length);
  expect([sizes, wake.pc().maxFuel, wake.pc().kick]).toEqual([[2, 2, 2, 2, 6], 30, 85]);
});

test('Can’t Run, Can’t Hide stops flight by choice for five Waves', () => {
  const wake = draw(rich().seek()).kick({ use: 'corner' });
  expect(wake.refusal(ADA, { type: 'flee' })).toContain('for 5 more Waves');
  expect(wake.refusal(BRAM, { type: 'call-time' })).toBeUndefined();
  expect([1, 2, 3, 4, 5].map(() => 'flee' in draw(wake).may)).toEqual([false, false, false, false, true]);
});

test('a Sub-Boss copies the PC, follows their gains and not their losses, and gives no Name', () => {
  const wake = rich().set({ name: 6, honour: 2, grudge: 3 }).kick({ use: 'sub-boss', name: 'Tin Baron' });
  wake.set({ style: 4, luck: 1 }).act({ type: 'face-pursuers' });
  const [{ scores, maxKarma, pool }] = wake.foes();
  expect([scores, maxKarma, pool.length]).toEqual([{ style: 4, weapon: 2, luck: 2, crime: 3 }, 22, 5]);
  expect(slaughter(wake).pc()).toMatchObject({ scores: { name: 6 }, pursuers: [], kick: 80 });
});

test('a failure is bought after the roll, and no Fluke or re-roll follows it', () => {
  const wake = attempt(inABind('history', { wellTold: true, kick: 60 }));
  expect(barOn(wake, { use: 'fail' })).toContain('Not now');
  expect(barOn(wake.roll(5, 5), { use: 'corner' })).toContain('only fail the roll');
  wake.kick({ use: 'fail' });
  expect([wake.stage, wake.pc().kick, wake.pc().scores.luck]).toEqual(['escape', 30, 2]);
  expect(attempt(wake).roll(6, 3).play(CLEO, { type: 'let-stand' }).pc().scores.luck).toBe(3);
  expect(barOn(rich().seek(), { use: 'fail' })).toContain('not part of a fight');
});

test('a PC is killed only after a failed Bind, and leaves 40 Kick to hand out', () => {
  expect(barOn(rich(), { use: 'kill' })).toContain('failed Bind');
  const wake = inABind('present', { kick: 50 }).act({ type: 'end-scene' }).kick({ use: 'kill' });
  expect(wake.pc(ADA)).toMatchObject({ dead: true, kick: 0, bequest: 40 });
  wake.play(ADA, { type: 'bequeath', to: BRAM, kick: 15 });
  expect(wake.refusal(ADA, { type: 'bequeath', to: CLEO, kick: 26 })).toContain('from 1 to 25');
  wake.scene(CLEO).act({ type: 'end-scene' }).act({ type: 'end-turn' });
  expect([wake.turn, wake.pc().kick, wake.pc(ADA).role]).toEqual([BRAM, 15, 'antagonist']);
});

test('a roll waits for a dead PC’s player who could make up the price of failing it', () => {
  const wake = inABind('present', { kick: 50 }).act({ type: 'end-scene' }).kick({ use: 'kill' }).scene(BRAM);
  const win = () => wake.act({ type: 'oppose', traits: ['style'], foes: [], theirTraits: ['luck'] }).roll(6, 1);
  expect(win().stage).toBe('verdict');
  wake.play(ADA, { type: 'bequeath', to: BRAM, kick: 30 }).kick({ use: 'fail' });
  expect([wake.view.chronicle.at(-1).story, win().stage]).toEqual(['Iron Moth is thwarted.', 'scene']);
});

test('pursuers cannot keep a PC from the Boss by one ambush after another', () => {
  const ambush = { type: 'ambush' };
  const hire = peons([1, 0, 0, 0, 0]);
  const wake = rich().kick(hire).play(BRAM, ambush).act({ type: 'flee' });
  expect(wake.refusal(BRAM, ambush)).toContain('already been ambushed');
  expect(wake.kick(hire).play(BRAM, ambush).stage).toBe('encounter');
  expect(wake.act({ type: 'flee' }).scene().refusal(BRAM, ambush)).toBeUndefined();
});
