import type { Commands, CommandType } from '../../../shared/games/chronicles/commands.ts';
import type { Limits } from '../../../shared/games/chronicles/offers.ts';
import type { Stage } from '../../../shared/games/chronicles/view.ts';
import type { Result } from '../../../shared/result.ts';
import type { Circumstances } from '../game.ts';
import type { Event, Events, EventType } from './events.ts';
import type { State } from './state.ts';

interface Move<Type extends CommandType, Seat> extends Circumstances {
  seat: Seat & (number | null);
  command: Commands[Type];
  limits: Limits[Type];
}

interface RuleFor<Type extends CommandType, By, Seat> {
  /** Who does this and when, as a sentence. It is the reason given to anyone else, and at any other time. */
  says: string;
  stages: readonly Stage[];
  by: By;
  /** The limits that the view lists and `decide` holds the command to, or why this seat may not. */
  offer(state: State, seat: Seat): Result<Limits[Type]>;
  decide(state: State, move: Move<Type, Seat>): Result<Event[]>;
}

/** `turn` is the seat that the stage waits for, and `anyone` is a seat or the table. */
export type Rule<Type extends CommandType> =
  RuleFor<Type, 'turn' | 'any seat', number> | RuleFor<Type, 'table' | 'anyone', number | null>;

export type Rules<Types extends CommandType = CommandType> = { [Type in Types]: Rule<Type> };

/** Bookkeeping on a draft of the state. */
export type Appliers<Types extends EventType = EventType> = {
  [Type in Types]: (state: State, event: Events[Type]) => void;
};

interface StageRules {
  /** The seat that this stage waits for. */
  turn?(state: State): number;
  /** What follows by itself once the stage has all it needs, and nothing until then. */
  sequel?(state: State, circumstances: Circumstances): Event[];
}

export type Stages<Names extends Stage = Stage> = Record<Names, StageRules>;
