import { dequal } from 'dequal';
import { isSameName } from '../../../shared/games/common/text.ts';
import { type Bought, faultsOf, PLACES } from '../../../shared/games/scarlet-wake/lists.ts';
import { suggestName } from '../../../shared/games/scarlet-wake/prompts.ts';
import { ok, type Refusal, refuse } from '../../../shared/result.ts';
import { sum } from '../../../shared/sum.ts';
import { noLimits } from '../engine/engine.ts';
import { ensure } from '../engine/ensure.ts';
import type { Chance } from '../engine/game.ts';
import type { Event, Events } from './events.ts';
import { raisePeons } from './foes.ts';
import { fillAround, sharersAt, usualBoss } from './generated-bosses.ts';
import { noteName } from './namings.ts';
import type { Appliers, Rules, Stages } from './phase.ts';
import { keepPortraitUp } from './portraits/rules.ts';
import { type Boss, bossAt, findBoss, listOf, pcAt, type State, seatsOf, sharersOf } from './state.ts';

/** What keeps this player from play. */
export function faultsAt(state: State, seat: number): string[] {
  const { name, method } = pcAt(state, seat);
  return [...(name ? [] : ['The PC is not made.']), ...faultsOf(method, listOf(state, seat))];
}

/** PCs and Bosses are told apart by name. `bearer` may keep its own. */
export function nameTaken(state: State, name: string, bearer?: object): Refusal | undefined {
  const isTaken = [...state.pcs, ...state.bosses].some((other) => other !== bearer && isSameName(other.name, name));
  return isTaken ? refuse(`Someone is already called ${name}.`) : undefined;
}

function bossIn(state: State, seat: number, place: number): Boss | undefined {
  return listOf(state, seat).find((boss) => boss.place === place);
}

function isLocked(state: State, boss: Boss, seat: number): boolean {
  const isRigid = (sharer: number): boolean => pcAt(state, sharer).method === 'rigid';
  return !isRigid(seat) && sharersOf(state, boss.id).some(isRigid);
}

/** Makes Bosses with ids and names that nobody has. One that replaces an `old` one keeps its id and words. */
function bossMaker(state: State, chance: Chance): (seat: number, bought: Bought, old?: Boss) => Events['boss-made'] {
  const taken = [...state.pcs, ...state.bosses].map(({ name }) => name);
  let { nextId } = state;
  return (seat, bought, old) => {
    const { id = nextId++, name = suggestName(taken, chance), about = '', retinue = '' } = old ?? {};
    taken.push(name);
    return { type: 'boss-made', seat, boss: id, name, about, retinue, ...bought };
  };
}

type Making = 'make-pc' | 'choose-method' | 'make-boss' | 'share-boss' | 'drop-boss' | 'fill-list' | 'fill-lists';

export const makingRules: Rules<Making> = {
  'make-pc': {
    says: 'Each player makes a PC before play begins.',
    stages: ['making'],
    by: seatsOf,
    offer: (state, seat) => ok({ points: pcAt(state, seat).points }),
    decide(state, { seat, command: { name, scores, words }, limits: { points } }) {
      const spent = sum(Object.values(scores));
      if (spent !== points) return refuse(`Style, Weapon, Luck and Grudge must add up to ${points}, not ${spent}.`);
      return nameTaken(state, name, pcAt(state, seat)) ?? ok([{ type: 'pc-made', seat, name, scores, words }]);
    },
  },
  'choose-method': {
    says: 'Each player chooses the rigid or the flexible method before play begins.',
    stages: ['making'],
    by: seatsOf,
    offer: noLimits,
    decide: (_, { seat, command: { method } }) => ok([{ type: 'method-chosen', seat, method }]),
  },
  'make-boss': {
    says: 'Each player makes their Bosses before play begins.',
    stages: ['making'],
    by: seatsOf,
    offer: (state, seat) =>
      ok({ locked: listOf(state, seat).flatMap((boss) => (isLocked(state, boss, seat) ? [boss.place] : [])) }),
    decide(state, { seat, command, limits: { locked } }) {
      const old = bossIn(state, seat, command.place);
      if (locked.includes(command.place) && !dequal(old?.scores, command.scores)) {
        return refuse('A shared Boss’s traits are defined by a player who uses the rigid method.');
      }
      const made: Event = { ...command, type: 'boss-made', seat, boss: old?.id ?? state.nextId };
      return nameTaken(state, command.name, old) ?? ok([made]);
    },
  },
  'share-boss': {
    says: 'A player may share another’s Boss before play begins.',
    stages: ['making'],
    by: seatsOf,
    offer(state, seat) {
      const others = state.bosses.filter(({ id }) => !pcAt(state, seat).list.includes(id));
      return ok({ bosses: others.filter(({ fame }) => fame + 1 < state.pcs.length).map(({ id }) => id) });
    },
    decide(state, { seat, command: { boss }, limits: { bosses } }) {
      if (bosses.includes(boss)) return ok([{ type: 'boss-shared', seat, boss }]);
      if (!findBoss(state, boss)) return refuse('That Boss is on no List.');
      if (pcAt(state, seat).list.includes(boss)) return refuse('That Boss is already on this List.');
      return refuse('No Boss can be on every List: someone must be left to play the Antagonists.');
    },
  },
  'drop-boss': {
    says: 'A player may take a Boss off their List before play begins.',
    stages: ['making'],
    by: seatsOf,
    offer: (state, seat) => ok({ places: listOf(state, seat).map(({ place }) => place) }),
    decide: (_, { seat, command: { place }, limits: { places } }) =>
      places.includes(place) ? ok([{ type: 'boss-dropped', seat, place }]) : refuse(`There is no Boss ${place}.`),
  },
  'fill-list': {
    says: 'A player may have their List filled before play begins.',
    stages: ['making'],
    by: seatsOf,
    offer: noLimits,
    decide(state, { seat, command: { gapsOnly }, chance }) {
      const { method } = pcAt(state, seat);
      const kept = listOf(state, seat).filter(({ fame }) => gapsOnly || fame > 1);
      const rest = fillAround(kept, method, chance);
      if (gapsOnly && rest.length === 0) return ok([]);
      const [fault] = gapsOnly ? [] : faultsOf(method, [...kept, ...rest]);
      if (fault) return refuse(`The shared Bosses do not fit a ${method} List, so change or drop one first. ${fault}`);
      const make = bossMaker(state, chance);
      const made = rest.map((bought) => make(seat, bought, bossIn(state, seat, bought.place)));
      return ok([{ type: 'lists-filled', seat }, ...made]);
    },
  },
  'fill-lists': {
    says: 'The table may have every List filled before play begins.',
    stages: ['making'],
    by: 'table',
    offer: noLimits,
    decide(state, { chance }) {
      const make = bossMaker(state, chance);
      const events = PLACES.flatMap((place) =>
        sharersAt(place, state.pcs.length).flatMap(([first, ...others]): Event[] => {
          const made = make(ensure(first, 'sharer'), usualBoss(place, chance));
          return [made, ...others.map((seat): Event => ({ type: 'boss-shared', seat, boss: made.boss }))];
        }),
      );
      return ok([{ type: 'lists-filled', seat: null }, ...events]);
    },
  },
};

export const makingStages: Stages<'making'> = {
  making: { waits: (state) => seatsOf(state).filter((seat) => faultsAt(state, seat).length > 0) },
};

/** A Boss's Name is the number of Lists that it is on, and one on none is forgotten. */
function putOnList(state: State, seat: number, place: number, id: number | null): void {
  pcAt(state, seat).list[place - 1] = id;
  for (const boss of state.bosses) boss.fame = sharersOf(state, boss.id).length;
  state.bosses = state.bosses.filter(({ fame }) => fame > 0);
}

type Made = 'pc-made' | 'method-chosen' | 'boss-made' | 'boss-shared' | 'boss-dropped' | 'play-begun';

export const makingAppliers: Appliers<Made> = {
  'pc-made'(state, { seat, name, scores, words }) {
    const pc = pcAt(state, seat);
    Object.assign(pc, { name, scores: { ...pc.scores, ...scores }, words: { ...pc.words, ...words } });
    keepPortraitUp(state, `pc ${seat}`);
  },
  'method-chosen'(state, { seat, method }) {
    pcAt(state, seat).method = method;
  },
  'boss-made'(state, { seat, boss: id, place, name, about, retinue, scores, ranks }) {
    const made = { place, name, about, retinue, scores: { ...scores }, ranks };
    const old = findBoss(state, id);
    if (old) Object.assign(old, made);
    else
      state.bosses.push({
        kind: 'boss',
        id,
        fame: 1,
        karma: 0,
        peons: [],
        fallen: 0,
        holders: [],
        fate: null,
        ...made,
      });
    state.nextId = Math.max(state.nextId, id + 1);
    putOnList(state, seat, place, id);
    keepPortraitUp(state, `foe ${id}`);
  },
  'boss-shared': (state, { seat, boss }) => putOnList(state, seat, bossAt(state, boss).place, boss),
  'boss-dropped': (state, { seat, place }) => putOnList(state, seat, place, null),
  'play-begun'(state) {
    for (const boss of state.bosses) boss.peons = raisePeons(state, boss.ranks);
    for (const { id, name } of state.bosses) noteName(state, `foe ${id}`, name);
    for (const [seat, { name }] of state.pcs.entries()) noteName(state, `pc ${seat}`, name);
  },
};
