import type { Card, Suit } from './cards.ts';
import type { Mode, Painting } from './commands.ts';
import type { Offers } from './offers.ts';
import type { Awards, Battle, Corpses, Fate, Glyph, Showdown, WarTally } from './outcomes.ts';
import type { Culture, Purpose } from './terms.ts';
import type { Terrain } from './terrain.ts';

/** Each stage of play, under the part of the game that it belongs to. */
export const PARTS = {
  emblems: ['symbol', 'pick', 'trait'],
  locations: ['location', 'ready'],
  'set-up': ['purpose', 'swap', 'frame', 'character', 'first-omen'],
  'free-play': ['free-play', 'pushed', 'rejected', 'bribed'],
  attack: ['attack-hand', 'atrocity', 'battle', 'loot', 'aftermath'],
  theme: ['ballot', 'tie'],
  skin: ['skin'],
  outcomes: ['outcome'],
  sides: ['side', 'votes', 'victor', 'level'],
  epilogues: ['epilogue', 'last-word'],
  end: ['over'],
} as const;
export type Part = keyof typeof PARTS;
export type Stage = (typeof PARTS)[Part][number];

export function partOf(stage: Stage): Part {
  const parts = Object.keys(PARTS) as Part[];
  return parts.find((part) => PARTS[part].some((one) => one === stage)) ?? 'end';
}

export interface Trait {
  culture: Culture;
  card: Card;
  glyph: Glyph;
  /** Null until its player has put it into words. */
  text: string | null;
}

export interface Location {
  id: string;
  name: string;
  slot: number;
  /** Null when its player draws it. */
  stamp: string | null;
  /** With none, its name suggests one. */
  terrain?: Terrain;
}

/** What the war keeps of a scene, filled in as it is played. It holds nothing of the card play. */
export interface SceneRecord {
  /** From 1, in the order played. */
  number: number;
  culture: Culture;
  site: string;
  /** `character` is a place in the war's list of characters. */
  cast: { seat: number; character: number; fate: Fate | null }[];
  atrocity: Glyph | null;
  /** Null until the battle. */
  corpses: Corpses | null;
  loot: { name: string; stamp: string | null } | null;
  theme: Glyph | null;
}

/** A character card, read out. */
export interface Reading {
  trait: string;
  parity: 'even' | 'odd';
  /** Among the scene's principal characters. */
  status: 'highest' | 'middle' | 'lowest' | 'level';
}

export interface Allegiance {
  seat: number;
  culture: Culture;
  suit: Suit;
}

export interface SeatView {
  name: string;
  votes: number;
  role: 'scribe' | 'enemy' | 'other' | null;
  purpose: Purpose | null;
  /** The character card, or the Glyph of War, which is hidden until the atrocity. */
  card: Card | 'hidden' | null;
  reading: Reading | null;
  character: string | null;
  /** Face down: push cards, omens or the attack hand. */
  held: number;
  /** Whether the Enemy said that this seat's character dies. */
  doomed: boolean;
  battles: boolean | null;
  fate: Fate | null;
  nominated: boolean;
  side: Allegiance | null;
  may: Offers;
}

export interface Push {
  pusher: number;
  target: number;
  laid: number;
  /** The cards laid in rejection. */
  against: number;
  narration: string;
  bribes: { to: number; cards: number; narration: string; taken: boolean | null }[];
}

/** The results of the scene in play that are still on the table. */
export interface Results {
  push: { pusher: number; target: number; showdown: Showdown | null; awards: Awards } | null;
  battle: { battle: Battle; awards: Awards } | null;
  /** Whom each seat named, once all are shown. */
  nominees: number[] | null;
  theme: { winner: number; awards: Awards } | null;
}

export interface SceneView {
  number: number;
  scribe: number;
  enemy: number;
  /** Null until the Scribe has framed it. */
  record: SceneRecord | null;
  /** Omen cards lying on the Enemy's emblem. */
  onEmblem: number;
  push: Push | null;
  results: Results;
}

export interface War {
  /** Most Votes first; the first is the Scribe. With real cards no seat takes a side, and this is empty. */
  order: number[];
  sides: Allegiance[];
  tally: WarTally | null;
  victor: Culture | null;
  /** The seats that have told their epilogue. */
  told: number[];
}

export type LineKind =
  | 'trait'
  | 'location'
  | 'scene'
  | 'character'
  | 'omen'
  | 'push'
  | 'beaten-push'
  | 'retelling'
  | 'bribe'
  | 'cards'
  | 'atrocity'
  | 'battle'
  | 'loot'
  | 'theme'
  | 'memory'
  | 'side'
  | 'victory'
  | 'epilogue'
  | 'note'
  | 'override'
  | 'undo';

/** The word that leads a line whose story does not speak for itself. */
export const LEADS: Partial<Record<LineKind, string>> = {
  location: 'Location',
  omen: 'Omen',
  push: 'Push',
  'beaten-push': 'Beaten push',
  retelling: 'Instead',
  atrocity: 'Atrocity',
  battle: 'Battle',
  loot: 'Loot',
  theme: 'Theme',
  memory: 'Remembered',
  epilogue: 'Epilogue',
};

/** One line of the chronicle. Each of its three texts may be empty. */
export interface Line {
  /** What a correction names it by. The note of an undo has none, nor has a line that follows from another. */
  id: number | null;
  kind: LineKind;
  /** A scene's number, or what comes before and after the scenes. */
  scene: number | 'prologue' | 'war';
  /** What happened in the story, with no sums and no players' names. */
  story: string;
  /** The players' own words. */
  narration: string;
  /** What happened at the table: players, cards, sums and Votes. */
  play: string;
}

/** A push that its defender won. They may say what their character did instead, then or later. */
export interface BeatenPush {
  line: number;
  scene: number;
  defender: number;
  character: string;
  retelling: string;
}

/** What everyone may know of a war. */
export interface View {
  mode: Mode;
  stage: Stage;
  /** Whether the last thing that happened was an undo. */
  undone: boolean;
  /** The seat that play waits for, unless it waits for several or for the table. */
  turn: number | null;
  artist: number;
  drawnByHand: boolean;
  painting: Painting;
  seats: SeatView[];
  /** What the table as a whole may do. */
  may: Offers;
  traits: Trait[];
  /** In the order of the war once that is fixed, and by slot until then. */
  locations: Location[];
  characters: string[];
  scenes: SceneRecord[];
  scene: SceneView | null;
  war: War | null;
  dead: Corpses;
  chronicle: Line[];
  beatenPushes: BeatenPush[];
}

/** What one seat alone may see. */
export interface Secrets {
  glyphOfWar: Card | null;
  attackHand: Card[];
  nominee: number | null;
}
