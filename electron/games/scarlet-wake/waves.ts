import type { Muster } from '../../../shared/games/scarlet-wake/offers.ts';
import { type Clash, outcomeOf } from '../../../shared/games/scarlet-wake/split.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { counted, listed } from '../../../shared/words.ts';
import { ensure } from '../engine/ensure.ts';
import { aftermathOf } from './aftermath.ts';
import { contestBegun } from './contests.ts';
import type { Event } from './events.ts';
import { areAmong, foeMaxKarma, foePool, foesInEncounter, isPeon, nameOf, namesOf, pick } from './foes.ts';
import { type Appliers, onTurn, type Rules, type Stages } from './phase.ts';
import { countWave, gainFuel, poolOf, roomOf } from './scores.ts';
import { callOf, musterOf } from './signals.ts';
import {
  antagonistsOf,
  type Encounter,
  encounterOf,
  findBoss,
  type Opponent,
  pcAt,
  protagonistsOf,
  type State,
  sceneOf,
  totalRolledBy,
  turnOf,
} from './state.ts';

function waveOf(state: State): NonNullable<Encounter['wave']> {
  return ensure(encounterOf(state).wave, 'Wave');
}

function foesInWave(state: State): Opponent[] {
  return pick(foesInEncounter(state), waveOf(state).foes);
}

function sent(state: State, muster: Muster, chosen: number[], narration: string): Event {
  const foes = [...muster.sure, ...chosen];
  const others = pick(foesInEncounter(state), foes).filter(({ kind }) => kind !== 'boss');
  return { type: 'sent', foes, names: namesOf(others), narration };
}

function hasChoice(state: State, { choice, least, most, extras }: Muster): boolean {
  const kinds = new Set(pick(foesInEncounter(state), choice).map((foe) => `${nameOf(foe)} ${foe.karma}`));
  return extras.length > 0 || least < most || (most < choice.length && kinds.size > 1);
}

function clashOf(state: State): Clash {
  const isPointing = waveOf(state).signal === 'point';
  return {
    pcs: protagonistsOf(state).map((seat) => ({
      seat,
      roll: totalRolledBy(state, seat),
      room: roomOf(pcAt(state, seat)),
    })),
    against: totalRolledBy(state, null),
    foes: foesInWave(state).map((foe) => {
      const mortal = !(isPointing && foe.kind === 'boss');
      return { id: foe.id, room: foeMaxKarma(foe) - foe.karma - (mortal ? 0 : 1), mortal };
    }),
  };
}

export const waveRules: Rules<'signal' | 'send' | 'split'> = {
  signal: {
    says: 'In an encounter, the Protagonist signals for each Wave.',
    stages: ['encounter'],
    by: onTurn,
    offer: (state) =>
      ok({
        fingers: callOf(state, 'fingers'),
        'bring-it-on': callOf(state, 'bring-it-on'),
        point: callOf(state, 'point'),
        'all-at-once': callOf(state, 'all-at-once'),
      }),
    decide(state, { seat, command: { signal, fingers }, limits }) {
      const call = limits[signal];
      if (!call.ok) return call;
      const { contest, most } = call.value;
      if (contest) return ok(contestBegun(state));
      if (signal !== 'fingers') return ok([{ type: 'signalled', seat, signal, fingers: 0 }]);
      if (fingers < 1 || fingers > most)
        return refuse(`Call at least one Peon. ${counted(most, 'Peon')} can come now.`);
      return ok([{ type: 'signalled', seat, signal, fingers }]);
    },
  },
  send: {
    says: 'After a signal, the Antagonists choose whom to send.',
    stages: ['sending'],
    by: antagonistsOf,
    orTable: true,
    offer: (state) => ok(musterOf(state)),
    decide(state, { command: { foes, narration }, limits }) {
      const { choice, least, most, extras } = limits;
      const chosen = foes.filter((id) => !limits.sure.includes(id));
      if (!areAmong(chosen, [...choice, ...extras])) {
        return refuse('One of those cannot be sent. A wounded Peon sits out a Wave, and a Boss waits for its signal.');
      }
      const peons = chosen.filter((id) => choice.includes(id)).length;
      if (peons < least || peons > most) return refuse(`The signal calls for ${counted(most, 'Peon')}, not ${peons}.`);
      return ok([sent(state, limits, chosen, narration)]);
    },
  },
  split: {
    says: 'After a Wave is rolled, its PCs split their rolls into defence and attack.',
    stages: ['split'],
    by: protagonistsOf,
    offer: (state) => ok(clashOf(state)),
    decide(state, { command, limits, after }) {
      const outcome = outcomeOf(limits, command);
      if (!outcome.ok) return outcome;
      const wave = foesInWave(state);
      const foes = outcome.value.foes.flatMap((struck) =>
        pick(wave, [struck.id]).map((foe) => ({ ...struck, name: nameOf(foe), peon: isPeon(foe) })),
      );
      const fought = { type: 'wave-fought', pcs: outcome.value.pcs, foes, narration: command.narration } as const;
      return ok(aftermathOf(state, wave, fought, after));
    },
  },
};

export const waveStages: Stages<'sending' | 'wave' | 'split'> = {
  sending: {
    waits: antagonistsOf,
    followUp(state) {
      const muster = musterOf(state);
      return hasChoice(state, muster) ? [] : [sent(state, muster, muster.choice.slice(0, muster.most), '')];
    },
  },
  wave: {
    waits: protagonistsOf,
    roll: {
      pools: (state) => [
        ...protagonistsOf(state).map((seat) => ({
          seat,
          label: pcAt(state, seat).name,
          pool: poolOf(pcAt(state, seat)),
        })),
        { seat: null, label: listed(namesOf(foesInWave(state))), pool: foesInWave(state).flatMap(foePool) },
      ],
      result(state, throws) {
        const totals = throws.map(({ total }) => total);
        const against = ensure(totals.pop(), 'opposing roll');
        return [{ type: 'wave-rolled', seats: protagonistsOf(state), rolls: totals, against }];
      },
    },
  },
  split: { waits: protagonistsOf },
};

/** Whether this Wave keeps the right to a kill alive. With the Boss's Peons gone, fingers call only pursuers. */
function isATry(state: State): boolean {
  const { signal } = waveOf(state);
  return signal === 'fingers' ? !!findBoss(state, encounterOf(state).boss)?.peons.length : signal !== 'point';
}

/** Takes the fallen off the field, and credits the Peons to everyone in the fight. */
function removeFallen(state: State, fallen: number[], peons: number): void {
  const { seats, boss: id } = encounterOf(state);
  const isAlive = (foe: Opponent): boolean => !fallen.includes(foe.id);
  const boss = findBoss(state, id);
  if (boss) {
    const standing = boss.peons.filter(isAlive);
    boss.fallen += boss.peons.length - standing.length;
    boss.peons = standing;
  }
  for (const pc of seats.map((seat) => pcAt(state, seat))) {
    pc.pursuers = pc.pursuers.filter(isAlive);
    pc.peonsSlain += peons;
  }
  sceneOf(state).peonsSlain += peons;
}

export const waveAppliers: Appliers<'signalled' | 'sent' | 'wave-rolled' | 'wave-fought'> = {
  signalled(state, { signal, fingers }) {
    const encounter = encounterOf(state);
    encounter.wave = { signal, fingers, foes: [] };
    encounter.allAtOnce = signal === 'all-at-once';
    state.stage = 'sending';
  },
  sent(state, { foes }) {
    waveOf(state).foes = foes;
    state.stage = 'wave';
  },
  'wave-rolled'(state, { seats }) {
    const [encounter, turn] = [encounterOf(state), turnOf(state)];
    for (const seat of seats) countWave(pcAt(state, seat));
    encounter.waves++;
    if (isATry(state)) turn.untried = turn.untried.filter((id) => id !== encounter.boss);
    state.stage = 'split';
  },
  'wave-fought'(state, { pcs, foes }) {
    for (const { seat, fuel } of pcs) gainFuel(pcAt(state, seat), fuel);
    for (const foe of foesInWave(state)) foe.karma += foes.find(({ id }) => id === foe.id)?.karma ?? 0;
    const fallen = foes.filter(({ falls }) => falls);
    removeFallen(
      state,
      fallen.map(({ id }) => id),
      fallen.filter(({ peon }) => peon).length,
    );
    const encounter = encounterOf(state);
    encounter.sittingOut = foes.filter(({ peon, falls }) => peon && !falls).map(({ id }) => id);
    encounter.wave = null;
    state.stage = 'encounter';
  },
};
