import { bossPool, type Pool, peonPool } from '../../../shared/games/scarlet-wake/dice.ts';
import { RANKS, type Ranks, rankTerms } from '../../../shared/games/scarlet-wake/lists.ts';
import { maxKarmaOf } from '../../../shared/games/scarlet-wake/traits.ts';
import { listed } from '../../../shared/words.ts';
import { ensure } from '../engine/ensure.ts';
import {
  type Boss,
  findBoss,
  listOf,
  type Opponent,
  type Peon,
  pcAt,
  protagonistsOf,
  type State,
  sharersOf,
} from './state.ts';

export function isPeon(foe: Opponent): foe is Peon {
  return foe.kind === 'peon';
}

export function idsOf(foes: Opponent[]): number[] {
  return foes.map(({ id }) => id);
}

export function nameOf(foe: Opponent): string {
  return isPeon(foe) ? `R${foe.rank} Peon` : foe.name;
}

export function foePool(foe: Opponent): Pool {
  return isPeon(foe) ? peonPool(foe.rank) : bossPool(foe.fame, foe.scores);
}

export function foeMaxKarma(foe: Opponent): number {
  return isPeon(foe) ? foe.rank : maxKarmaOf(foe.scores);
}

export function ranksOf(foes: Opponent[]): Ranks {
  return RANKS.map((rank) => foes.filter((foe) => isPeon(foe) && foe.rank === rank).length);
}

/** "Brass Abbot", "2 R2 and 1 R3 Peons". */
export function namesOf(foes: Opponent[]): string[] {
  const peons = foes.filter(isPeon);
  const ranks = peons.length > 0 ? [`${listed(rankTerms(ranksOf(peons)))} Peon${peons.length > 1 ? 's' : ''}`] : [];
  return [...foes.filter((foe) => !isPeon(foe)).map(nameOf), ...ranks];
}

/** Gives each new Peon the draft's next id. */
export function raisePeons(state: State, ranks: Ranks): Peon[] {
  return ranks.flatMap((count, index) =>
    Array.from({ length: count }, () => ({ kind: 'peon' as const, id: state.nextId++, rank: index + 1, karma: 0 })),
  );
}

export function standingOf(state: State, seat: number): Boss[] {
  return listOf(state, seat).filter(({ fate }) => !fate);
}

/** The other living PCs who have this Boss on their Lists. */
export function rivalsFor(state: State, boss: Boss, seat: number): number[] {
  return sharersOf(state, boss.id).filter((sharer) => sharer !== seat && !pcAt(state, sharer).dead);
}

export function isContestDue(state: State, boss: Boss, seat: number): boolean {
  return boss.holders.length === 0 && rivalsFor(state, boss, seat).length > 0;
}

/** The lowest Boss still standing, unless others hold the right to it, and any that the PC holds the right to. */
export function seekableBy(state: State, seat: number): Boss[] {
  return standingOf(state, seat).filter(
    ({ holders }, place) => holders.includes(seat) || (place === 0 && holders.length === 0),
  );
}

/** Who would kill it together, this seat first. */
export function killersOf(boss: Boss, seat: number): number[] {
  return [seat, ...boss.holders.filter((holder) => holder !== seat)];
}

/** The killers who can come to a fight: an ally who is in a Bind cannot. */
export function fightersFor(state: State, boss: Boss, seat: number): number[] {
  return killersOf(boss, seat).filter((killer) => killer === seat || pcAt(state, killer).binds.length === 0);
}

/** Everyone who may yet be sent in the encounter. */
export function foesInEncounter(state: State): Opponent[] {
  const { encounter } = state;
  if (!encounter) return [];
  const boss = findBoss(state, encounter.boss);
  const chief = encounter.possessor ?? (boss?.fate ? undefined : boss);
  const pursuers = encounter.seats.flatMap((seat) => pcAt(state, seat).pursuers);
  return [...(chief ? [chief] : []), ...(boss?.peons ?? []), ...pursuers];
}

/** Everyone that stands against this PC: their Bosses, the Peons within reach, and their pursuers. */
export function foesAgainst(state: State, seat: number): Opponent[] {
  const fought = state.encounter?.boss ?? state.contest?.boss;
  const near = fought ? listOf(state, seat).filter(({ id }) => id === fought) : seekableBy(state, seat);
  return [...standingOf(state, seat), ...near.flatMap(({ peons }) => peons), ...pcAt(state, seat).pursuers];
}

/** Everyone that a command may name now. */
export function foesAround(state: State): Opponent[] {
  const against = protagonistsOf(state).flatMap((seat) => foesAgainst(state, seat));
  return [...new Set([...foesInEncounter(state), ...against, ...state.pcs.flatMap(({ pursuers }) => pursuers)])];
}

export function pick<Kind extends Opponent>(foes: Kind[], ids: number[]): Kind[] {
  const byId = new Map(foes.map((foe) => [foe.id, foe]));
  return ids.map((id) => ensure(byId.get(id), 'such foe'));
}

/** Whether these are all different, and all among those offered. */
export function areAmong(chosen: number[], offered: number[]): boolean {
  return new Set(chosen).size === chosen.length && chosen.every((one) => offered.includes(one));
}
