import type { Chance, Game } from './game.ts';

export interface Turn<Command = { type: string }> {
  seat: number | null;
  command: Command;
}

/** What a random player fills in to give a command of this type. */
export type FieldsOf<Command, Type> = Omit<Extract<Command, { type: Type }>, 'type'>;

/** Random play in believable words, whose mural can be judged by eye. */
export interface Evening<State> {
  begin(players: number | undefined, chance: Chance): { title: string; setup: unknown };
  turn(state: State, chance: Chance): Turn | null;
}

/** What the simulator needs, beside the game itself, to play it at random and to catch it out. */
export interface Playtest<State = unknown> {
  game: Game<unknown, State>;
  commandTypes: readonly string[];
  /** What else a run should report reaching, and which of it an event is. */
  landmarks?: { noun: string; names: readonly string[]; of(event: unknown): string | null };
  evening: Evening<State>;
  randomSetup(chance: Chance): unknown;
  /** A command that the view offers, or null at a dead end. */
  randomTurn(state: State, chance: Chance): Turn | null;
  /** The game's own invariants that this state breaks, in words. */
  faults(state: State): string[];
  /** States that differ from this one only in what is hidden, each with the seats that may tell the difference. */
  twins(state: State, chance: Chance): { state: State; knowers: number[] }[];
}
