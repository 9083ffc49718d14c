import type { Command, CommandType } from '../../../shared/games/chronicles/commands.ts';
import type { Limits } from '../../../shared/games/chronicles/offers.ts';
import type { Stage } from '../../../shared/games/chronicles/view.ts';
import type * as Engine from '../engine/types.ts';
import type { Event, EventType } from './events.ts';
import type { State } from './state.ts';

export type Chronicles = { state: State; command: Command; event: Event; limits: Limits };
export type Rules<Types extends CommandType> = Engine.Rules<Chronicles, Types>;
export type Appliers<Types extends EventType> = Engine.Appliers<Chronicles, Types>;
export type Stages<Names extends Stage> = Record<Names, Engine.StageRules<Chronicles>>;
