import type { CommandInput, CommandType } from '../../../shared/games/chronicles/commands.ts';
import type { Limits } from '../../../shared/games/chronicles/offers.ts';
import type { SeatView, Secrets, View } from '../../../shared/games/chronicles/view.ts';
import { shortNames } from '../../../shared/games/common/short-names.ts';
import { type Seated, usePeek, useSeated } from '../common/seated.tsx';

/** As many letters as fit beside the Votes in the narrowest seat. */
export const SHORT_NAME = 12;

export interface War extends Seated<View, CommandInput> {
  /** The player whose turn it is. */
  actor: SeatView | undefined;
  nameAt(seat: number | null | undefined): string;
  /** A name in at most this many letters, which still tells its player from the others. */
  shortNameAt(seat: number, most?: number): string;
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
    shortNameAt: (seat, most = SHORT_NAME) =>
      shortNames(
        view.seats.map(({ name }) => name),
        most,
      )[seat] ?? '',
    act: (command) => play(view.turn, command),
    offer: (type) => (actor ?? view).may[type],
  };
}

export const useSecrets = usePeek<Secrets>;
