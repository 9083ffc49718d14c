import { type Refusal, refuse } from '../../../shared/result.ts';
import { type Boss, type State, sceneOf, turnOf } from './state.ts';

export function eventSpent(state: State): Refusal | undefined {
  return sceneOf(state).event
    ? refuse('A scene has one event, and this one has had it. Begin a new scene.')
    : undefined;
}

/** A Dilemma and the kill that follows it are one event. */
export function killBarred(state: State, boss: Boss): Refusal | undefined {
  const followsDilemma = sceneOf(state).event === 'dilemma' && turnOf(state).dilemmas.at(-1) === boss.id;
  return followsDilemma ? undefined : eventSpent(state);
}
