import { narrowed, rangeOf } from '../../../shared/games/scarlet-wake/dice.ts';
import { captorWords } from '../../../shared/games/scarlet-wake/lists.ts';
import { ESCAPE_ROLLS } from '../../../shared/games/scarlet-wake/view.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import type { Event } from './events.ts';
import { areAmong } from './foes.ts';
import { nameToday } from './namings.ts';
import { type Appliers, onTurn, type Rules, type Stages } from './phase.ts';
import { changed, checklistOf, poolOf, tickedPool } from './scores.ts';
import { antagonistsOf, bindOf, pcAt, type State, sceneOf, trialOf, turnOf, update } from './state.ts';
import { bindersOf } from './turns.ts';

export function isOwedReroll(state: State): boolean {
  const { kind, isReroll } = trialOf(state);
  return kind === 'escape' && bindOf(state).wellTold && !isReroll;
}

/** What an escape roll moves, by `step`. */
export function escapeGrowth(state: State, step: number): Event[] {
  const trait = bindOf(state).telling === 'history' ? 'luck' : 'style';
  return changed(state, { seat: turnOf(state).seat, trait, by: step });
}

export function escapeSettled(state: State, won: boolean, step: number): Event[] {
  const { seat } = turnOf(state);
  const last = bindOf(state).tries >= ESCAPE_ROLLS;
  return [
    won ? { type: 'escaped', seat } : { type: 'escape-failed', seat, last, narration: '' },
    ...escapeGrowth(state, step),
  ];
}

export const bindRules: Rules<'set-bind' | 'choose-telling' | 'judge' | 'escape' | 'tell-consequences'> = {
  'set-bind': {
    says: 'The Antagonists set an owed Bind as the next scene. After a refused offer, the winner’s player does.',
    stages: ['turn'],
    by: bindersOf,
    orTable: true,
    offer(state) {
      const { name, binds } = pcAt(state, turnOf(state).seat);
      return binds[0] ? ok(binds[0]) : refuse(`${name} is not in a Bind.`);
    },
    decide(state, { command: { location, traits, narration, ...command }, limits }) {
      const { seat } = turnOf(state);
      const captors = limits.captors.filter((_, place) => command.captors.includes(place));
      if (captors.length === 0 || !areAmong(command.captors, [...limits.captors.keys()])) {
        return refuse('An escape is opposed by one or more of those who caused the Bind.');
      }
      const against = captors.flatMap(({ pool }) => narrowed(pool, traits));
      if (against.length === 0) return refuse('Tick at least one of the captor’s traits.');
      if (captors.length > 1 && rangeOf(against).least >= rangeOf(poolOf(pcAt(state, seat))).most) {
        return refuse('A Bind must be escapable, and no roll could beat so many.');
      }
      return ok([
        { type: 'scene-begun', seat, number: state.scenes.length + 1, kind: 'bind', location },
        { type: 'bind-set', seat, captors: captors.map(({ name }) => name), against, narration },
      ]);
    },
  },
  'choose-telling': {
    says: 'Before the first escape roll, the Protagonist chooses a Present or a History narration.',
    stages: ['telling'],
    by: onTurn,
    offer: noLimits,
    decide: (_, { seat, command: { telling, narration } }) =>
      ok([{ type: 'telling-chosen', seat, telling, narration }]),
  },
  judge: {
    says: 'The Antagonists judge a History narration once, before the first escape roll.',
    stages: ['judging'],
    by: antagonistsOf,
    orTable: true,
    offer: noLimits,
    decide: (_, { command: { wellTold } }) => ok([{ type: 'judged', wellTold }]),
  },
  escape: {
    says: 'A PC in a Bind has three rolls to escape.',
    stages: ['escape'],
    by: onTurn,
    offer: (state, seat) => ok(checklistOf(pcAt(state, seat))),
    decide(state, { seat, command: { traits, narration } }) {
      const ours = tickedPool(pcAt(state, seat), traits);
      if (!ours.ok) return ours;
      const { against: theirs, captors } = bindOf(state);
      const opposition = captorWords(captors);
      return ok([{ type: 'trial-begun', seat, kind: 'escape', ours: ours.value, theirs, opposition, narration }]);
    },
  },
  'tell-consequences': {
    says: 'When an escape has failed, the Antagonists tell the consequences.',
    stages: ['consequences'],
    by: antagonistsOf,
    orTable: true,
    offer: noLimits,
    decide: (state, { command: { narration } }) =>
      ok([
        { type: 'consequences-told', seat: turnOf(state).seat, narration },
        { type: 'scene-ended', narration: '' },
      ]),
  },
};

export const bindStages: Stages<'telling' | 'judging' | 'escape' | 'consequences'> = {
  telling: { waits: onTurn },
  judging: { waits: antagonistsOf },
  escape: { waits: onTurn },
  consequences: { waits: antagonistsOf },
};

export const bindAppliers: Appliers<'bind-set' | 'telling-chosen' | 'judged' | 'escaped' | 'escape-failed'> = {
  'bind-set'(state, { seat, captors, against }) {
    pcAt(state, seat).binds.shift();
    sceneOf(state).event = 'escape';
    // An older log may hold a name that had already been corrected.
    const names = captors.map((name) => nameToday(state, name));
    update(state, { stage: 'telling', bind: { captors: names, against, telling: null, wellTold: false, tries: 0 } });
  },
  'telling-chosen'(state, { telling }) {
    bindOf(state).telling = telling;
    state.stage = telling === 'history' ? 'judging' : 'escape';
  },
  judged(state, { wellTold }) {
    bindOf(state).wellTold = wellTold;
    state.stage = 'escape';
  },
  escaped: (state) => update(state, { stage: 'closing' }),
  'escape-failed': (state, { last }) => update(state, { stage: last ? 'consequences' : 'escape' }),
};
