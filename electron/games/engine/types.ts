import type { Result } from '../../../shared/result.ts';
import type { Entry } from './chronicle.ts';
import type { Circumstances } from './game.ts';

/** A game names its own types once, in this shape. */
export interface GameTypes {
  state: { stage: string; chronicle: Entry<{ type: string }, unknown>[] };
  command: { type: string };
  event: { type: string };
  /** What the view says of each command that is on offer, by the command's type. */
  limits: Record<string, unknown>;
}

export type CommandType<G extends GameTypes> = G['command']['type'];
type EventType<G extends GameTypes> = G['event']['type'];

export interface Context<G extends GameTypes> extends Circumstances {
  /** The state once these events have happened. */
  after(events: G['event'][]): G['state'];
}

interface Move<G extends GameTypes, Type extends CommandType<G>, Seat extends number | null> extends Context<G> {
  seat: Seat;
  command: Extract<G['command'], { type: Type }>;
  limits: G['limits'][Type];
  /** The events of another command, given on a seat's behalf under the same rules. */
  playFor(seat: number | null, command: G['command']): Result<G['event'][]>;
}

interface RuleFor<G extends GameTypes, Type extends CommandType<G>, Seat extends number | null> {
  /** Who does this and when, as a sentence. It is the reason given to anyone else, and at any other time. */
  says: string;
  stages: readonly G['state']['stage'][];
  /** The limits that the view lists and `decide` holds the command to, or why it cannot be given now. */
  offer(state: G['state'], seat: Seat): Result<G['limits'][Type]>;
  decide(state: G['state'], move: Move<G, Type, Seat>): Result<G['event'][]>;
}

/** `awaited` are those whom the stage waits for. Name a function first: an inline one hides the rule's kind from tsc. */
type Seats<G extends GameTypes> = 'awaited' | 'any seat' | ((state: G['state']) => number[]);

/** A rule that the whole table may use, alone or beside some seats. The table's seat is null. */
export type TableRule<G extends GameTypes, Type extends CommandType<G>> = RuleFor<G, Type, number | null> &
  ({ by: 'table' | 'anyone'; orTable?: undefined } | { by: Seats<G>; orTable: true });

export type Rules<G extends GameTypes, Types extends CommandType<G> = CommandType<G>> = {
  [Type in Types]: (RuleFor<G, Type, number> & { by: Seats<G>; orTable?: undefined }) | TableRule<G, Type>;
};

export interface StageRules<G extends GameTypes> {
  /** The seat or seats that this stage waits for. */
  waits?(state: G['state']): number | number[];
  /** What follows by itself once the stage has all it needs, and nothing until then. */
  followUp?(state: G['state'], context: Context<G>): G['event'][];
}

/** Each changes a draft of the state. */
export type Appliers<G extends GameTypes, Types extends EventType<G> = EventType<G>> = {
  [Type in Types]: (state: G['state'], event: Extract<G['event'], { type: Type }>) => void;
};
