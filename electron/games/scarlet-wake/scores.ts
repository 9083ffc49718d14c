import { actionPool, diceOf, narrowed, type Pool } from '../../../shared/games/scarlet-wake/dice.ts';
import {
  DEPRIVABLE_TRAITS,
  maxFuelOf,
  TOP_SCORE,
  TRAIT_NAMES,
  TRAITS,
  type Trait,
  withinBounds,
} from '../../../shared/games/scarlet-wake/traits.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';
import { sum } from '../../../shared/sum.ts';
import type { Event } from './events.ts';
import type { Appliers } from './phase.ts';
import { type Pc, pcAt, type State } from './state.ts';

export interface Change {
  seat: number;
  trait: Trait;
  by: number;
}

/** Changes that come at once: those to one trait are netted, and gains go first, so that no Fuel spills between. */
export function changed(state: State, ...changes: Change[]): Event[] {
  const isAlike = (a: Change, b: Change): boolean => a.seat === b.seat && a.trait === b.trait;
  return changes
    .filter((change, place) => changes.findIndex((other) => isAlike(change, other)) === place)
    .map((change) => {
      const { seat, trait } = change;
      const from = pcAt(state, seat).scores[trait];
      const net = sum(changes.filter((other) => isAlike(change, other)).map(({ by }) => by));
      return { type: 'score-changed' as const, seat, trait, from, to: withinBounds(trait, from + net) };
    })
    .filter(({ from, to }) => from !== to)
    .sort((a, b) => Math.sign(b.to - b.from) - Math.sign(a.to - a.from));
}

/** The Fuel that a PC can take without a Bind. */
export function roomOf(pc: Pc): number {
  return maxFuelOf(pc.scores) - pc.fuel;
}

/** The traits that have a score and are not deprived. */
function usableTraits(pc: Pc): Trait[] {
  return TRAITS.filter((trait) => pc.scores[trait] > 0 && !(trait in pc.deprived));
}

export function poolOf(pc: Pc): Pool {
  return [...narrowed(actionPool(pc.scores), usableTraits(pc)), ...diceOf('fire', pc.fire)];
}

/** The dice of the traits ticked for an opposed roll. */
export function tickedPool(pc: Pc, traits: Trait[]): Result<Pool> {
  const lost = traits.find((trait) => trait in pc.deprived);
  if (lost) return refuse(`${pc.name} is deprived of ${TRAIT_NAMES[lost]}, so it is missing from every roll.`);
  const pool = narrowed(poolOf(pc), traits);
  return pool.length > 0
    ? ok(pool)
    : refuse(`${pc.name} always rolls at least one die. Tick a trait that has a score.`);
}

export function gainFuel(pc: Pc, fuel: number): void {
  pc.fuel += fuel;
  pc.kick += fuel;
}

/** Counts one Wave off what Kick has laid on the PC. */
export function countWave(pc: Pc): void {
  pc.cornered = Math.max(0, pc.cornered - 1);
  for (const trait of DEPRIVABLE_TRAITS) {
    const left = pc.deprived[trait];
    if (left === 1) delete pc.deprived[trait];
    else if (left) pc.deprived[trait] = left - 1;
  }
}

/** Fuel falls with its maximum, and the PC's Sub-Bosses follow a gain. */
export function setScore(pc: Pc, trait: Trait, to: number): void {
  const gain = Math.max(0, to - pc.scores[trait]);
  pc.scores[trait] = to;
  pc.fuel = Math.min(pc.fuel, maxFuelOf(pc.scores));
  for (const pursuer of pc.pursuers) {
    if (pursuer.kind !== 'sub-boss' || trait === 'honour') continue;
    if (trait === 'name') pursuer.fame = Math.min(TOP_SCORE, pursuer.fame + gain);
    else {
      const theirs = trait === 'grudge' ? 'crime' : trait;
      pursuer.scores[theirs] = Math.min(TOP_SCORE, pursuer.scores[theirs] + gain);
    }
  }
}

export const scoreAppliers: Appliers<'score-changed' | 'fuel-taken'> = {
  'score-changed': (state, { seat, trait, to }) => setScore(pcAt(state, seat), trait, to),
  'fuel-taken': (state, { seat, fuel }) => gainFuel(pcAt(state, seat), fuel),
};

/** What may be ticked for an opposed roll. */
export function checklistOf(pc: Pc): { traits: Trait[]; pool: Pool } {
  return { traits: usableTraits(pc), pool: poolOf(pc) };
}
