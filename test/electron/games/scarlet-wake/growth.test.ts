import { describe, expect, test } from 'vitest';
import { poolWords } from '../../../../shared/games/scarlet-wake/dice.ts';
import { ADA, BRAM, CLEO, inABind, slaughter, Wake } from '../../../fixtures/wake.ts';

const attempt = (wake) => wake.act({ type: 'escape', traits: ['style', 'luck', 'grudge'] });
const rolls = (wake, ...pairs) => pairs.reduce((sofar, pair) => sofar.roll(...pair), wake);
const [WIN, LOSS, EVEN, ODD] = [
  [6, 4],
  [4, 6],
  [6, 6],
  [5, 5],
];

describe('a Bind', () => {
  test('is the next scene, even in the next turn, and comes before a Snippet', () => {
    const wake = new Wake().begin().scene().set({ fuel: 16 });
    wake.seek().signal('point').roll(4, 20).split();
    expect([wake.turn, wake.pc(ADA).owes.binds]).toEqual([BRAM, 1]);
    wake.scene(CLEO).act({ type: 'end-scene' }).act({ type: 'end-turn' });
    expect(wake.refusal(ADA, { type: 'begin-scene' })).toContain('in a Bind');
    expect(wake.refusal(ADA, { type: 'end-turn' })).toContain('in a Bind');
    expect(wake.view.seats.map(({ awaited }) => awaited)).toEqual([false, true, true]);
  });

  test('must be escapable, and the PC keeps a die', () => {
    const wake = new Wake().begin({ ranks: [0, 0, 0, 0, 6] });
    wake.seek().signal('bring-it-on').roll(4, 60).split();
    expect(wake.refusal(BRAM, { type: 'set-bind', captors: [1, 2, 3, 4, 5], traits: [] })).toContain('escapable');
    expect(inABind().refusal(ADA, { type: 'escape', traits: ['honour'] })).toContain('at least one die');
  });

  test('names its captors with their number', () => {
    const wake = new Wake().begin({ ranks: [0, 3, 0, 0, 0] }).set({ fuel: 16 });
    wake.seek().signal('bring-it-on').roll(4, 20).split();
    wake.play(BRAM, { type: 'set-bind', captors: [0, 1, 2], traits: ['luck'] });
    expect(wake.view.chronicle.at(-1).play).toContain('opposed by Brass Abbot 0 and 2 R2 Peons');
    wake.act({ type: 'choose-telling', telling: 'present' });
    expect(attempt(wake).view.roll[1].label).toBe('Brass Abbot 0 and 2 R2 Peons');
  });

  test('does not call a second tie by the first one’s parity', () => {
    const { chronicle } = rolls(attempt(inABind()), EVEN, ODD).view;
    expect(chronicle.at(-1).play).toBe('A tie brings a Fluke Roll. The first tie was even, so a win gains 1 more.');
  });

  test('allows three rolls, and then has consequences', () => {
    const wake = inABind();
    const stages = [1, 2, 3].map(() => attempt(wake).roll(...LOSS).stage);
    expect(stages).toEqual(['escape', 'escape', 'consequences']);
    expect(wake.play(BRAM, { type: 'tell-consequences' }).pc(ADA)).toMatchObject({ scores: { style: 2 }, fuel: 16 });
  });

  test('told well from History re-rolls each failure once, outside the three, and grows Luck', () => {
    const wake = inABind('history', { wellTold: true });
    rolls(attempt(wake), LOSS, LOSS);
    rolls(attempt(wake), EVEN, LOSS, LOSS);
    expect([wake.stage, wake.view.bind.tries]).toEqual(['escape', 2]);
    expect(rolls(attempt(wake), LOSS, WIN).pc().scores).toMatchObject({ style: 2, luck: 3 });
    expect(rolls(attempt(inABind('history')), LOSS).stage).toBe('escape');
  });

  test.each([
    [[EVEN, WIN], 4],
    [[EVEN, LOSS], 2],
    [[ODD, WIN], 3],
    [[ODD, LOSS], 1],
    [[EVEN, ODD, WIN], 4],
  ])('with the Fluke Roll %j leaves Style at %i', (thrown, style) => {
    const pc = rolls(attempt(inABind()), ...thrown).pc();
    expect([pc.scores.style, pc.fuel, pc.owes.binds]).toEqual([style, Math.min(16, pc.maxFuel), 0]);
  });
});

describe('a new Weapon', () => {
  const quest = (way, score = 4) => ({
    type: 'seek-weapon',
    weapon: 'A harpoon',
    score,
    way,
    traits: ['style', 'luck'],
    theirTraits: ['crime'],
  });

  test('is better than the old one', () => {
    expect(new Wake().begin().refusal(ADA, quest('bargain', 2))).toContain('higher score');
  });

  test('is won in a fight with no burnt Fire', () => {
    const wake = new Wake().begin().set({ fuel: 4 }).act(quest('fight'));
    expect(wake.foes().map(({ pool, maxKarma }) => [poolWords(pool), maxKarma])).toEqual([['4d10', 32]]);
    expect(wake.refusal(ADA, { type: 'burn', fuel: 2 })).toContain('without burning');
    expect(slaughter(wake).pc()).toMatchObject({
      scores: { weapon: 4, name: 0 },
      words: { weapon: 'A harpoon' },
      owes: { snippets: 0 },
    });
  });

  test.each([
    ['bargain', 'd10', [WIN], 4],
    ['training', '2d10', [LOSS], 2],
    ['training', '2d10', [EVEN, WIN], 5],
    ['bargain', 'd10', [ODD, LOSS], 1],
  ])('by %s is rolled against %s', (way, dice, thrown, weapon) => {
    const wake = new Wake().begin().act(quest(way));
    expect(wake.view.roll.map(({ pool }) => poolWords(pool))).toEqual(['2d6', dice]);
    expect(rolls(wake, ...thrown).pc()).toMatchObject({
      scores: { weapon },
      mayNot: { reveal: expect.stringContaining('one event') },
    });
  });
});

describe('a Dilemma', () => {
  const dilemma = (wake) => ({ type: 'face-dilemma', boss: wake.boss().id });
  const faced = (wake = new Wake().begin()) => wake.act(dilemma(wake));

  test('needs no Peons left and the right to the kill, and comes once a Boss in a turn', () => {
    const [guarded, shared] = [new Wake().begin({ ranks: [1, 0, 0, 0, 0] }), new Wake().begin({ sharers: [BRAM] })];
    expect(guarded.refusal(ADA, dilemma(guarded))).toContain('no Peons left');
    expect(shared.refusal(ADA, dilemma(shared))).toContain('Win the contest first');
    const again = faced()
      .roll(...WIN)
      .scene();
    expect(again.refusal(ADA, dilemma(again))).toContain('one Dilemma in a turn');
  });

  test('is Grudge against Luck, and one event with the kill', () => {
    const wake = faced();
    expect(wake.view.roll.map(({ pool }) => poolWords(pool))).toEqual(['d6', 'd8']);
    expect(slaughter(wake.roll(...WIN).seek()).pc().scores).toMatchObject({ grudge: 3, name: 1 });
  });

  test('lost, costs 1 Grudge in all and spills no Fuel, and the Honour may be given up', () => {
    const wake = rolls(faced(new Wake().begin().set({ fuel: 16 })), ODD, LOSS);
    expect(wake.pc()).toMatchObject({ scores: { grudge: 1, honour: 1 }, fuel: 16 });
    wake.act({ type: 'provoke' });
    expect([wake.stage, wake.pc().scores.honour, wake.may.burn]).toEqual(['encounter', 0, { most: 14 }]);
  });

  test.each([
    [[ADA, BRAM, CLEO], 1],
    [[ADA, BRAM], 0],
  ])('spares the Boss, and the hands %j give %i Name', (ayes, name) => {
    const wake = faced()
      .roll(...LOSS)
      .act({ type: 'spare' })
      .play(null, { type: 'show-hands', ayes });
    expect([wake.boss().fate.how, wake.stage]).toEqual(['spared', 'scene']);
    expect(wake.pc()).toMatchObject({ scores: { name, honour: 1 }, owes: { snippets: 0 } });
  });
});

test('any other opposed roll uses the traits ticked and a Peon’s whole pool, and has no Fluke', () => {
  const wake = new Wake().begin({ ranks: [0, 1, 0, 0, 0] }).set({ name: 6 });
  const foes = wake.foes(wake.may.oppose.foes).filter(({ id, kind }) => kind === 'peon' || id === wake.boss().id);
  wake.act({ type: 'oppose', traits: ['name'], foes: foes.map(({ id }) => id), theirTraits: ['luck'] });
  expect(wake.view.roll.map(({ pool }) => poolWords(pool))).toEqual(['d4 + d12', '2d4 + d8']);
  expect(wake.roll(...EVEN).view.trial.fluke).toBeNull();
  expect(wake.roll(...WIN).view.scene.event).toBeNull();
});
