import { isSameName } from '../../../shared/games/common/text.ts';
import { maxFuelOf } from '../../../shared/games/scarlet-wake/traits.ts';
import type { BossView, Foe, Secrets, Sheet, Situation, View } from '../../../shared/games/scarlet-wake/view.ts';
import type { Summary } from '../../../shared/protocol/table.ts';
import { sum } from '../../../shared/sum.ts';
import { listed } from '../../../shared/words.ts';
import type { PenHolders } from '../engine/game.ts';
import { chronicleOf } from './chronicle.ts';
import { foeMaxKarma, foePool, foesAround, foesInEncounter, idsOf, isPeon, nameOf, ranksOf } from './foes.ts';
import { faultsAt } from './making.ts';
import { portraitsOf } from './portraits/rules.ts';
import { recapOf } from './recap.ts';
import { engine, poolsToRoll } from './rules.ts';
import { poolOf } from './scores.ts';
import { type Boss, type Opponent, pcAt, protagonistsOf, type State, sceneOf, seatsOf, sharersOf } from './state.ts';
import { questionOf } from './votes.ts';

/** Every screen is sent the view at every step, and a whole game's chronicle is many times this long. */
const ENTRIES_SHOWN = 200;

function sheetOf(state: State, seat: number): Sheet {
  const pc = pcAt(state, seat);
  const { pursuers, binds, snippets, ...shown } = pc;
  return {
    ...shown,
    maxFuel: maxFuelOf(pc.scores),
    pool: poolOf(pc),
    faults: state.stage === 'making' ? faultsAt(state, seat) : [],
    pursuers: idsOf(pursuers),
    owes: { binds: binds.length, snippets },
    role: state.turn && (protagonistsOf(state).includes(seat) ? 'protagonist' : 'antagonist'),
    awaited: engine.awaited(state).includes(seat),
    ...engine.offersTo(state, seat),
  };
}

function bossView(state: State, boss: Boss): BossView {
  const { kind: _, fame: __, peons, ...shown } = boss;
  return {
    ...shown,
    cameo: state.cameos.find(({ name }) => isSameName(name, boss.name))?.from ?? null,
    lists: sharersOf(state, boss.id),
    pool: foePool(boss),
    maxKarma: foeMaxKarma(boss),
    standing: state.stage === 'making' ? boss.ranks : ranksOf(peons),
  };
}

function foeView(state: State, foe: Opponent): Foe {
  const { id, kind, karma } = foe;
  return {
    id,
    kind,
    name: nameOf(foe),
    rank: isPeon(foe) ? foe.rank : null,
    scores: isPeon(foe) ? null : foe.scores,
    pool: foePool(foe),
    karma,
    maxKarma: foeMaxKarma(foe),
    sitsOut: state.encounter?.sittingOut.includes(id) ?? false,
    pursues: seatsOf(state).find((seat) => pcAt(state, seat).pursuers.some((one) => one.id === id)) ?? null,
  };
}

/** What is being fought, contested, escaped, rolled or voted on. */
function currentActivity(state: State): Pick<View, 'encounter' | 'contest' | 'bind' | 'trial' | 'vote'> {
  const { encounter, contest, bind, trial, vote } = state;
  return {
    encounter: encounter && {
      boss: encounter.boss,
      seats: encounter.seats,
      foes: idsOf(foesInEncounter(state)),
      waves: encounter.waves,
      allAtOnce: encounter.allAtOnce,
      wave: encounter.wave,
    },
    contest,
    bind,
    trial,
    vote: vote && { ...vote, question: questionOf(state, vote.motion) },
  };
}

/** The view without its retelling, which is most of its cost. */
export function situationIn(state: State): Situation {
  const { stage, options, artist, cameos, evening, turn, rolled, winners } = state;
  return {
    stage,
    options,
    artist,
    cameos,
    seats: seatsOf(state).map((seat) => sheetOf(state, seat)),
    bosses: state.bosses.map((boss) => bossView(state, boss)),
    subBosses: state.subBosses,
    foes: foesAround(state).map((foe) => foeView(state, foe)),
    ...engine.offersTo(state, null),
    evening,
    order: state.order.flat(),
    turn: turn && { seat: turn.seat, scenes: turn.scenes },
    scene: state.inScene ? sceneOf(state) : null,
    ...currentActivity(state),
    roll: poolsToRoll(state),
    rolled: rolled && { count: state.rolls, throws: rolled },
    winners,
  };
}

export function view(state: State): View {
  const chronicle = chronicleOf(state, state.chronicle.slice(-ENTRIES_SHOWN));
  return { ...situationIn(state), recap: recapOf(state), portraits: portraitsOf(state), chronicle };
}

export function secrets(state: State, seat: number): Secrets {
  return {
    nominee: state.ballots.find((ballot) => ballot.seat === seat)?.nominee ?? null,
    reward: state.rewards.find((one) => one.seat === seat)?.reward ?? null,
  };
}

/** The Protagonist frames the scene, as a Scribe does. Between turns the artist stands in. */
export function penHolders(state: State): PenHolders {
  return { artist: state.artist, scribe: state.turn?.seat ?? state.artist };
}

export function summary(state: State): Summary {
  const { stage, pcs, bosses, scenes, evening, winners } = state;
  const won = listed((winners ?? []).map((seat) => pcAt(state, seat).name)) || 'Nobody';
  const struck = bosses.filter(({ fate }) => fate).length;
  const playing = stage === 'making' ? 'The Lists' : `Evening ${evening}, ${struck} of ${bosses.length} Bosses`;
  return {
    players: pcs.map(({ player }) => player),
    progress: winners ? `${won} won` : playing,
    finished: stage === 'over',
    victor: null,
    dead: [
      { side: 'Bosses', count: bosses.filter(({ fate }) => fate?.how === 'killed').length },
      { side: 'Peons', count: sum(scenes.map(({ peonsSlain }) => peonsSlain)) },
    ],
  };
}
