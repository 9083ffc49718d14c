import type { Point } from '../../../shared/mural/geometry.ts';
import type { Sample } from '../../../shared/mural/samples.ts';
import type { Easel } from '../easel/easel.ts';

/** A sample in sheet coordinates, with where it was on the screen. */
export interface Input extends Sample {
  screen: Point;
  shift: boolean;
}

/** One use of a tool, from the pen's landing to its lifting. Exactly one of `finish` and `cancel` ends it. */
export interface Drag {
  move(input: Input): void;
  /** Called once for all the samples of an event. */
  show?(): void;
  finish(): void;
  /** Leaves the mural as it was. */
  cancel(): void;
}

/** Gives null where there is nothing to follow the hand for. */
export type Tool = (easel: Easel, start: Input) => Drag | null;

/** A hand that moves less than this, in screen pixels, has tapped. */
export const TAP_TRAVEL = 5;
