import type { Change } from '../mural/changes.ts';

/** One entry of a mural's log. It brings no art: the mural still holds all that it ever used. */
export interface LoggedGesture {
  /** From 1. */
  sequence: number;
  /** The rules step at which it was made. */
  step: number;
  changes: Change[];
}

/** The log is read this many gestures at a time, so that a long one never holds up the host. */
export const LOG_PAGE = 2_000;

/** A chapter by its number, or what comes before or after them all. */
export type Part = 'prologue' | number | 'epilogue';

/** How far a `Story` had come: the part being played, and how many of that part's lines were told. */
export interface Bookmark {
  part: Part;
  lines: number;
}
