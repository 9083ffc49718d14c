import { describe, expect, test } from 'vitest';
import { ADA, BRAM, CLEO, DOV, slaughter, Wake } from '../../../fixtures/wake.ts';

function contest(rolls = null, sharers = [BRAM]) {
  const wake = new Wake({ players: 4 }).begin({ sharers });
  for (const seat of [ADA, ...sharers]) wake.set({ honour: 1 }, seat);
  return wake.seek().signal('bring-it-on').terms(rolls);
}
const offer = (wake, to, accept) =>
  wake.act({ type: 'offer-cooperation', to }).play(to, { type: 'answer-offer', accept });
const fuels = (wake) => wake.view.seats.slice(0, 3).map(({ fuel }) => fuel);
const endTurn = (wake) => wake.act({ type: 'end-scene' }).act({ type: 'end-turn' });

test('the contest comes with any signal that goes for the kill, and Fuel is burnt only after it', () => {
  const wake = new Wake()
    .begin({ sharers: [BRAM], ranks: [1, 0, 0, 0, 0] })
    .set({ fuel: 4 })
    .seek();
  const contests = () =>
    Object.entries(wake.may.signal).flatMap(([signal, call]) => (call.value?.contest ? [signal] : []));
  expect([contests(), 'challenge' in wake.may]).toEqual([['all-at-once'], true]);
  slaughter(wake).seek();
  expect([contests(), wake.pc().mayNot.burn]).toEqual([['bring-it-on'], expect.stringContaining('contest')]);
  wake.signal('bring-it-on');
  expect(wake.refusal(ADA, { type: 'agree-terms', rolls: 2, traits: ['style'] })).toContain('odd number');
  wake.terms(1).roll(9, 8);
  expect([wake.stage, wake.may.burn, wake.view.scene.event, contests()]).toEqual(['encounter', { most: 4 }, null, []]);
});

test('a tied roll is repeated, and a PC forced into a Bind is out however the rolls stand', () => {
  const wake = contest(3).roll(9, 9).roll(9, 8);
  expect(wake.view.contest.winners).toEqual([ADA]);
  wake.roll(5, 24);
  expect([wake.boss(1, ADA).holders, wake.pc(ADA).owes.binds, wake.view.scene]).toEqual([[BRAM], 1, null]);
  expect(wake.view.may['set-bind'].captors).toMatchObject([{ name: 'Iron Moth' }]);
});

test('among three, each deals their whole lead, within their lead over each rival', () => {
  const wake = contest(null, [BRAM, CLEO]).roll(15, 20, 8);
  const deal = (ada, cleo) => ({
    type: 'deal',
    shares: [
      { seat: ADA, fuel: ada },
      { seat: CLEO, fuel: cleo },
    ],
  });
  expect(wake.refusal(BRAM, deal(6, 6))).toContain('lead over that rival');
  expect(wake.refusal(BRAM, deal(5, 6))).toContain('Exactly 12');
  expect(fuels(wake.play(BRAM, deal(5, 7)))).toEqual([5, 0, 14]);
});

test('a later dealer is shown the Fuel already dealt from that roll, until it lands', () => {
  const wake = new Wake({ players: 5 }).begin({ sharers: [BRAM, CLEO, DOV] });
  wake.seek().signal('bring-it-on').terms().roll(20, 15, 10, 8);
  wake.play(ADA, { type: 'deal', shares: [{ seat: DOV, fuel: 12 }] });
  expect(wake.view.contest.dealt).toEqual([{ from: ADA, to: DOV, fuel: 12 }]);
  wake.play(BRAM, {
    type: 'deal',
    shares: [
      { seat: CLEO, fuel: 5 },
      { seat: DOV, fuel: 2 },
    ],
  });
  expect([wake.view.contest.dealt, wake.pc(DOV).fuel]).toEqual([[], 16]);
});

test('tied leaders play sudden death', () => {
  const wake = contest(3, [BRAM, CLEO]);
  for (const winner of [ADA, BRAM, CLEO]) {
    wake.roll(...[ADA, BRAM, CLEO].map((seat) => (seat === winner ? 9 : 8)));
    wake.play(winner, { type: 'deal', shares: [{ seat: (winner + 1) % 3, fuel: 1 }] });
  }
  wake.roll(8, 8, 9).play(CLEO, { type: 'deal', shares: [{ seat: ADA, fuel: 1 }] });
  expect(wake.boss().holders).toEqual([CLEO]);
});

test('the right blocks the losers, works out of List order, and lapses after a turn without trying', () => {
  const wake = new Wake().begin().act({ type: 'end-scene' });
  const shared = contest(1).roll(8, 9);
  expect(shared.pc().mayNot.seek).toContain('held by Iron Moth');
  shared.scene(BRAM).act({ type: 'end-scene' });
  expect([shared.may['end-turn'], wake.may['end-turn']]).toEqual([{ lapses: [shared.boss().id] }, { lapses: [] }]);
  expect(shared.act({ type: 'end-turn' }).boss(1, ADA).holders).toEqual([]);

  const trying = contest(1)
    .roll(8, 9)
    .scene(BRAM)
    .seek()
    .signal('bring-it-on')
    .roll(9, 9)
    .split()
    .act({ type: 'flee' });
  expect(endTurn(trying).boss(1, ADA).holders).toEqual([BRAM]);
});

test('a winner takes the Boss out of List order', () => {
  const wake = new Wake().makePcs().play(null, { type: 'fill-lists' });
  wake.play(null, { type: 'begin-evening' }).roll(3, 2, 1).scene().set({ style: 5, weapon: 5, luck: 5, grudge: 5 });
  slaughter(slaughter(wake.seek()).seek()).scene().seek(2).act({ type: 'challenge' }).terms(1).roll(8, 9);
  expect(wake.scene(BRAM).may.seek.bosses).toEqual([wake.boss(1).id, wake.boss(2).id]);
});

describe('an offer of cooperation', () => {
  test('comes after a roll, needs Honour, and is made once a pair', () => {
    const ask = { type: 'offer-cooperation', to: BRAM };
    const wake = contest();
    expect(wake.refusal(ADA, ask)).toContain('at least one roll');
    offer(wake.roll(9, 9), BRAM, false);
    expect(wake.refusal(ADA, ask)).toContain('1 Honour to stake');
    expect(wake.refusal(BRAM, { ...ask, to: ADA })).toContain('one offer');
  });

  test.each([
    [
      'wins',
      [9, 8],
      [
        { honour: 1, grudge: 2 },
        { honour: 0, grudge: 2 },
      ],
      BRAM,
      ADA,
    ],
    [
      'loses',
      [8, 9],
      [
        { honour: 0, grudge: 3 },
        { honour: 1, grudge: 2 },
      ],
      ADA,
      BRAM,
    ],
  ])(
    'refused, where its maker %s, leaves the loser a Bind that the winner defines',
    (_, totals, scores, loser, winner) => {
      const wake = offer(contest(1).roll(9, 9), BRAM, false).roll(...totals);
      expect(wake.view.seats.slice(0, 2).map((seat) => seat.scores)).toMatchObject(scores);
      if (loser === BRAM) endTurn(wake.act({ type: 'flee' }));
      expect([wake.turn, wake.view.seats.flatMap(({ may }, seat) => (may['set-bind'] ? [seat] : []))]).toEqual([
        loser,
        [winner],
      ]);
      expect(wake.view.may['set-bind'].by).toEqual([winner]);
    },
  );

  test('accepted, makes allies who add their defences, divide the Fuel, and each owe a Snippet', () => {
    const wake = offer(contest().roll(9, 9), BRAM, true);
    expect(wake.view.seats.map(({ scores }) => scores.honour)).toEqual([1, 2, 0, 0]);
    wake.signal('bring-it-on').roll(6, 7, 20).split();
    expect(fuels(wake)).toEqual([4, 3, 0]);
    wake.signal('bring-it-on').roll(6, 7, 20);
    const parts = [6, 7].map((defence) => ({ defence, blows: [] }));
    expect(wake.refusal(BRAM, { type: 'split', parts, shares: [0, 6] })).toContain('7 Fuel to divide');
    expect(fuels(wake.play(BRAM, { type: 'split', parts, shares: [0, 7] }))).toEqual([4, 10, 0]);
    expect(slaughter(wake).view.seats.map(({ owes }) => owes.snippets)).toEqual([1, 2, 1, 1]);
  });

  test('leaves an ally’s blows standing when the other falls into a Bind', () => {
    const wake = offer(contest().roll(9, 9), BRAM, true).set({ fuel: 20 }, BRAM);
    wake.signal('bring-it-on').roll(10, 10, 14).split(5, 5);
    expect([wake.boss().karma, wake.pc(BRAM).owes.binds, wake.stage]).toEqual([5, 1, 'scene']);
  });
});

test('a Wave that could bring only pursuers is no try for the kill', () => {
  const wake = contest(1).roll(8, 9).scene(BRAM).set({ kick: 9 });
  wake
    .kick({ use: 'peons', ranks: [1, 0, 0, 0, 0], promote: [] })
    .seek()
    .signal(1)
    .roll(9, 1)
    .split();
  expect(endTurn(wake.act({ type: 'flee' })).boss(1, ADA).holders).toEqual([]);
});

describe('an ally who falls into a Bind', () => {
  const allies = () => offer(contest().roll(9, 9), BRAM, true).set({ fuel: 20 }, BRAM);

  test('keeps the right, but joins no fight until the Bind is played', () => {
    const wake = allies().signal('bring-it-on').roll(10, 10, 24).split().seek();
    expect([wake.view.encounter.seats, wake.boss().holders]).toEqual([[ADA], [ADA, BRAM]]);
    endTurn(wake.act({ type: 'flee' })).play(null, { type: 'set-bind', captors: [0], traits: ['luck'] });
    wake.act({ type: 'choose-telling', telling: 'present' }).act({ type: 'escape', traits: ['style'] });
    expect(wake.roll(6, 1).scene(BRAM).seek().view.encounter.seats).toEqual([BRAM, ADA]);
  });

  test('is not held by a foe who died in that Wave while another lives', () => {
    const wake = new Wake({ players: 4 }).begin({ sharers: [BRAM], ranks: [1, 1, 0, 0, 0] }).set({ honour: 1 });
    offer(wake.seek().act({ type: 'challenge' }).terms().roll(9, 9), BRAM, true).set({ fuel: 18 }, BRAM);
    endTurn(wake.signal('bring-it-on').roll(6, 6, 12).split(5, 5));
    expect(wake.view.may['set-bind'].captors.map(({ name }) => name)).toEqual(['Brass Abbot 0', 'R2 Peon']);
  });
});
