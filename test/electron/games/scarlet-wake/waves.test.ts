import { expect, test } from 'vitest';
import { ADA, BRAM, slaughter, Wake } from '../../../fixtures/wake.ts';

const guarded = (ranks = [2, 0, 2, 0, 0]) => new Wake().begin({ ranks });
const barOn = (wake, signal) => wake.refusal(wake.turn, { type: 'signal', signal });

test('a List is taken in order', () => {
  const wake = guarded();
  expect(wake.refusal(ADA, { type: 'seek', boss: wake.boss(2).id })).toContain('Brass Abbot 0 comes first');
  expect(wake.refusal(BRAM, { type: 'seek', boss: wake.boss(1).id })).toContain('That is for Ada.');
});

test('the Protagonist says how many Peons, and the Antagonists say which', () => {
  const wake = guarded().seek();
  expect(wake.refusal(ADA, { type: 'signal', signal: 'fingers', fingers: 5 })).toContain('4 Peons can come');
  const [first] = wake.signal(2).view.may.send.choice;
  expect(wake.refusal(ADA, { type: 'send', foes: [first] })).toContain('That is for Bram and Cleo.');
  expect(wake.refusal(BRAM, { type: 'send', foes: [first] })).toContain('calls for 2 Peons, not 1');
  expect(wake.refusal(BRAM, { type: 'send', foes: [first, wake.boss().id] })).toContain('cannot be sent');
});

test('real dice are held to what their pools can give, and the app’s dice show their faces', () => {
  const wake = guarded().seek().signal(1).send(3);
  expect(wake.refusal(ADA, { type: 'roll', totals: [25, 5] })).toContain('4d6, which gives 4 to 24, not 25');
  expect(wake.refusal(ADA, { type: 'roll', totals: [10, 2] })).toContain('3d4, which gives 3 to 12, not 2');
  expect(wake.refusal(ADA, { type: 'roll', totals: [10] })).toContain('needs 2 totals');
  const { throws } = wake.act({ type: 'roll' }).view.rolled;
  expect(throws.map(({ faces }) => faces.reduce((a, b) => a + b))).toEqual(throws.map(({ total }) => total));
  expect([throws.map(({ faces }) => faces.length), wake.step.revealed]).toEqual([[4, 3], true]);
});

test('a wounded Peon keeps its Karma and sits out one Wave, unless it is the last', () => {
  const wake = guarded([0, 0, 2, 0, 0]).seek().signal(1).roll(10, 8).split();
  const [wounded] = wake.foes().filter(({ sitsOut }) => sitsOut);
  expect([wounded.karma, wake.may.signal.fingers.value.most]).toEqual([2, 1]);
  expect(wake.signal('bring-it-on').view.encounter.wave.foes).not.toContain(wounded.id);
  wake.roll(11, 8).split();
  expect(wake.foes([wounded.id])).toMatchObject([{ karma: 2, sitsOut: false }]);

  const last = guarded([0, 0, 1, 0, 0]).seek().signal(1).roll(9, 8).split();
  expect(last.signal(1).stage).toBe('wave');
});

test('a split is held to the roll and the Wave, and one that ends in a Bind deals nothing', () => {
  const wake = guarded().set({ fuel: 10 }).seek().signal(2).send(3, 3).roll(10, 12);
  const [{ id: foe }] = wake.may.split.foes;
  const split = (defence, karma, at = foe) => ({ type: 'split', parts: [{ defence, blows: [{ foe: at, karma }] }] });
  expect(wake.refusal(ADA, split(11, 0))).toContain('at most 10 defence');
  expect(wake.refusal(ADA, split(8, 3))).toContain('leaves 2 attack');
  expect(wake.refusal(ADA, split(7, 3, wake.boss().id))).toContain('opponents in this Wave');
  wake.act(split(5, 3));
  expect([wake.pc().fuel, wake.pc().kick, wake.boss().fallen, wake.stage]).toEqual([16, 6, 0, 'turn']);
});

test('Fire is burnt evenly, before the first Wave, and ends with the last Peon', () => {
  const wake = guarded([2, 0, 0, 0, 0]).set({ fuel: 9 }).seek();
  expect(wake.refusal(ADA, { type: 'burn', fuel: 3 })).toContain('even amount of Fuel, from 2 to 8');
  wake.act({ type: 'burn', fuel: 6 });
  expect(barOn(wake, 'point')).toContain('burnt Fuel');
  wake.signal(1).roll(9, 1).split();
  expect(wake.pc()).toMatchObject({ fire: 3, mayNot: { burn: expect.stringContaining('before the first Wave') } });
  wake.signal(1).roll(9, 1).split();
  expect([wake.stage, wake.pc().fire, wake.pc().peonsSlain]).toEqual(['scene', 0, 2]);
});

test('a Boss pointed at stops 1 short of its Maximum Karma, and keeps its wounds', () => {
  const wake = guarded().seek();
  for (let wave = 0; wave < 3; wave++) wake.signal('point').roll(24, 5).split();
  wake.act({ type: 'flee' });
  expect(wake.boss()).toMatchObject({ karma: 23, fate: null });
  expect(barOn(wake.seek(), 'all-at-once')).toContain('unwounded Boss');
});

test('a kill is the scene’s one event, and its killer owes a Snippet', () => {
  const wake = slaughter(guarded([0, 0, 0, 0, 0]).seek());
  expect(wake.boss()).toMatchObject({ karma: 24, fate: { how: 'killed', by: [ADA] } });
  expect(wake.pc().mayNot['seek-weapon']).toContain('one event');
  expect(barOn(wake.seek(2), 'bring-it-on')).toContain('one event');
  wake.act({ type: 'flee' }).act({ type: 'end-scene' });
  expect([wake.may['begin-scene'], wake.pc().mayNot['end-turn']]).toEqual([
    { kind: 'snippet' },
    expect.stringContaining('Snippet'),
  ]);
});

test('all at once doubles the Name when everyone is dead', () => {
  const wake = guarded([2, 0, 0, 0, 0]).seek().signal('all-at-once');
  expect(wake.view.encounter.wave.foes).toHaveLength(3);
  wake.roll(24, 7).split();
  expect([wake.boss().fallen, wake.stage, barOn(wake, 'bring-it-on')]).toEqual([
    2,
    'encounter',
    expect.stringContaining('all at once'),
  ]);
  expect(slaughter(wake, 'all-at-once').pc().scores.name).toBe(2);
});

test.each([
  ['flight', (wake) => wake.roll(20, 20).split().act({ type: 'flee' })],
  ['the end of the scene', (wake) => wake.roll(20, 20).split().play(BRAM, { type: 'call-time' })],
  ['a Bind', (wake) => wake.roll(6, 40).split()],
])('all at once fails on %s, and loses Name and permanent Fire', (_, fail) => {
  const wake = guarded().set({ name: 7, fuel: 25 }).seek().signal('all-at-once');
  expect(fail(wake).pc(ADA)).toMatchObject({ scores: { name: 0 }, fuel: 16, maxFuel: 16 });
});

test('killing the Boss all at once gives no Name while a Peon stands', () => {
  const wake = guarded([1, 0, 0, 0, 0]).set({ style: 5, weapon: 5, luck: 5 }).seek().signal('all-at-once').roll(40, 6);
  wake.act({ type: 'split', parts: [{ defence: 6, blows: [{ foe: wake.boss().id, karma: 24 }] }] });
  expect([wake.boss().fate.how, wake.stage, wake.pc().scores.name]).toEqual(['killed', 'encounter', 0]);
  expect(slaughter(wake, 'all-at-once').pc().scores.name).toBe(2);
});

test('stepping back is free, but Fuel once burnt cannot be shed without a Wave', () => {
  const wake = guarded().set({ fuel: 16 }).seek().act({ type: 'flee' }).seek().act({ type: 'burn', fuel: 16 });
  expect(wake.refusal(ADA, { type: 'flee' })).toContain('at least one Wave');
  expect(wake.signal(1).send(3).roll(9, 9).split().act({ type: 'flee' }).stage).toBe('scene');
});

test('a quick Wave leaves the game as its signal, the sending of the strongest and the roll would', () => {
  const sought = () => new Wake().begin({ ranks: [2, 1, 1, 0, 0] }).seek();
  const quick = sought().play(null, { type: 'quick-wave', signal: 'fingers', fingers: 2 });
  expect(quick.state).toEqual(sought().signal(2).send(3, 2).play(null, { type: 'roll' }).state);
  expect([quick.stage, quick.step.revealed]).toEqual(['split', true]);
  const all = sought().play(null, { type: 'quick-wave', signal: 'fingers', fingers: 9 });
  expect(all.view.encounter.wave.foes).toHaveLength(4);
});
