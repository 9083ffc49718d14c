import { diceOf } from '../../../shared/games/scarlet-wake/dice.ts';
import { TOP_SCORE } from '../../../shared/games/scarlet-wake/traits.ts';
import { ok, type Refusal, refuse } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import { strike } from './aftermath.ts';
import { seekingBarred } from './encounters.ts';
import type { Event } from './events.ts';
import { fightersFor, isContestDue, killersOf, seekableBy } from './foes.ts';
import { type Appliers, onTurn, type Rules, type Stages } from './phase.ts';
import { eventSpent } from './scene-event-limit.ts';
import { changed } from './scores.ts';
import { type Boss, bossAt, pcAt, type State, sceneOf, seatsOf, turnOf, update } from './state.ts';

function dilemmaBarred(state: State, boss: Boss, seat: number): Refusal | undefined {
  if (boss.peons.length > 0) return refuse(`A Dilemma comes only when ${boss.name} has no Peons left.`);
  if (isContestDue(state, boss, seat))
    return refuse(`A Dilemma needs the right to kill ${boss.name}. Win the contest first.`);
  return turnOf(state).dilemmas.includes(boss.id)
    ? refuse('Each Boss brings at most one Dilemma in a turn.')
    : undefined;
}

function facedBoss(state: State): Boss {
  return bossAt(state, sceneOf(state).boss);
}

/** A loss costs 1 Grudge in all, whatever a Fluke would add. */
export function dilemmaSettled(state: State, won: boolean, step: number): Event[] {
  const { seat } = turnOf(state);
  if (won) return changed(state, { seat, trait: 'grudge', by: step });
  const honour = pcAt(state, seat).scores.honour < TOP_SCORE ? 1 : 0;
  return [
    { type: 'dilemma-lost', seat, boss: facedBoss(state).id, honour },
    ...changed(state, { seat, trait: 'honour', by: honour }, { seat, trait: 'grudge', by: -1 }),
  ];
}

export const dilemmaRules: Rules<'face-dilemma' | 'spare' | 'provoke'> = {
  'face-dilemma': {
    says: 'In a scene, outside an encounter, the Protagonist may face a Dilemma over a Boss.',
    stages: ['scene'],
    by: onTurn,
    offer(state, seat) {
      const { name, deprived } = pcAt(state, seat);
      const seekable = seekableBy(state, seat);
      const bosses = seekable.filter((boss) => !dilemmaBarred(state, boss, seat)).map(({ id }) => id);
      if (bosses.length === 0)
        return (seekable[0] && dilemmaBarred(state, seekable[0], seat)) ?? seekingBarred(state, seat);
      if (deprived.grudge) return refuse(`A Dilemma is rolled with Grudge alone, and ${name} is deprived of it.`);
      return eventSpent(state) ?? ok({ bosses });
    },
    decide(state, { seat, command: { boss: id, narration } }) {
      const boss = seekableBy(state, seat).find((one) => one.id === id);
      if (!boss) return seekingBarred(state, seat, id);
      const pools = {
        ours: diceOf('grudge', pcAt(state, seat).scores.grudge),
        theirs: diceOf('luck', boss.scores.luck),
      };
      return (
        dilemmaBarred(state, boss, seat) ??
        ok([
          { type: 'dilemma-faced', seat, boss: id, narration },
          { type: 'trial-begun', seat, kind: 'dilemma', ...pools, opposition: boss.name, narration: '' },
        ])
      );
    },
  },
  spare: {
    says: 'A PC who has lost a Dilemma may keep the Honour and spare the Boss.',
    stages: ['mercy'],
    by: onTurn,
    offer: noLimits,
    decide(state, { seat, command: { narration } }) {
      const boss = facedBoss(state);
      return ok([
        { type: 'boss-spared', boss: boss.id, seats: killersOf(boss, seat), narration },
        { type: 'name-proposed', boss: boss.id, voters: seatsOf(state) },
      ]);
    },
  },
  provoke: {
    says: 'A PC who has lost a Dilemma may give up the Honour, and the Boss attacks.',
    stages: ['mercy'],
    by: onTurn,
    offer: noLimits,
    decide(state, { seat, command: { narration } }) {
      const boss = facedBoss(state);
      return ok([
        { type: 'provoked', seat, boss: boss.id, narration },
        ...changed(state, { seat, trait: 'honour', by: -state.mercy }),
        { type: 'encounter-begun', seats: fightersFor(state, boss, seat), boss: boss.id, forced: true, narration: '' },
      ]);
    },
  },
};

export const dilemmaStages: Stages<'mercy'> = { mercy: { waits: onTurn } };

export const dilemmaAppliers: Appliers<'dilemma-faced' | 'dilemma-lost' | 'boss-spared'> = {
  'dilemma-faced'(state, { boss }) {
    const [turn, scene] = [turnOf(state), sceneOf(state)];
    turn.dilemmas.push(boss);
    turn.untried = turn.untried.filter((id) => id !== boss);
    scene.event = 'dilemma';
    scene.boss = boss;
  },
  'dilemma-lost': (state, { honour }) => update(state, { stage: 'mercy', mercy: honour }),
  'boss-spared'(state, { boss, seats }) {
    strike(state, boss, 'spared', seats);
    state.stage = 'scene';
  },
};
