import { ok, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import { encounterLeft } from './encounters.ts';
import type { Event } from './events.ts';
import { type Appliers, onTurn, type Rules, type Stages } from './phase.ts';
import { eventSpent } from './scene-event-limit.ts';
import { antagonistsOf, pcAt, type State, sceneOf, turnOf, update } from './state.ts';
import { bindOwed } from './turns.ts';

const MOST_PARTS = 12;

/** A Bind's scene cannot end without its consequences. */
function sceneCut(state: State, narration: string): Event[] {
  if (state.stage === 'escape') return [{ type: 'escape-failed', seat: turnOf(state).seat, last: true, narration }];
  return [...encounterLeft(state), { type: 'scene-ended', narration }];
}

export const sceneRules: Rules<'begin-scene' | 'cast' | 'reveal' | 'end-scene' | 'call-time'> = {
  'begin-scene': {
    says: 'The Protagonist begins each scene of their turn, up to three.',
    stages: ['turn'],
    by: onTurn,
    offer: (state, seat) => bindOwed(state, seat) ?? ok({ kind: pcAt(state, seat).snippets > 0 ? 'snippet' : 'open' }),
    decide: (state, { seat, command: { location }, limits: { kind } }) =>
      ok([{ type: 'scene-begun', seat, number: state.scenes.length + 1, kind, location }]),
  },
  cast: {
    says: 'In a scene, the Protagonist gives the Antagonists their parts.',
    stages: ['scene', 'encounter'],
    by: onTurn,
    offer: (state) =>
      sceneOf(state).parts.length < MOST_PARTS
        ? ok({ seats: antagonistsOf(state) })
        : refuse(`A scene has at most ${MOST_PARTS} parts.`),
    decide: (_, { command: { seat, character, about }, limits: { seats } }) =>
      seats.includes(seat)
        ? ok([{ type: 'part-cast', seat, character, about }])
        : refuse('Only an Antagonist takes a part: a Protagonist plays their own PC and nobody else.'),
  },
  reveal: {
    says: 'The Protagonist may make a revelation the event of a scene.',
    stages: ['scene'],
    by: onTurn,
    offer: (state) => eventSpent(state) ?? noLimits(),
    decide: (_, { seat, command: { narration } }) => ok([{ type: 'revealed', seat, narration }]),
  },
  'end-scene': {
    says: 'The Protagonist may end a scene when no encounter, contest, roll or choice is under way.',
    stages: ['scene', 'closing', 'escape'],
    by: onTurn,
    offer: noLimits,
    decide: (state, { command: { narration } }) => ok(sceneCut(state, narration)),
  },
  'call-time': {
    says: 'The Antagonists may end a scene that runs over its time, between rolls.',
    stages: ['scene', 'closing', 'encounter', 'escape'],
    by: antagonistsOf,
    orTable: true,
    offer: noLimits,
    decide: (state) => ok([{ type: 'time-called' }, ...sceneCut(state, '')]),
  },
};

export const sceneStages: Stages<'scene' | 'closing'> = {
  scene: { waits: onTurn },
  closing: { waits: onTurn },
};

export const sceneAppliers: Appliers<'scene-begun' | 'part-cast' | 'revealed' | 'scene-ended'> = {
  'scene-begun'(state, { seat, number, kind, location }) {
    const { evening } = state;
    const fresh = { parts: [], event: null, boss: null, peonsSlain: 0, hasFought: false };
    state.scenes.push({ number, evening, seat, kind, location, ...fresh });
    turnOf(state).scenes++;
    if (kind === 'snippet') pcAt(state, seat).snippets--;
    update(state, { stage: kind === 'snippet' ? 'closing' : 'scene', inScene: true, ambushed: false, rolled: null });
  },
  'part-cast'(state, { seat, character, about }) {
    sceneOf(state).parts.push({ seat, character, about });
  },
  revealed(state) {
    sceneOf(state).event = 'revelation';
  },
  'scene-ended': (state) => update(state, { stage: 'turn', inScene: false, bind: null, quest: null }),
};
