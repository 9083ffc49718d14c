import type { Work } from '../work.ts';
import type { Lettering, Shape } from './art.ts';
import type { Box, Point } from './geometry.ts';
import type { Sheet } from './materials.ts';
import type { Layer } from './mural.ts';

/** Shapes that are slow to make, named by what decides them. The scenery's `draw` makes them when they are placed. */
export interface Drawing {
  drawing: string;
  of: unknown;
}

/** A symbol of the library by its id, words, or shapes of the rules' own, which a `size` of ART_SIZE leaves as they are. */
type Figure = { symbol: string } | { lettering: Lettering } | { shapes: Shape[] } | Drawing;

export interface Room {
  width: number;
  height: number;
}

/** The role of a picture that is there only until somebody draws in its place. */
export const STAND_IN = 'stand-in';
/** The role of a picture that fills a frame which an older layout left empty. */
export const FILLING = 'filling';

export type Spot =
  /** In sheet coordinates. */
  | { kind: 'fixed'; x: number; y: number }
  /** An offset from the proposal's site. */
  | { kind: 'site'; x: number; y: number }
  /** The free spot nearest to this offset from the proposal's site. */
  | { kind: 'near'; x: number; y: number };

/** A mark that the rules ask for. The artist may move, restyle, redraw or erase it. */
export interface Proposal {
  /** Unique in the campaign, and the same for as long as the rules ask for this mark. */
  key: string;
  /** Its name for the artist: "Croen corpse". */
  label: string;
  figure: Figure;
  color: string;
  /** A symbol's longer side, or the em of lettering, in sheet units. */
  size: number;
  /** Words wrap and shrink to fit this. The spot is then half-way down it, where its lines are aligned. */
  room?: Room;
  spot: Spot;
  /** Its `z`. With none it lands in front. */
  depth?: number;
  grained?: true;
  site?: string;
  /** What it counts as at its site; see `Tally`. */
  role?: string;
  /** The key of an earlier `near` proposal of the same step. If that one must give way, this one goes with it. */
  follows?: string;
  /** Lands as a guide to draw over. */
  guide?: boolean;
  /** One of the scenery's `layers`. With none, or if the artist has deleted it, the mark lies with the story marks. */
  layer?: string;
}

/** How many marks of one role the rules awarded at a site. */
export interface Tally {
  role: string;
  /** "Croen dead". */
  label: string;
  symbol: string;
  color: string;
  count: number;
}

/** What the strip beneath the mural tells of one part of it. */
interface Stop {
  id: string;
  name: string;
  /** "Scene 2 · Croen", or nothing before its scene. */
  scene: string | null;
  /** Its atrocity and theme. */
  glyphs: { symbol: string; label: string }[];
  tallies: Tally[];
}

/** A location, which the artist may move. */
export interface SiteFacts extends Stop {
  /** Where it first stands: in slot `slot`, from 0, of `slots` spread across the sheet. */
  slot: number;
  slots: number;
  /** In place of that. */
  home?: Point;
  /** What its close-up shows, measured from the site. With none, that is all that the rules laid round it. */
  frame?: Box;
}

/** A part of the sheet that stays where it is. Its tallies are figures, and are not checked against what is drawn. */
export interface Plot extends Stop {
  area: Box;
}

/** All that the rules want on the mural now. The table compares it before and after each step. */
export interface Scenery {
  /** What a new mural starts with, in place of the usual hide and on top of the usual layers, or in `order`. */
  start?: { sheet: Sheet; layers: Layer[]; order?: string[] };
  sites: SiteFacts[];
  plots?: Plot[];
  /** Whether `sites` is the order of the war, which no move may change. */
  ordered: boolean;
  proposals: Proposal[];
  draw?(drawing: Drawing): Shape[] | Work<Shape[]>;
}
