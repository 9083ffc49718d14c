import { totalOf } from '../../../shared/games/scarlet-wake/traits.ts';
import { SCENES_IN_A_TURN } from '../../../shared/games/scarlet-wake/view.ts';
import { ok, type Refusal, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import type { Event } from './events.ts';
import { standingOf } from './foes.ts';
import { type Appliers, onTurn, type Rules, type Stages } from './phase.ts';
import { antagonistsOf, bossAt, livingOf, pcAt, type State, seatsOf, turnOf, update } from './state.ts';

export function turnBegun(state: State, seat: number): Event {
  const rights = state.bosses.filter(({ holders }) => holders.includes(seat)).map(({ id }) => id);
  return { type: 'turn-begun', seat, rights };
}

/** Who sets the Bind that the Protagonist owes. */
export function bindersOf(state: State): number[] {
  const [bind] = pcAt(state, turnOf(state).seat).binds;
  if (!bind) return [];
  return bind.by.length > 0 ? bind.by : antagonistsOf(state);
}

export function bindOwed(state: State, seat: number): Refusal | undefined {
  const { name, binds } = pcAt(state, seat);
  return binds.length > 0 ? refuse(`${name} is in a Bind, and that is played as the next scene.`) : undefined;
}

function owesAScene(state: State, seat: number): boolean {
  const { binds, snippets } = pcAt(state, seat);
  return binds.length + snippets > 0;
}

/** Once every living PC's List is finished, only those who owe a scene have turns. */
function stillPlaying(state: State): number[] {
  const living = livingOf(state);
  const isHunting = living.some((seat) => standingOf(state, seat).length > 0);
  return isHunting ? living : living.filter((seat) => owesAScene(state, seat));
}

function lapsingRights(state: State): number[] {
  const { seat, untried } = turnOf(state);
  return untried.filter((id) => bossAt(state, id).holders.includes(seat));
}

function gameEnded(state: State): Event {
  const totals = state.pcs.map(({ scores }) => totalOf(scores));
  const living = livingOf(state);
  const best = Math.max(...living.map((seat) => totals[seat] ?? 0));
  return { type: 'game-ended', totals, winners: living.filter((seat) => totals[seat] === best) };
}

function turnPassed(state: State): Event[] {
  if (livingOf(state).length === 0) return [gameEnded(state)];
  const { seat } = turnOf(state);
  const order = state.order.flat();
  const cut = order.indexOf(seat) + 1;
  const next = [...order.slice(cut), ...order.slice(0, cut)].find((one) => stillPlaying(state).includes(one));
  return [
    { type: 'turn-ended', seat },
    ...lapsingRights(state).map((boss): Event => ({ type: 'right-lapsed', seat, boss })),
    next === undefined
      ? { type: 'finale-begun', order: [...new Set([...order, ...seatsOf(state)])] }
      : turnBegun(state, next),
  ];
}

export const turnRules: Rules<'end-turn' | 'tell-final-scene'> = {
  'end-turn': {
    says: 'The Protagonist may end their turn between scenes.',
    stages: ['turn'],
    by: onTurn,
    offer(state, seat) {
      const { name, snippets } = pcAt(state, seat);
      const snippet = snippets > 0 ? refuse(`${name} owes a Snippet as the next scene.`) : undefined;
      return bindOwed(state, seat) ?? snippet ?? ok({ lapses: lapsingRights(state) });
    },
    decide: (state) => ok(turnPassed(state)),
  },
  'tell-final-scene': {
    says: 'When every List is finished, each player in turn tells a final scene.',
    stages: ['finale'],
    by: onTurn,
    offer: noLimits,
    decide: (_, { seat, command: { narration } }) => ok([{ type: 'final-scene-told', seat, narration }]),
  },
};

export const turnStages: Stages<'turn' | 'finale' | 'over'> = {
  turn: {
    waits: (state) => (bindersOf(state).length > 0 ? bindersOf(state) : onTurn(state)),
    followUp(state) {
      const { seat, scenes } = turnOf(state);
      return scenes < SCENES_IN_A_TURN && stillPlaying(state).includes(seat) ? [] : turnPassed(state);
    },
  },
  finale: { waits: onTurn, followUp: (state) => (state.finale.length > 0 ? [] : [gameEnded(state)]) },
  over: {},
};

function awaitFinalScenes(state: State, finale: number[]): void {
  const [seat] = finale;
  const turn = seat === undefined ? null : { seat, scenes: 0, untried: [], dilemmas: [] };
  update(state, { stage: 'finale', finale, turn, rolled: null });
}

type TurnEvent = 'turn-begun' | 'right-lapsed' | 'finale-begun' | 'final-scene-told' | 'game-ended';

export const turnAppliers: Appliers<TurnEvent> = {
  'turn-begun'(state, { seat, rights }) {
    update(state, { stage: 'turn', turn: { seat, scenes: 0, untried: rights, dilemmas: [] } });
  },
  'right-lapsed'(state, { seat, boss: id }) {
    const boss = bossAt(state, id);
    boss.holders = boss.holders.filter((holder) => holder !== seat);
  },
  'finale-begun': (state, { order }) => awaitFinalScenes(state, order),
  'final-scene-told': (state) => awaitFinalScenes(state, state.finale.slice(1)),
  'game-ended': (state, { winners }) => update(state, { stage: 'over', turn: null, winners }),
};
