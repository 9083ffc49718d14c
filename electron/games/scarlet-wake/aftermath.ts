import type { Captor } from '../../../shared/games/scarlet-wake/captor.ts';
import { shareOfName } from '../../../shared/games/scarlet-wake/traits.ts';
import type { Fate } from '../../../shared/games/scarlet-wake/view.ts';
import { encounterLeft } from './encounters.ts';
import type { Event, Events } from './events.ts';
import { foePool, foesInEncounter, nameOf } from './foes.ts';
import type { After, Appliers } from './phase.ts';
import { changed } from './scores.ts';
import { bossAt, encounterOf, findBoss, type Opponent, pcAt, type State, sceneOf, turnOf } from './state.ts';
import { weaponWon } from './weapons.ts';

export function nameGained(state: State, seats: number[], name: number): Event[] {
  return changed(
    state,
    ...seats.map((seat) => ({ seat, trait: 'name' as const, by: shareOfName(name, seats.length) })),
  );
}

/** The Wave and its master. Any that an ally felled, and those bought with Kick, serve only for want of others. */
function captorsOf(state: State, wave: Opponent[], fell: (foe: Opponent) => boolean): Captor[] {
  const pursuers: Opponent[] = state.pcs.flatMap((pc) => pc.pursuers);
  const chiefs = foesInEncounter(state).filter(({ kind }) => kind === 'boss' || kind === 'possessor');
  const own = [...new Set([...chiefs, ...wave])].filter((foe) => !pursuers.includes(foe));
  const captors = [own.filter((foe) => !fell(foe)), own].find((foes) => foes.length > 0) ?? wave;
  return captors.map((foe) => ({ name: nameOf(foe), pool: foePool(foe) }));
}

/** How the encounter ends, if it does, once the Wave and any kill are in the books. */
function endingOf(before: State, state: State, fell: (foe?: Opponent | null) => boolean, isBound: boolean): Event[] {
  const { seats, allAtOnce, possessor, boss: id } = encounterOf(state);
  const boss = findBoss(state, id);
  const ended: Event = { type: 'encounter-ended' };
  const isCleared = foesInEncounter(state).length === 0;
  if (boss && allAtOnce) {
    if (isBound) return encounterLeft(state);
    const won: Event = { type: 'all-at-once-settled', seats, won: true };
    return isCleared ? [won, ...nameGained(state, seats, 2 * boss.fame), ended] : [];
  }
  if (boss && fell(boss)) return [...nameGained(state, seats, boss.fame), ended];
  if (fell(possessor)) return [...weaponWon(state, 0), ended];
  const lastPeonFell = boss?.peons.length === 0 && bossAt(before, id).peons.length > 0;
  return isBound || isCleared || lastPeonFell ? [ended] : [];
}

/** A fought Wave with all that comes of it: a kill, the end of the encounter, a Bind. */
export function aftermathOf(state: State, wave: Opponent[], fought: Events['wave-fought'], after: After): Event[] {
  const { seats, boss: id } = encounterOf(state);
  const boss = findBoss(state, id);
  const fell = (foe?: Opponent | null): boolean => fought.foes.some((one) => one.falls && one.id === foe?.id);
  const bound = fought.pcs.filter((pc) => pc.bound).map(({ seat }) => seat);
  const blows: Event[] = boss && fell(boss) ? [fought, { type: 'boss-killed', boss: boss.id, seats }] : [fought];
  return [
    ...blows,
    ...endingOf(state, after(blows), fell, bound.length > 0),
    ...bound.map((seat): Event => ({ type: 'bound', seat, captors: captorsOf(state, wave, fell), by: [] })),
    ...sceneLostTo(state, bound),
  ];
}

/** The Protagonist's Bind ends the scene. */
export function sceneLostTo(state: State, bound: number[]): Event[] {
  return bound.includes(turnOf(state).seat) ? [{ type: 'scene-ended', narration: '' }] : [];
}

/** Strikes a Boss from every List. */
export function strike(state: State, id: number, how: Fate['how'], by: number[]): void {
  const boss = bossAt(state, id);
  boss.fate = { how, by, scene: sceneOf(state).number };
  boss.holders = [];
}

export const aftermathAppliers: Appliers<'boss-killed' | 'bound'> = {
  'boss-killed'(state, { boss, seats }) {
    strike(state, boss, 'killed', seats);
    for (const seat of seats) pcAt(state, seat).snippets++;
    sceneOf(state).event = 'kill';
  },
  bound(state, { seat, captors, by }) {
    pcAt(state, seat).binds.push({ captors, by });
  },
};
