import type { z } from 'zod';
import type { Scenery } from '../../../shared/mural/scenery.ts';
import type { PenRole } from '../../../shared/protocol/guests.ts';
import type { Bookmark } from '../../../shared/protocol/history.ts';
import type { Story } from '../../../shared/protocol/story.ts';
import type { Summary } from '../../../shared/protocol/table.ts';
import type { Result } from '../../../shared/result.ts';

/** A whole number from 0 up to but not including `bound`. Undo rewinds it, so a step done again falls the same way. */
export type Chance = (bound: number) => number;

export interface Circumstances {
  /** Who gives the command; null is the whole table. */
  seat: number | null;
  chance: Chance;
  /** The ids of the sites on the mural, left to right. */
  sites: string[];
  /** What the user's library calls a symbol. Record it in an event, so that a later library changes no old chronicle. */
  nameOf(symbol: string): string;
}

export type PenHolders = Partial<Record<PenRole, number>>;

/** All that the table, the store and the archive know of a game. Every function is pure. */
export interface Game<Setup = unknown, State = unknown, Command = unknown, Event = unknown> {
  setupSchema: z.ZodType<Setup>;
  commandSchema: z.ZodType<Command>;
  eventSchema: z.ZodType<Event>;
  /** Completes a new campaign's set-up, before it is stored. */
  withLayout?(setup: Setup, chance: Chance): Setup;
  /** What else changes in the set-up of a copy that is laid out afresh. */
  afresh?: Partial<Setup>;
  start(setup: Setup): State;
  /** Events record outcomes, so that a later fix here never rewrites a finished game. */
  decide(state: State, command: Command, circumstances: Circumstances): Result<Event[]>;
  apply(state: State, event: Event): State;
  /** Whether a command still stands when other steps were taken since it was made, as a secret ballot does. */
  isSideBySide(command: Command): boolean;
  /** Whether a command is this seat's to give at this stage. */
  isOpenTo(state: State, command: Command, seat: number | null): boolean;
  /** Whether a seat has the same choice to make in both states, so that its command means the same in each. */
  isSameChoice(then: State, now: State, command: Command, seat: number | null): boolean;
  /** Whether a command is a note or a correction, which is no part of play and outlives an undo. */
  isAside(command: Command): boolean;
  /** An aside that was given in one state, as it would be given in another. Null if what it names is not there. */
  carryOver(command: Command, from: State, to: State): Command | null;
  /** A step in a few public words, and whether it showed anyone something hidden. `state` gives the names. */
  describe(state: State, events: Event[]): { label: string; revealed: boolean };
  /** Writes into the chronicle that the step with these events was undone. */
  noteUndo(state: State, events: Event[]): State;
  /** What everyone may see, and what each seat may do now. */
  view(state: State): unknown;
  /** What this seat alone may see. */
  secrets(state: State, seat: number): unknown;
  /** The seats that the host can give the pen to, where the game has such a one now. */
  penHolders(state: State): PenHolders;
  scenery(state: State, title: string): Scenery;
  summary(state: State): Summary;
  story(state: State): Story;
  /** Where `story` has come to. A long game says so itself, to spare retelling it all at each step of a replay. */
  bookmark?(state: State): Bookmark;
}
