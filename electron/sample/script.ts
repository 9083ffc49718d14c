import type { CommandInput } from '../../shared/games/chronicles/commands.ts';
import type { Change } from '../../shared/mural/changes.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import type { Params } from '../../shared/protocol/calls.ts';

/** A seat's command, or with null the table's. */
export type Step = [seat: number | null, command: CommandInput];

/** What the artist does next, given the mural as it stands. */
export type Gesture = (mural: Mural) => Change[];

export type Beat = Step | Gesture;

export interface Script {
  id: string;
  seed: string;
  campaign: Params<'campaigns.create'>;
  beats: Beat[];
}
