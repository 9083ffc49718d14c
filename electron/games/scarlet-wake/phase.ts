import type { Command, CommandType } from '../../../shared/games/scarlet-wake/commands.ts';
import type { Throw } from '../../../shared/games/scarlet-wake/dice.ts';
import type { Limits } from '../../../shared/games/scarlet-wake/offers.ts';
import { STAGES, type Stage, type View } from '../../../shared/games/scarlet-wake/view.ts';
import type * as Engine from '../engine/types.ts';
import type { Event, EventType } from './events.ts';
import type { State } from './state.ts';

export type Wake = { state: State; command: Command; event: Event; limits: Limits };
export type Rules<Types extends CommandType> = Engine.Rules<Wake, Types>;
export type Appliers<Types extends EventType> = Engine.Appliers<Wake, Types>;
export type After = Engine.Context<Wake>['after'];

/** What is rolled in a stage, and what comes of it. */
interface Roll {
  pools(state: State): NonNullable<View['roll']>;
  result(state: State, throws: Throw[]): Event[];
}

export type Stages<Names extends Stage = Stage> = Record<Names, Engine.StageRules<Wake> & { roll?: Roll }>;

/** The player whose turn it is. */
export function onTurn({ turn }: State): number[] {
  return turn ? [turn.seat] : [];
}

export function stagesBut(...left: Stage[]): Stage[] {
  return (Object.keys(STAGES) as Stage[]).filter((stage) => !left.includes(stage));
}
