import type { CommandInput, CommandType } from '../../../../shared/games/scarlet-wake/commands.ts';
import type { Hindrances, Limits, Offers } from '../../../../shared/games/scarlet-wake/offers.ts';
import type { Move } from '../../common/game-ui.ts';
import { useWake, type Wake } from '../wake.ts';

type Fields<Type extends CommandType> = Omit<Extract<CommandInput, { type: Type }>, 'type'>;

/** A command that this screen may give now. */
export interface Act<Type extends CommandType> {
  /** Null is the whole table. */
  seat: number | null;
  limits: Limits[Type];
  move(fields: Fields<Type>): Move<CommandInput>;
  send(fields: Fields<Type>): Promise<boolean>;
}

/** Those whom this screen speaks for: at the host the table and then every seat, and on a device its own seat. */
function voicesOf({ view, viewer }: Wake): { seat: number | null; may: Offers; mayNot: Hindrances }[] {
  const seats = view.seats.map(({ may, mayNot }, seat) => ({ seat, may, mayNot }));
  if (viewer !== 'host') return seats.filter(({ seat }) => seat === viewer);
  return [{ seat: null, may: view.may, mayNot: view.mayNot }, ...seats];
}

function useActs<Type extends CommandType>(type: Type): Act<Type>[] {
  const wake = useWake();
  return voicesOf(wake).flatMap(({ seat, may }) => {
    const limits = may[type] as Limits[Type] | undefined;
    const move = (fields: Fields<Type>): Move<CommandInput> => [seat, { type, ...fields } as CommandInput];
    return limits ? [{ seat, limits, move, send: (fields: Fields<Type>) => wake.play(...move(fields)) }] : [];
  });
}

export function useAct<Type extends CommandType>(type: Type): Act<Type> | undefined {
  return useActs(type)[0];
}

export type SeatAct<Type extends CommandType> = Act<Type> & { seat: number };

/** For a command that several players may each give. */
export function useSeatActs<Type extends CommandType>(type: Type): SeatAct<Type>[] {
  return useActs(type).filter((act): act is SeatAct<Type> => act.seat !== null);
}

/** Gives why a command that belongs here cannot be given now. */
export function useHindrances(): (type: CommandType) => string | undefined {
  const voices = voicesOf(useWake());
  return (type) =>
    voices.some(({ may }) => may[type]) ? undefined : voices.map(({ mayNot }) => mayNot[type]).find(Boolean);
}
