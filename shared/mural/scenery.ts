import type { Lettering } from './art.ts';

/** A symbol of the library by its id, or words. */
type Figure = { symbol: string } | { lettering: Lettering };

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
  spot: Spot;
  site?: string;
  /** What it counts as at its site; see `Tally`. */
  role?: string;
  /** The key of an earlier `near` proposal of the same step. If that one must give way, this one goes with it. */
  follows?: string;
  /** Lands as a guide to draw over. */
  guide?: boolean;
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

/** What everyone may know of a location. */
export interface SiteFacts {
  id: string;
  name: string;
  /** Where it first stands: in slot `slot`, from 0, of `slots` spread across the sheet. */
  slot: number;
  slots: number;
  /** "Scene 2 · Croen", or nothing before its scene. */
  scene: string | null;
  /** Its atrocity and theme. */
  glyphs: { symbol: string; label: string }[];
  tallies: Tally[];
}

/** All that the rules want on the mural now. The table compares it before and after each step. */
export interface Scenery {
  sites: SiteFacts[];
  /** Whether `sites` is the order of the war, which no move may change. */
  ordered: boolean;
  proposals: Proposal[];
}
