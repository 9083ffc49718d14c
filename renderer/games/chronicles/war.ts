import type { CommandInput, CommandType } from '../../../shared/games/chronicles/commands.ts';
import type { Limits } from '../../../shared/games/chronicles/offers.ts';
import type { SeatView, Secrets, View } from '../../../shared/games/chronicles/view.ts';
import { type Seated, usePeek, useSeated } from '../common/seated.tsx';

export interface War extends Seated<View, CommandInput> {
  /** The player whose turn it is. */
  actor: SeatView | undefined;
  nameAt(seat: number | null | undefined): string;
  /** Gives a command for the seat whose turn it is, or for the table when it is nobody's. */
  act(command: CommandInput): Promise<boolean>;
  /** The limits of a command for `act`, if it may be given. */
  offer<Type extends CommandType>(type: Type): Limits[Type] | undefined;
}

export function useWar(): War {
  const seated = useSeated<View, CommandInput>();
  const { view, play } = seated;
  const actor = view.turn === null ? undefined : view.seats[view.turn];
  return {
    ...seated,
    actor,
    nameAt: (seat) => view.seats[seat ?? -1]?.name ?? '',
    act: (command) => play(view.turn, command),
    offer: (type) => (actor ?? view).may[type],
  };
}

export const useSecrets = usePeek<Secrets>;
