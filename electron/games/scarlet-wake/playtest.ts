import { BEQUEST, KICK_USES, MOST_DEPRIVED, USES } from '../../../shared/games/scarlet-wake/kick.ts';
import { RANKS } from '../../../shared/games/scarlet-wake/lists.ts';
import { PLAYERS, USUAL_OPTIONS } from '../../../shared/games/scarlet-wake/setup.ts';
import { maxFuelOf, POINTS, TOP_SCORE, TRAITS, withinBounds } from '../../../shared/games/scarlet-wake/traits.ts';
import { ESCAPE_ROLLS, SCENES_IN_A_TURN } from '../../../shared/games/scarlet-wake/view.ts';
import { sum } from '../../../shared/sum.ts';
import type { Playtest } from '../engine/playtest.ts';
import { evening } from './evening.ts';
import type { Event } from './events.ts';
import { foeMaxKarma, isPeon, nameOf, standingOf } from './foes.ts';
import { randomTurn } from './random-player.ts';
import { engine } from './rules.ts';
import { scarletWake } from './scarlet-wake.ts';
import { antagonistsOf, type Boss, livingOf, type Opponent, type Pc, type State, sharersOf } from './state.ts';
import { situationIn } from './view.ts';

/** The names of the invariants that do not hold. */
function broken(who: string, invariants: Record<string, boolean>): string[] {
  return Object.entries(invariants).flatMap(([invariant, holds]) => (holds ? [] : [`${who} breaks "${invariant}".`]));
}

function foeFaults(foe: Opponent): string[] {
  const isWithinBounds = isPeon(foe)
    ? foe.rank <= RANKS.length
    : Object.values(foe.scores).every((score) => score <= TOP_SCORE);
  const isSound = foe.karma >= 0 && foe.karma < foeMaxKarma(foe);
  return isWithinBounds && isSound ? [] : [`${nameOf(foe)} stands with its Karma, Rank or a trait out of bounds.`];
}

function pcFaults(state: State, pc: Pc, seat: number): string[] {
  return broken(pc.name, {
    'traits stay within their bounds': TRAITS.every(
      (trait) => withinBounds(trait, pc.scores[trait]) === pc.scores[trait],
    ),
    'Fuel is from 0 to its maximum': pc.fuel >= 0 && pc.fuel <= maxFuelOf(pc.scores),
    'Kick is never owed': pc.kick >= 0 && pc.bequest >= 0 && pc.bequest <= BEQUEST,
    'Fire lasts one encounter': pc.fire === 0 || !!state.encounter?.seats.includes(seat),
    'at most three traits are deprived': Object.keys(pc.deprived).length <= MOST_DEPRIVED,
    'the dead take no turns': !pc.dead || state.turn?.seat !== seat || state.stage === 'finale',
    'the dead do not win': !pc.dead || !state.winners?.includes(seat),
  });
}

function bossFaults(state: State, boss: Boss): string[] {
  const sharers = sharersOf(state, boss.id);
  return broken(boss.name, {
    'Name counts its Lists, which are never all': boss.fame === sharers.length && sharers.length < state.pcs.length,
    'every Peon stands or has fallen': state.stage === 'making' || boss.peons.length + boss.fallen === sum(boss.ranks),
    'only living sharers hold the right': boss.holders.every(
      (seat) => sharers.includes(seat) && livingOf(state).includes(seat),
    ),
    'a kill is at Maximum Karma': boss.fate?.how !== 'killed' || boss.karma === foeMaxKarma(boss),
  });
}

function faults(state: State): string[] {
  const { stage, turn, bind, pcs, bosses } = state;
  const standing = [...bosses.filter(({ fate }) => !fate), ...bosses.flatMap(({ peons }) => peons)];
  const isDone = (seat: number): boolean =>
    standingOf(state, seat).length === 0 && !pcs[seat]?.binds[0] && !pcs[seat]?.snippets;
  return [
    ...pcs.flatMap((pc, seat) => pcFaults(state, pc, seat)),
    ...bosses.flatMap((boss) => bossFaults(state, boss)),
    ...[...standing, ...pcs.flatMap(({ pursuers }) => pursuers)].flatMap(foeFaults),
    ...broken('The table', {
      'a turn has at most three scenes': (turn?.scenes ?? 0) <= SCENES_IN_A_TURN,
      'an escape has at most three rolls': (bind?.tries ?? 0) <= ESCAPE_ROLLS,
      'there is always an Antagonist': !turn || antagonistsOf(state).length > 0,
      'the finale waits for every List and owed scene': stage !== 'finale' || livingOf(state).every(isDone),
    }),
  ];
}

function twins(state: State): ReturnType<Playtest<State>['twins']> {
  const ballots = state.ballots.map(({ seat, nominee }, place) => ({
    state: { ...state, ballots: state.ballots.with(place, { seat, nominee: (nominee + 1) % state.pcs.length }) },
    knowers: [seat],
  }));
  const rewards = state.rewards.flatMap(({ seat, reward }, place) =>
    reward
      ? [{ state: { ...state, rewards: state.rewards.with(place, { seat, reward: null }) }, knowers: [seat] }]
      : [],
  );
  return [...ballots, ...rewards];
}

export const scarletWakePlaytest: Playtest<State> = {
  game: scarletWake,
  commandTypes: engine.commandTypes,
  landmarks: {
    noun: 'uses of Kick',
    names: USES.map((use) => KICK_USES[use].name),
    of: (event: Event) => (event.type === 'kick-spent' ? KICK_USES[event.spend.use].name : null),
  },
  randomSetup(chance) {
    const players = Array.from({ length: PLAYERS.least + chance(PLAYERS.most - PLAYERS.least + 1) }, (_, seat) => ({
      name: `Player ${seat + 1}`,
      points: POINTS.usual + (chance(4) === 0 ? chance(POINTS.most - POINTS.usual + 1) : 0),
    }));
    const layout = { name: players.length % 2 ? 'gallery' : 'grid', version: 1 };
    return { players, options: { ...USUAL_OPTIONS, troubleshooting: chance(2) === 0 }, layout };
  },
  randomTurn: (state, chance) => randomTurn(situationIn(state), chance),
  evening,
  faults,
  twins,
};
