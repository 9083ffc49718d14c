import type { Commands, CommandType } from '../../../shared/games/scarlet-wake/commands.ts';
import type { Throw } from '../../../shared/games/scarlet-wake/dice.ts';
import type { Limits } from '../../../shared/games/scarlet-wake/offers.ts';
import { STAGES, type Stage, type View } from '../../../shared/games/scarlet-wake/view.ts';
import type { Result } from '../../../shared/result.ts';
import type { Chance } from '../game.ts';
import type { Event, Events, EventType } from './events.ts';
import type { State } from './state.ts';

/** The state once these events have happened. */
export type After = (events: Event[]) => State;

interface Move<Type extends CommandType, Seat> {
  seat: Seat;
  command: Commands[Type];
  limits: Limits[Type];
  chance: Chance;
  after: After;
}

interface RuleFor<Type extends CommandType, Table, Seat> {
  /** Who does this and when, as a sentence. It is the reason given to anyone else, and at any other time. */
  says: string;
  stages: readonly Stage[];
  by(state: State): number[];
  /** Whether the whole table may give it too. */
  table: Table;
  /** The limits that the view lists and `decide` holds the command to, or why it cannot be given now. */
  offer(state: State, seat: Seat): Result<Limits[Type]>;
  decide(state: State, move: Move<Type, Seat>): Result<Event[]>;
}

export type Rule<Type extends CommandType> = RuleFor<Type, false, number> | RuleFor<Type, true, number | null>;
export type Rules<Types extends CommandType = CommandType> = { [Type in Types]: Rule<Type> };

/** Bookkeeping on a draft of the state. */
export type Appliers<Types extends EventType = EventType> = {
  [Type in Types]: (state: State, event: Events[Type]) => void;
};

interface StageRules {
  /** The seats that this stage waits for. */
  waits(state: State): number[];
  /** What follows by itself once the stage has all it needs, and nothing until then. */
  sequel?(state: State, after: After): Event[];
  /** What is rolled in this stage, and what comes of it. */
  roll?: {
    pools(state: State): NonNullable<View['roll']>;
    result(state: State, throws: Throw[]): Event[];
  };
}

export type Stages<Names extends Stage = Stage> = Record<Names, StageRules>;

export function nobody(): number[] {
  return [];
}

/** The player whose turn it is. */
export function onTurn({ turn }: State): number[] {
  return turn ? [turn.seat] : [];
}

export function stagesBut(...left: Stage[]): Stage[] {
  return (Object.keys(STAGES) as Stage[]).filter((stage) => !left.includes(stage));
}
