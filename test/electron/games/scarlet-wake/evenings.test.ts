import { expect, test } from 'vitest';
import { scarletWakePlaytest } from '../../../../electron/games/scarlet-wake/playtest.ts';
import { scarletWake } from '../../../../electron/games/scarlet-wake/scarlet-wake.ts';
import { simulate } from '../../../../electron/simulation/command.ts';
import { cameosOf, rematchOf } from '../../../../shared/games/scarlet-wake/sequel.ts';
import { USUAL_OPTIONS } from '../../../../shared/games/scarlet-wake/setup.ts';
import { ADA, BRAM, CLEO, DOV, inABind, slaughter, Wake } from '../../../fixtures/wake.ts';

const dusk = (wake) => wake.act({ type: 'end-scene' }).play(null, { type: 'end-evening' });
const MIGHTY = { style: 5, weapon: 5, luck: 5, grudge: 5 };

/** Leaves the seat between scenes, or passes the turn, with every Boss dead. */
function clearList(wake, seat) {
  wake.set(MIGHTY, seat);
  for (const place of [1, 2, 3, 4, 5]) {
    wake.scene(seat);
    while (wake.boss(place).standing[0] > 0) {
      if (wake.stage === 'scene') wake.seek(place);
      const fingers = Math.min(24, wake.boss(place).standing[0]);
      wake.signal(fingers).roll(48, fingers).split();
    }
    slaughter(wake.seek(place));
  }
  return wake.act({ type: 'end-scene' });
}

function killPc(wake, seat) {
  wake.scene(seat).set({ fuel: 16, kick: 50 }).seek().signal('point').roll(4, 20).split();
  wake
    .play(null, { type: 'set-bind', captors: [0], traits: ['luck'] })
    .act({ type: 'choose-telling', telling: 'present' });
  return wake.act({ type: 'end-scene' }).kick({ use: 'kill' });
}

test('the order is rolled each evening, and only those who tie roll again', () => {
  const wake = dusk(new Wake({ players: 4 }).begin())
    .play(null, { type: 'begin-evening' })
    .roll(3, 9, 3, 1);
  expect(wake.view.roll.map(({ seat }) => seat)).toEqual([ADA, CLEO]);
  expect(wake.roll(11, 12).view).toMatchObject({ evening: 2, order: [BRAM, CLEO, ADA, DOV], turn: { seat: BRAM } });
  expect(wake.may['begin-scene']).toEqual({ kind: 'snippet' });
});

test('the recap tells of an escape that failed, but not of each plan that did', () => {
  const wake = inABind()
    .act({ type: 'escape', traits: ['style'] })
    .roll(1, 20)
    .act({ type: 'end-scene' });
  expect(wake.view.recap.story).toEqual(['Pale Heron falls into a Bind.', 'Pale Heron does not escape.']);
});

test('the recap says what has happened and where each PC stands', () => {
  const { recap } = dusk(slaughter(new Wake().begin().seek())).view;
  expect(recap.story).toEqual(['Pale Heron kills Brass Abbot 0.']);
  expect(recap.standings[ADA]).toBe(
    'Pale Heron hunts Boss 2, Boss 0.2 (0 Peons left), with 0 of 18 Fuel and 0 Kick. Owes a Snippet.',
  );
});

test('the Troubleshooting Rule is off unless chosen, and keeps ballots and rewards secret until all are in', () => {
  expect(dusk(new Wake().begin()).stage).toBe('dusk');
  const wake = dusk(new Wake({ players: 4, options: { ...USUAL_OPTIONS, troubleshooting: true } }).begin());
  expect(wake.refusal(ADA, { type: 'ballot', nominee: ADA })).toContain('another player');
  for (const [seat, nominee] of [BRAM, ADA, ADA].entries()) wake.play(seat, { type: 'ballot', nominee });
  expect([CLEO, DOV].map((seat) => scarletWake.secrets(wake.state, seat).nominee)).toEqual([ADA, null]);
  wake.play(DOV, { type: 'ballot', nominee: BRAM });

  const choose = (seat, trait) => ({ type: 'choose-reward', reward: { seat, trait } });
  expect(wake.refusal(CLEO, choose(CLEO, 'luck'))).toContain('That is for Ada and Bram.');
  expect(wake.refusal(ADA, choose(BRAM, 'honour'))).toContain('never past its bounds');
  expect(wake.play(ADA, choose(ADA, 'luck')).pc(ADA).scores.luck).toBe(2);
  wake.play(BRAM, choose(CLEO, 'style'));
  expect([wake.stage, wake.pc(ADA).scores.luck, wake.pc(CLEO).scores.style]).toEqual(['dusk', 3, 1]);
});

test('owed Snippets come before the final scenes, a dead PC holds nothing up and cannot win, and equal scores share', () => {
  const wake = killPc(new Wake().begin(), CLEO).set({ name: 40 }, CLEO);
  clearList(clearList(wake, ADA), BRAM);
  expect([wake.turn, wake.may['begin-scene']]).toEqual([BRAM, { kind: 'snippet' }]);
  wake.act({ type: 'begin-scene' }).act({ type: 'end-scene' });
  for (const seat of [ADA, BRAM, CLEO]) wake.play(seat, { type: 'tell-final-scene' });
  expect([wake.stage, wake.view.winners]).toEqual(['over', [ADA, BRAM]]);
  expect(wake.view.chronicle.at(-1).play).toBe('Scores: Pale Heron 25, Iron Moth 25 and Salt Widow 48.');
  expect(rematchOf(wake.view).map(({ points }) => points)).toEqual([8, 8, 20]);
  expect(cameosOf(wake.view, 'Salt')[ADA]).toEqual({
    name: 'Pale Heron',
    from: 'Salt',
    scores: { style: 5, weapon: 5, luck: 5, crime: 5 },
  });
});

test('if every PC is dead nobody wins, and a loser brings half their score to a rematch, at least 8', () => {
  const wake = [BRAM, CLEO, ADA].reduce(killPc, new Wake().begin());
  expect(scarletWake.summary(wake.state)).toMatchObject({ finished: true, victor: null });
  const seats = wake.view.seats.with(0, { ...wake.view.seats[0], scores: { ...MIGHTY, name: 5, honour: 0 } });
  expect(rematchOf({ ...wake.view, seats }).map(({ points }) => points)).toEqual([12, 8, 8]);
});

test('a correction reaches every line, and an override is held to the bounds and recorded', () => {
  const wake = slaughter(new Wake().begin().seek());
  wake.play(BRAM, { type: 'correct', correction: { of: 'boss', boss: wake.boss().id, text: 'Tin Baron' } });
  expect(JSON.stringify(wake.view.chronicle)).not.toContain('Brass Abbot 0');
  expect(wake.refusal(null, { type: 'override', seat: ADA, figure: 'fuel', value: 19 })).toContain(
    'cannot go above 18',
  );
  expect(wake.set({ kick: 3 }).view.chronicle.at(-1).play).toBe('The table sets Pale Heron’s Kick from 0 to 3.');
});

test('random games end with every invariant held', () => {
  expect(simulate(scarletWakePlaytest, 2, 'wake').value).toContain('Every invariant held');
});
