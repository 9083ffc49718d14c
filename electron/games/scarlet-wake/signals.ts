import type { Signal } from '../../../shared/games/scarlet-wake/commands.ts';
import type { Call, Muster } from '../../../shared/games/scarlet-wake/offers.ts';
import { ok, type Refusal, type Result, refuse } from '../../../shared/result.ts';
import { ensure } from '../engine/ensure.ts';
import { foesInEncounter, idsOf, isContestDue, isPeon } from './foes.ts';
import { killBarred } from './scene-event-limit.ts';
import { type Boss, encounterOf, findBoss, type Opponent, pcAt, type State, turnOf } from './state.ts';

export function hasBurnt(state: State): boolean {
  return encounterOf(state).seats.some((seat) => pcAt(state, seat).fire > 0);
}

export function contestBarred(state: State): Refusal | undefined {
  if (!hasBurnt(state)) return undefined;
  return refuse('Fuel has been burnt for this encounter, and none can be burnt for the contest over a shared Boss.');
}

/** Who comes to a signal that may be given. */
function musterFor(state: State, signal: Signal): Muster {
  const { boss, sittingOut } = encounterOf(state);
  const foes = foesInEncounter(state);
  const peons = foes.filter(isPeon);
  const fresh = peons.filter(({ id }) => !sittingOut.includes(id));
  const chiefs = foes.filter(({ kind }) => kind === 'boss' || kind === 'possessor');
  const subBosses = foes.filter(({ kind }) => kind === 'sub-boss');
  const muster = (coming: Opponent[], choice: Opponent[] = [], least = 0): Muster => ({
    sure: idsOf(coming),
    choice: idsOf(choice),
    least,
    most: choice.length,
    extras: idsOf(subBosses.filter((subBoss) => !coming.includes(subBoss))),
  });

  if (signal === 'all-at-once') {
    const able = [...chiefs, ...fresh, ...subBosses];
    return muster(able.length > 0 ? able : peons);
  }
  const sendable = fresh.length > 0 ? fresh : peons;
  if (signal === 'fingers') return muster([], sendable, 1);
  const guards = findBoss(state, boss)?.peons ?? [];
  if (chiefs.length > 0 && (signal === 'point' || guards.length === 0)) {
    // Pursuers never block the Boss, but may come with it.
    return muster(
      chiefs,
      fresh.filter((peon) => !guards.includes(peon)),
    );
  }
  return muster(sendable.length > 0 ? sendable : subBosses);
}

function barOn(state: State, signal: Signal, boss: Boss | undefined): Refusal | undefined {
  if (encounterOf(state).allAtOnce) {
    return signal === 'all-at-once' ? undefined : refuse('They were called all at once, and keep coming all at once.');
  }
  switch (signal) {
    case 'fingers':
      return foesInEncounter(state).some(isPeon) ? undefined : refuse('No Peon is left to call.');
    case 'bring-it-on':
      return boss?.peons.length === 0 ? killBarred(state, boss) : undefined;
    case 'point':
      if (!boss) return refuse('There is no Boss here to point at.');
      return hasBurnt(state) ? refuse('A PC who has burnt Fuel for the encounter cannot point.') : undefined;
    case 'all-at-once':
      if (!boss) return refuse('There is no Boss here to call with all its Peons.');
      if (boss.karma > 0 || boss.fallen > 0) return refuse('All at once needs an unwounded Boss with no Peon fallen.');
      return killBarred(state, boss);
  }
}

export function callOf(state: State, signal: Signal): Result<Call> {
  const boss = findBoss(state, encounterOf(state).boss);
  const bar = barOn(state, signal, boss);
  if (bar) return bar;
  const muster = musterFor(state, signal);
  const contest =
    !!boss && signal !== 'point' && muster.sure.includes(boss.id) && isContestDue(state, boss, turnOf(state).seat);
  return (contest ? contestBarred(state) : undefined) ?? ok({ ...muster, contest });
}

/** Who comes to the signal that has been given. Kick may have changed that since. */
export function musterOf(state: State): Muster {
  const { signal, fingers } = ensure(encounterOf(state).wave, 'Wave');
  const muster = musterFor(state, signal);
  const called = Math.min(fingers, muster.most);
  return signal === 'fingers' ? { ...muster, least: called, most: called } : muster;
}
