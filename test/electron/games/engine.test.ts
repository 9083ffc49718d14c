import { expect, test } from 'vitest';
import { createEngine, noLimits } from '../../../electron/games/engine/engine.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { reasonOf, unwrap } from '../../fixtures/client.ts';

const PLAYERS = ['Ann', 'Bo'];
const START = { stage: 'taking', sticks: 3, turn: 0, chronicle: [] };

/** Players take sticks in turn until none is left. */
const engine = createEngine({
  rules: {
    take: {
      says: 'Players take sticks in turn.',
      stages: ['taking'],
      by: 'awaited',
      offer: ({ sticks }) => ok({ most: Math.min(2, sticks) }),
      decide: (_, { seat, command: { sticks }, limits }) =>
        sticks > limits.most ? refuse('Too many.') : ok([{ type: 'taken', seat, sticks }]),
    },
    hurry: {
      says: 'The table may hurry the last stick.',
      stages: ['taking'],
      by: 'table',
      offer: ({ sticks }) => (sticks === 1 ? noLimits() : refuse('There is time yet.')),
      decide: ({ turn }, { playFor }) => playFor(turn, { type: 'take', sticks: 1 }),
    },
  },
  stages: {
    taking: { waits: ({ turn }) => turn, followUp: ({ sticks }) => (sticks > 0 ? [] : [{ type: 'ended' }]) },
    over: {},
  },
  appliers: {
    taken: (state, { seat, sticks }) => Object.assign(state, { sticks: state.sticks - sticks, turn: 1 - seat }),
    ended: (state) => Object.assign(state, { stage: 'over' }),
  },
  players: () => PLAYERS,
  labels: { taken: 'takes sticks' },
  reveals: () => false,
  isChronicled: ({ type }) => type === 'taken',
  sceneNow: () => 1,
});

const decide = (state, seat, command) => engine.decide(state, command, { seat });
const play = (state, seat, command) => unwrap(decide(state, seat, command)).reduce(engine.apply, state);

test('a seat is offered its own commands, with the reason for any that must wait', () => {
  expect(engine.offersTo(START, 0)).toEqual({ may: { take: { most: 2 } }, mayNot: {} });
  expect(engine.offersTo(START, 1)).toEqual({ may: {}, mayNot: {} });
  expect(engine.offersTo(START, null)).toEqual({ may: {}, mayNot: { hurry: 'There is time yet.' } });
});

test.each([
  [START, 1, 'take', 'That is for Ann. Players take sticks in turn.'],
  [START, 0, 'hurry', 'That is for the whole table. The table may hurry the last stick.'],
  [START, 2, 'take', 'Nobody sits in that seat.'],
  [START, 0, 'take', 'Too many.'],
  [{ ...START, stage: 'over' }, 0, 'take', 'Not now. Players take sticks in turn.'],
])('a refusal says why (%#)', (state, seat, type, reason) => {
  expect(reasonOf(decide(state, seat, { type, sticks: 3 }))).toBe(reason);
});

test('a step holds all that follows from it, and is named after its first event', () => {
  const state = play(START, 0, { type: 'take', sticks: 2 });
  const events = unwrap(decide(state, null, { type: 'hurry' }));
  expect(events).toEqual([{ type: 'taken', seat: 1, sticks: 1 }, { type: 'ended' }]);
  expect(engine.describe(state, events)).toEqual({ label: 'Bo takes sticks', revealed: false });
});

test('the note of an undo takes no id in the chronicle', () => {
  const noted = engine.noteUndo(play(START, 0, { type: 'take', sticks: 2 }), [{ type: 'taken', seat: 1, sticks: 1 }]);
  expect(play(noted, 1, { type: 'take', sticks: 1 }).chronicle.map(({ id }) => id)).toEqual([1, null, 2]);
});
