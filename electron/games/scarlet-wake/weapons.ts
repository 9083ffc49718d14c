import { bossPool, diceOf, narrowed, type Pool } from '../../../shared/games/scarlet-wake/dice.ts';
import { NAMELESS } from '../../../shared/games/scarlet-wake/nameless.ts';
import { type AnyTrait, type BossScores, TOP_SCORE } from '../../../shared/games/scarlet-wake/traits.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';
import { ensure } from '../engine/ensure.ts';
import type { Event } from './events.ts';
import { type Appliers, onTurn, type Rules } from './phase.ts';
import { eventSpent } from './scene-event-limit.ts';
import { changed, checklistOf, tickedPool } from './scores.ts';
import { encounterOf, pcAt, type State, sceneOf, turnOf } from './state.ts';

function allAt(score: number): BossScores {
  return { style: score, weapon: score, luck: score, crime: score };
}

/** The dice of someone with no Name whose traits all have one score. A stranger's Grudge is rolled as Crime. */
export function strangerPool(score: number, traits: AnyTrait[]): Result<Pool> {
  const pool = narrowed(bossPool(0, allAt(score)), traits.includes('grudge') ? [...traits, 'crime'] : traits);
  return pool.length > 0 ? ok(pool) : refuse('Tick at least one of the opponent’s traits.');
}

/** Weapon takes the stated score, and a Fluke's `bonus`. */
export function weaponWon(state: State, bonus: number): Event[] {
  const { weapon, score } = ensure(state.quest, 'Weapon to win');
  const { seat } = turnOf(state);
  const by = score + bonus - pcAt(state, seat).scores.weapon;
  return [{ type: 'weapon-won', seat, weapon }, ...changed(state, { seat, trait: 'weapon', by })];
}

export const weaponRules: Rules<'seek-weapon'> = {
  'seek-weapon': {
    says: 'In a scene, the Protagonist may try for a better Weapon. A Snippet is never used for Growth.',
    stages: ['scene'],
    by: onTurn,
    offer(state, seat) {
      const pc = pcAt(state, seat);
      const scores = Array.from({ length: TOP_SCORE - pc.scores.weapon }, (_, above) => pc.scores.weapon + above + 1);
      if (scores.length === 0) return refuse(`No Weapon is better than ${TOP_SCORE}.`);
      return eventSpent(state) ?? ok({ scores, ...checklistOf(pc) });
    },
    decide(state, { seat, command: { weapon, score, way, traits, theirTraits, narration }, limits: { scores } }) {
      if (!scores.includes(score)) return refuse('A new Weapon must have a higher score than the present one.');
      const sought: Event = { type: 'weapon-sought', seat, weapon, score, way, narration };
      if (way === 'fight') {
        const begun: Event = { type: 'encounter-begun', seats: [seat], boss: null, forced: false, narration: '' };
        return ok([sought, begun, { type: 'possessor-faced', seat, id: state.nextId, score }]);
      }
      const ours = tickedPool(pcAt(state, seat), traits);
      if (!ours.ok) return ours;
      const isBargain = way === 'bargain';
      const theirs = isBargain
        ? strangerPool(score, theirTraits)
        : ok([...new Set(traits)].flatMap((trait) => diceOf(trait, score)));
      if (!theirs.ok) return theirs;
      const trial = {
        ours: ours.value,
        theirs: theirs.value,
        opposition: isBargain ? NAMELESS.possessor : NAMELESS.training,
      };
      return ok([sought, { type: 'trial-begun', seat, kind: way, ...trial, narration: '' }]);
    },
  },
};

export const weaponAppliers: Appliers<'weapon-sought' | 'possessor-faced' | 'weapon-won'> = {
  'weapon-sought'(state, { weapon, score }) {
    state.quest = { weapon, score };
    sceneOf(state).event = 'weapon';
  },
  'possessor-faced'(state, { id, score }) {
    encounterOf(state).possessor = {
      kind: 'possessor',
      id,
      name: NAMELESS.possessor,
      fame: 0,
      scores: allAt(score),
      karma: 0,
    };
    state.nextId = id + 1;
  },
  'weapon-won'(state, { seat, weapon }) {
    if (weapon) pcAt(state, seat).words.weapon = weapon;
  },
};
