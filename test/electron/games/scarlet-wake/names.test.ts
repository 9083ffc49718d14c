import { expect, test } from 'vitest';
import { scarletWake } from '../../../../electron/games/scarlet-wake/scarlet-wake.ts';
import { ADA, BRAM, inABind, Wake } from '../../../fixtures/wake.ts';

const correct = (wake, correction) => wake.play(null, { type: 'correct', correction });
const shown = ({ state }) =>
  JSON.stringify([
    scarletWake.view(state),
    scarletWake.story(state),
    scarletWake.summary(state),
    scarletWake.scenery(state, 'Debts'),
  ]);
const told = (wake) => wake.view.chronicle.map(({ story, play }) => `${story} ${play}`).join('\n');

/** Gives everyone a new name that starts with `word`, and returns the old ones. */
function renameAll(wake, word) {
  const { seats, bosses, subBosses } = wake.view;
  const named = [
    ...seats.map(({ name }, seat) => [name, { of: 'pc', seat }]),
    ...seats.map(({ player }, seat) => [player, { of: 'player', seat }]),
    ...bosses.map(({ name, id }) => [name, { of: 'boss', boss: id }]),
    ...subBosses.map(({ name, id }) => [name, { of: 'sub-boss', foe: id }]),
  ];
  for (const [place, [, whose]] of named.entries()) correct(wake, { ...whose, text: `${word} ${place}x` });
  return named.map(([name]) => name);
}

test.each(['one', 'two', 'three'])('random game %s keeps no old name, whenever names are corrected', (seed) => {
  const wake = new Wake({ players: 4, seed }).until(({ stage }) => stage === 'scene');
  wake.set({ kick: 40 }).kick({ use: 'sub-boss', name: 'Old Mantis' });
  const moments = [
    ({ may }) => may['set-bind'],
    ({ bind, trial }) => bind && trial,
    ({ stage }) => stage === 'vote',
    ({ stage }) => stage === 'contest',
  ];
  const old = moments.flatMap((isThere, round) => {
    const names = renameAll(wake.until(isThere), `Round${round}`);
    const text = shown(wake);
    expect(names.filter((name) => new RegExp(`\\b${name}\\b`).test(text))).toEqual([]);
    return names;
  });
  expect(old).toContain('Old Mantis');
});

test('Kick and Wave lines follow a Boss and a Sub-Boss, even when one takes the other’s old name', () => {
  const wake = new Wake().begin().set({ kick: 30 });
  const boss = wake.boss().id;
  wake.kick({ use: 'strengthen', foe: boss, trait: 'luck', points: 1 }).kick({ use: 'sub-boss', name: 'Old Mantis' });
  wake.act({ type: 'face-pursuers' }).signal('bring-it-on').roll(24, 4).split();
  correct(wake, { of: 'sub-boss', foe: wake.view.subBosses[0].id, text: 'Tin Baron' });
  correct(wake, { of: 'boss', boss, text: 'Old Mantis' });
  expect(told(wake)).toMatch(/raise Old Mantis’s Luck.*Tin Baron is on.*send Tin Baron\..*Felled: Tin Baron/s);
});

test('an older log that set a Bind under a name already corrected shows the corrected one', () => {
  const wake = new Wake().begin().set({ fuel: 16 });
  correct(wake.seek().signal('point').roll(4, 20).split(), { of: 'boss', boss: wake.boss().id, text: 'Tin Baron' });
  const against = [{ sides: 8, source: 'style' }];
  wake.state = [
    { type: 'scene-begun', seat: ADA, number: wake.state.scenes.length + 1, kind: 'bind', location: '' },
    { type: 'bind-set', seat: ADA, captors: ['Brass Abbot 0'], against, narration: '' },
  ].reduce(scarletWake.apply, wake.state);
  expect(told(wake)).toContain('opposed by Tin Baron');
  expect(shown(wake)).not.toContain('Brass Abbot 0');
});

test('a Boss’s Peons can be described anew, and a blank name is refused in plain words', () => {
  const wake = inABind();
  const boss = wake.boss().id;
  expect(correct(wake, { of: 'retinue', boss, text: 'Bell ringers' }).boss().retinue).toBe('Bell ringers');
  expect(wake.refusal(BRAM, { type: 'correct', correction: { of: 'boss', boss, text: ' ' } })).toContain(
    'A name is needed',
  );
});
