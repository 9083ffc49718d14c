import type { Change } from '../../shared/mural/changes.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import type { Params } from '../../shared/protocol/calls.ts';

/** A seat's command, or with null the table's. */
export type Step<Command> = [seat: number | null, command: Command];

/** What the artist does next, given the mural as it stands. */
export type DrawBeat = (mural: Mural) => Change[];

export type Beat<Command> = Step<Command> | DrawBeat;

export interface Script {
  id: string;
  seed: string;
  campaign: Params<'campaigns.create'>;
  /** Each beat is played before the next is asked for, so a script may go by the game's view as it stands. */
  beats(view: () => unknown): Iterable<Beat<unknown>>;
}
