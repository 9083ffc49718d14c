import { z } from 'zod';
import type { StoryLine } from '../../protocol/story.ts';
import type { Reward, Signal, Telling } from './commands.ts';
import type { Pool, Throw } from './dice.ts';
import type { Spend } from './kick.ts';
import type { Method, Ranks } from './lists.ts';
import type { Hindrances, Offers, SceneKind } from './offers.ts';
import type { Portrait, Sitter } from './portraits/parts.ts';
import type { Cameo, Options } from './setup.ts';
import type { BossScores, DeprivableTrait, Scores, Trait } from './traits.ts';

export const SCENES_IN_A_TURN = 3;
export const ESCAPE_ROLLS = 3;

/** Each stage, with what play waits for in it. */
export const STAGES = {
  making: 'Everyone makes a PC and a List.',
  dusk: 'The next evening has not begun.',
  order: 'The turn order is rolled.',
  turn: 'The next scene has not begun.',
  scene: 'The Protagonist plays the scene.',
  closing: 'The Protagonist tells the rest of the scene.',
  encounter: 'The Protagonist gives a signal.',
  sending: 'The Antagonists choose whom to send.',
  wave: 'The Wave is rolled.',
  split: 'The roll is split into defence and attack.',
  terms: 'The rivals agree the terms of their contest.',
  contest: 'The rivals roll.',
  dealing: 'The higher rolls deal out their lead.',
  offer: 'An offer of cooperation waits for its answer.',
  telling: 'The Protagonist chooses a Present or a History narration.',
  judging: 'The Antagonists judge the History narration.',
  escape: 'The Protagonist tries to escape.',
  consequences: 'The Antagonists tell the consequences of the Bind.',
  trial: 'An opposed roll is made.',
  verdict: 'The Antagonists may pay Kick to fail the roll.',
  mercy: 'The Protagonist spares the Boss, or gives up the Honour.',
  vote: 'There is a vote.',
  ballots: 'Everyone names the evening’s best narrator, in secret.',
  rewards: 'The best narrators choose their rewards, in secret.',
  finale: 'Everyone tells a final scene.',
  over: 'The game is over.',
} as const;
export type Stage = keyof typeof STAGES;

export interface Foe {
  id: number;
  /** A possessor holds the Weapon that a PC wants. */
  kind: 'peon' | 'boss' | 'sub-boss' | 'possessor';
  /** "R2 Peon". */
  name: string;
  /** A Peon's, and otherwise null. */
  rank: number | null;
  /** Null for a Peon. */
  scores: BossScores | null;
  pool: Pool;
  karma: number;
  maxKarma: number;
  /** A Peon wounded in the last Wave. */
  sitsOut: boolean;
  /** The PC that it follows, if it was bought with Kick. */
  pursues: number | null;
}

export interface Fate {
  how: 'killed' | 'spared';
  by: number[];
  scene: number;
}

export interface BossView {
  id: number;
  place: number;
  name: string;
  about: string;
  retinue: string;
  /** The title of the game that it returns from. */
  cameo: string | null;
  /** The seats whose Lists it is on. Their number is its Name. */
  lists: number[];
  scores: BossScores;
  pool: Pool;
  karma: number;
  maxKarma: number;
  /** Its Peons as they were made, and those still standing. */
  ranks: Ranks;
  standing: Ranks;
  fallen: number;
  /** Who won the right to the kill. */
  holders: number[];
  fate: Fate | null;
}

export interface SubBossView {
  id: number;
  name: string;
  /** The seat whose Kick bought it. */
  seat: number;
}

/** A player and their PC. Until the PC is made its name is empty. */
export interface Sheet {
  player: string;
  name: string;
  points: number;
  scores: Scores;
  words: Record<Trait, string>;
  notes: string;
  fuel: number;
  maxFuel: number;
  kick: number;
  /** Burnt for this encounter. */
  fire: number;
  /** As it would be rolled in a Wave now. */
  pool: Pool;
  /** The Waves that are left of each deprivation, and of the bar on flight. */
  deprived: Partial<Record<DeprivableTrait, number>>;
  cornered: number;
  method: Method;
  /** A Boss's id for each place. Only in the making can a place be empty. */
  list: (number | null)[];
  /** In the making, what keeps this PC and List from play. */
  faults: string[];
  /** The Peons and Sub-Bosses bought with their Kick. */
  pursuers: number[];
  peonsSlain: number;
  owes: { binds: number; snippets: number };
  dead: boolean;
  /** The Kick that a dead PC's player has left to hand out. */
  bequest: number;
  /** Null outside turns. */
  role: 'protagonist' | 'antagonist' | null;
  /** Whether play waits for this seat, alone or among others. */
  awaited: boolean;
  may: Offers;
  mayNot: Hindrances;
}

const sceneEventSchema = z.enum(['kill', 'dilemma', 'weapon', 'escape', 'revelation']);

export interface Scene {
  /** From 1, through the whole game. */
  number: number;
  evening: number;
  seat: number;
  kind: SceneKind;
  location: string;
  parts: { seat: number; character: string; about: string }[];
  /** Its one event, once that has come. */
  event: z.infer<typeof sceneEventSchema> | null;
  /** The Boss that it was last about. */
  boss: number | null;
  peonsSlain: number;
  /** Whether an encounter has been fought in it, and has ended. */
  hasFought: boolean;
}

interface EncounterView {
  /** Null against pursuers or a possessor. */
  boss: number | null;
  /** The PCs in it, the player whose turn it is first. */
  seats: number[];
  /** Everyone who may yet be sent. */
  foes: number[];
  waves: number;
  allAtOnce: boolean;
  /** The Wave at hand. Its `foes` are empty until they are sent. */
  wave: { signal: Signal; fingers: number; foes: number[] } | null;
}

export interface Contest {
  boss: number;
  /** All who entered, and those still in it. Allies share a party. */
  entrants: number[];
  parties: number[][];
  /** Null runs until one stands. */
  rolls: number | null;
  traits: Trait[];
  /** The seat that won each roll. */
  winners: number[];
  /** The Fuel dealt so far from the latest roll. It lands when everyone has dealt. */
  dealt: { from: number; to: number; fuel: number }[];
  offers: { from: number; to: number; answer: 'accepted' | 'refused' | null }[];
}

interface BindView {
  captors: string[];
  telling: Telling | null;
  /** Whether each failed roll is owed a re-roll. */
  wellTold: boolean;
  /** How many of the three rolls are spent. */
  tries: number;
  against: Pool;
}

export const trialKindSchema = z.enum(['escape', 'dilemma', 'bargain', 'training', 'opposed']);
export const paritySchema = z.enum(['even', 'odd']);

/** A roll that is won or lost. */
export interface TrialView {
  kind: z.infer<typeof trialKindSchema>;
  /** In a Fluke Roll, the parity of the tie that led to it. */
  fluke: z.infer<typeof paritySchema> | null;
  isReroll: boolean;
}

export type Motion = { kind: 'kick'; target: number; spend: Spend; narration: string } | { kind: 'name'; boss: number };

export interface Vote {
  motion: Motion;
  /** "Spend 5 of Pale Heron’s Kick to deprive them of Weapon for five Waves?" */
  question: string;
  voters: number[];
  needed: number;
  ayes: number[];
  noes: number[];
}

export interface Line extends StoryLine {
  /** What a correction names. The note of an undo has none. */
  id: number | null;
  /** The number of its scene, or of the last one before it. 0 is before the first. */
  scene: number;
}

/** Where the game stood, for those who come back to it. */
export interface Recap {
  /** The latest turns of the story, oldest first. */
  story: string[];
  /** A sentence for each seat. */
  standings: string[];
}

/** Where the game stands, and what may be done. */
export interface Situation {
  stage: Stage;
  options: Options;
  artist: number;
  cameos: Cameo[];
  seats: Sheet[];
  bosses: BossView[];
  /** Every Sub-Boss so far, the fallen too. */
  subBosses: SubBossView[];
  /** Every foe that an offer, a sheet or the encounter names. */
  foes: Foe[];
  /** What the whole table may do. It may act for the Antagonists, and make any roll. */
  may: Offers;
  mayNot: Hindrances;
  /** From 1, and 0 in the making. */
  evening: number;
  order: number[];
  /** `scenes` counts those begun in this turn. In the finale, `seat` tells the next final scene. */
  turn: { seat: number; scenes: number } | null;
  scene: Scene | null;
  encounter: EncounterView | null;
  contest: Contest | null;
  bind: BindView | null;
  trial: TrialView | null;
  vote: Vote | null;
  /** The pools that `roll` will throw. `seat` is null for the opposition. */
  roll: { seat: number | null; label: string; pool: Pool }[] | null;
  /** The latest roll of this scene, or of the turn order. `count` rises with every roll of the game. */
  rolled: { count: number; throws: Throw[] } | null;
  /** Once the game is over. Equal scores share the win, and if every PC is dead nobody wins. */
  winners: number[] | null;
}

export interface View extends Situation {
  recap: Recap;
  /** A game in the first layout has none. */
  portraits: Partial<Record<Sitter, Portrait>>;
  /** The latest lines. The campaign's page has them all. */
  chronicle: Line[];
}

export interface Secrets {
  nominee: number | null;
  reward: Reward | null;
}
