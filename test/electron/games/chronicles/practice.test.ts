import { expect, test } from 'vitest';
import { chronicles } from '../../../../electron/games/chronicles/chronicles.ts';
import { randomTurn } from '../../../../electron/games/chronicles/random-player.ts';
import { chanceFrom } from '../../../../electron/table/chance.ts';
import { PRACTICE_SEATS, PRACTICE_SETUP } from '../../../../shared/games/chronicles/practice.ts';
import { War } from '../../../fixtures/war.ts';

const { enemy, learner } = PRACTICE_SEATS;
const NOTHING = { glyphOfWar: null, attackHand: [], nominee: null };

const newPractice = (seed = 'practice') => new War({ mode: 'practice', seed });

/** Plays as the window does: the app moves unless it waits, and the learner chooses at random. */
function playThrough(war: War, seed: string, afterEach: (label: string) => void) {
  const { chance } = chanceFrom(seed, 0);
  while (war.view.stage !== 'over') {
    const isApps = war.view.may['play-on']?.waits === false;
    const turn = isApps ? { seat: null, command: { type: 'play-on' } } : randomTurn(war.view, [null, learner], chance);
    afterEach(war.play(turn.seat, turn.command).step.label);
  }
}

test('whatever the learner does, they are pushed, push, are rejected and bribed before the one scene ends', () => {
  const lessons = [
    'Cleo pushes',
    'Dov pushes',
    'Bram offers a bribe',
    'Bram closes the scene',
    'Dov answers the atrocity',
  ];
  for (let run = 0; run < 40; run++) {
    const war = newPractice(`deck ${run}`);
    const steps = [];
    playThrough(war, `learner ${run}`, (label) => {
      steps.push(label);
      expect(war.secrets(enemy)).toEqual(NOTHING);
    });
    expect([...new Set(steps)].filter((label) => lessons.includes(label))).toEqual(lessons);
    expect(steps[steps.indexOf('Dov pushes') + 1]).toMatch(/^(Ada|Cleo) rejects the push$/);
    expect(chronicles.story(war.state).chapters).toMatchObject([
      { heading: 'Honey Mill', caption: expect.stringMatching(/bees/) },
    ]);
  }
});

test('nobody at the screen can act for the app’s seats', () => {
  const war = newPractice().act({ type: 'begin' });
  expect(war.view.seats.slice(0, learner).map(({ may }) => may)).toEqual([{}, {}, {}]);
  expect(war.refusal(0, { type: 'choose-purpose', purpose: 'heart' })).toMatch(/the app plays/);
  expect(war.refusal(null, { type: 'point', nominees: [3, 3, 3, 0] })).toMatch(/the app plays/);
});

test('the app never moves for the learner, or in a real war', () => {
  const war = newPractice().act({ type: 'begin' }).play(null, { type: 'play-on' }).play(null, { type: 'play-on' });
  expect(war.refusal(null, { type: 'play-on' })).toMatch(/no move/);
  expect(new War().until('purpose').refusal(null, { type: 'play-on' })).toMatch(/no move/);
});

test('the view tells of an undo until the next step', () => {
  const war = newPractice().act({ type: 'begin' });
  war.state = chronicles.noteUndo(war.state, [{ type: 'hands-dealt' }]);
  expect(war.view.undone).toBe(true);
  expect(war.play(null, { type: 'play-on' }).view.undone).toBe(false);
});

test('a practice scene has its four seats', () => {
  expect(chronicles.setupSchema.safeParse(PRACTICE_SETUP).success).toBe(true);
  expect(() => new War({ mode: 'practice', players: 3 })).toThrow(/4 seats/);
});
