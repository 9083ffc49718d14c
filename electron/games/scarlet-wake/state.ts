import type { Captor } from '../../../shared/games/scarlet-wake/captor.ts';
import type { Reward, Signal, Telling } from '../../../shared/games/scarlet-wake/commands.ts';
import type { Pool, Throw } from '../../../shared/games/scarlet-wake/dice.ts';
import { PLACES, type Ranks } from '../../../shared/games/scarlet-wake/lists.ts';
import type { Portrait, Sitter } from '../../../shared/games/scarlet-wake/portraits/parts.ts';
import type { Cameo, Options, Setup } from '../../../shared/games/scarlet-wake/setup.ts';
import type { BossScores } from '../../../shared/games/scarlet-wake/traits.ts';
import type {
  Contest,
  Fate,
  Scene,
  Sheet,
  Stage,
  SubBossView,
  TrialView,
  Vote,
} from '../../../shared/games/scarlet-wake/view.ts';
import type { Entry as ChronicleEntry } from '../engine/chronicle.ts';
import { ensure } from '../engine/ensure.ts';
import type { Event } from './events.ts';
import type { Leads } from './portraits/leads.ts';

export interface Peon {
  kind: 'peon';
  id: number;
  rank: number;
  karma: number;
}

/** Anyone with traits who is not a PC. */
interface Villain<Kind> {
  kind: Kind;
  id: number;
  name: string;
  /** Its Name score. */
  fame: number;
  scores: BossScores;
  karma: number;
}

export interface Boss extends Villain<'boss'> {
  place: number;
  about: string;
  retinue: string;
  /** As they were made. They become `peons` when play begins, and a Peon who falls is removed. */
  ranks: Ranks;
  peons: Peon[];
  fallen: number;
  holders: number[];
  fate: Fate | null;
}

export type SubBoss = Villain<'sub-boss'>;
export type Opponent = Peon | Boss | SubBoss | Villain<'possessor'>;

/** `by` are the players who define it, where that is not all the Antagonists. */
interface OwedBind {
  captors: Captor[];
  by: number[];
}

type Stored =
  'player' | 'name' | 'points' | 'scores' | 'words' | 'notes' | 'fuel' | 'kick' | 'fire' | 'method' | 'list';

export interface Pc extends Pick<Sheet, Stored | 'deprived' | 'cornered' | 'peonsSlain' | 'dead' | 'bequest'> {
  pursuers: (Peon | SubBoss)[];
  binds: OwedBind[];
  snippets: number;
}

export interface Turn {
  seat: number;
  scenes: number;
  /** The Bosses whose kill the player held the right to as the turn began, and has not yet tried. */
  untried: number[];
  /** The Bosses that have had their Dilemma in this turn. */
  dilemmas: number[];
}

export interface Encounter {
  boss: number | null;
  possessor: Villain<'possessor'> | null;
  seats: number[];
  /** Whether the Antagonists began it, so that even leaving before a Wave is flight. */
  forced: boolean;
  waves: number;
  allAtOnce: boolean;
  sittingOut: number[];
  healed: number[];
  wave: { signal: Signal; fingers: number; foes: number[] } | null;
}

export interface Rivalry extends Contest {
  /** Rolls made, ties included. */
  thrown: number;
  /** Who has yet to deal from the latest roll. */
  dealers: number[];
  /** Those forced out into a Bind, and by whom. */
  bound: { seat: number; by: number[] }[];
}

export interface Bind {
  captors: string[];
  against: Pool;
  telling: Telling | null;
  wellTold: boolean;
  tries: number;
}

export interface Trial extends TrialView {
  ours: Pool;
  theirs: Pool;
  /** Who or what is rolled against. */
  opposition: string;
}

/** A PC by its seat, or a Boss or Sub-Boss by its id. */
export type Bearer = `${'pc' | 'foe'} ${number}`;

export type Entry = ChronicleEntry<Event, number>;

export interface State {
  layout: Setup['layout'];
  stage: Stage;
  options: Options;
  artist: number;
  cameos: Cameo[];
  pcs: Pc[];
  bosses: Boss[];
  subBosses: SubBossView[];
  /** Each with what led its dealing, how many more were asked for, and whether a player has had a say in it. */
  portraits: Partial<Record<Sitter, Portrait & { leads: Leads; deals: number; isChosen: boolean }>>;
  /** Every name given since play began, oldest first. `after` is the id of the last line before it. */
  namings: { bearer: Bearer; name: string; after: number }[];
  /** The id of the next Boss, Peon or Sub-Boss. */
  nextId: number;
  evening: number;
  /** The turn order. Seats that are still tied share a group. */
  order: number[][];
  turn: Turn | null;
  /** Every scene so far. While `inScene`, the last is being played. */
  scenes: Scene[];
  inScene: boolean;
  /** Whether the pursuers have had their ambush in this scene. A newcomer gives them another. */
  ambushed: boolean;
  encounter: Encounter | null;
  contest: Rivalry | null;
  bind: Bind | null;
  trial: Trial | null;
  /** The Weapon that this scene is about. */
  quest: { weapon: string; score: number } | null;
  /** The Honour that a lost Dilemma has just given. */
  mercy: number;
  /** `resume` is the stage that it interrupted. */
  vote: (Omit<Vote, 'question'> & { resume: Stage }) | null;
  rolls: number;
  rolled: Throw[] | null;
  ballots: { seat: number; nominee: number }[];
  /** The evening's best narrators. A `reward` is missing until it is chosen. */
  rewards: { seat: number; reward?: Reward | null }[];
  /** Who has yet to tell a final scene. */
  finale: number[];
  winners: number[] | null;
  chronicle: Entry[];
}

function newPc({ name, points }: Setup['players'][number]): Pc {
  return {
    player: name,
    name: '',
    points,
    scores: { name: 0, style: 1, weapon: 1, luck: 1, grudge: 1, honour: 0 },
    words: { name: '', style: '', weapon: '', luck: '', grudge: '', honour: '' },
    notes: '',
    fuel: 0,
    kick: 0,
    fire: 0,
    deprived: {},
    cornered: 0,
    method: 'rigid',
    list: PLACES.map(() => null),
    pursuers: [],
    peonsSlain: 0,
    binds: [],
    // A player's first scene is a Snippet.
    snippets: 1,
    dead: false,
    bequest: 0,
  };
}

export function start({ players, artist, options, cameos, layout }: Setup): State {
  return {
    layout,
    stage: 'making',
    options,
    artist,
    cameos,
    pcs: players.map(newPc),
    bosses: [],
    subBosses: [],
    portraits: {},
    namings: [],
    nextId: 1,
    evening: 0,
    order: [],
    turn: null,
    scenes: [],
    inScene: false,
    ambushed: false,
    encounter: null,
    contest: null,
    bind: null,
    trial: null,
    quest: null,
    mercy: 0,
    vote: null,
    rolls: 0,
    rolled: null,
    ballots: [],
    rewards: [],
    finale: [],
    winners: null,
    chronicle: [],
  };
}

export function seatsOf(state: State): number[] {
  return state.pcs.map((_, seat) => seat);
}

export function pcAt(state: State, seat: number): Pc {
  return ensure(state.pcs[seat], 'such seat');
}

export function livingOf(state: State): number[] {
  return seatsOf(state).filter((seat) => !pcAt(state, seat).dead);
}

export function findBoss(state: State, id: number | null): Boss | undefined {
  return state.bosses.find((boss) => boss.id === id);
}

export function bossAt(state: State, id: number | null): Boss {
  return ensure(findBoss(state, id), 'such Boss');
}

/** A player's Bosses, lowest first. */
export function listOf(state: State, seat: number): Boss[] {
  return pcAt(state, seat).list.flatMap((id) => findBoss(state, id) ?? []);
}

/** The seats whose Lists a Boss is on. */
export function sharersOf(state: State, id: number): number[] {
  return seatsOf(state).filter((seat) => pcAt(state, seat).list.includes(id));
}

export function turnOf(state: State): Turn {
  return ensure(state.turn, 'turn');
}

export function sceneOf(state: State): Scene {
  return ensure(state.scenes.at(-1), 'scene');
}

/** The players whose PCs are in the scene, the one whose turn it is first. */
export function protagonistsOf(state: State): number[] {
  return state.contest?.entrants ?? state.encounter?.seats ?? (state.turn ? [state.turn.seat] : []);
}

export function antagonistsOf(state: State): number[] {
  const protagonists = protagonistsOf(state);
  return state.turn ? seatsOf(state).filter((seat) => !protagonists.includes(seat)) : [];
}

/** Sets several fields of a draft, with their types checked. */
export function update(state: State, fields: Partial<State>): void {
  Object.assign(state, fields);
}

export function encounterOf(state: State): Encounter {
  return ensure(state.encounter, 'encounter');
}

export function contestOf(state: State): Rivalry {
  return ensure(state.contest, 'contest');
}

export function bindOf(state: State): Bind {
  return ensure(state.bind, 'Bind');
}

export function trialOf(state: State): Trial {
  return ensure(state.trial, 'opposed roll');
}

/** In the latest roll. Null is the opposition. */
export function totalRolledBy(state: State, seat: number | null): number {
  return ensure(
    state.rolled?.find((thrown) => thrown.seat === seat),
    'such roll',
  ).total;
}
