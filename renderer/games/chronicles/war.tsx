import { type ComponentType, createContext, type ReactElement, use, useEffect, useState } from 'react';
import type { CommandInput, CommandType } from '../../../shared/games/chronicles/commands.ts';
import type { Limits } from '../../../shared/games/chronicles/offers.ts';
import type { SeatView, Secrets, View } from '../../../shared/games/chronicles/view.ts';
import type { SeatAtTable } from '../game-ui.ts';

export interface War extends Pick<SeatAtTable, 'viewer' | 'devices' | 'peek'> {
  view: View;
  step: number;
  /** The last step, in words. */
  lastStep: string;
  /** The player whose turn it is. */
  actor: SeatView | undefined;
  nameAt(seat: number | null | undefined): string;
  /** Gives a command for a seat, or with null for the table. */
  play(seat: number | null, command: CommandInput): Promise<boolean>;
  /** Gives a command for the seat whose turn it is, or for the table when it is nobody's. */
  act(command: CommandInput): Promise<boolean>;
  /** The limits of a command for `act`, if it may be given. */
  offer<Type extends CommandType>(type: Type): Limits[Type] | undefined;
  /** Whether a seat's secrets belong on this screen: a device's own, or at the host, those of a seat with no device. */
  keepsSecretsOf(seat: number): boolean;
}

const WarContext = createContext<War | null>(null);

/** Makes a part of the window out of a component that reads the war with `useWar`. */
export function atTable(Part: ComponentType): ComponentType<SeatAtTable> {
  return function AtTable({ table, viewer, devices, play, peek }: SeatAtTable): ReactElement {
    const view = table.view as View;
    const actor = view.turn === null ? undefined : view.seats[view.turn];
    const war: War = {
      view,
      step: table.step,
      lastStep: table.undo?.label ?? '',
      actor,
      nameAt: (seat) => view.seats[seat ?? -1]?.name ?? '',
      play,
      act: (command) => play(view.turn, command),
      offer: (type) => (actor ?? view).may[type],
      keepsSecretsOf: (seat) => (viewer === 'host' ? devices.every((device) => device.seat !== seat) : viewer === seat),
      viewer,
      devices,
      peek,
    };
    return (
      <WarContext value={war}>
        <Part />
      </WarContext>
    );
  };
}

export function useWar(): War {
  const war = use(WarContext);
  if (!war) throw new Error('This part of the window needs a war');
  return war;
}

/** A seat's secrets, fetched on mounting and gone on unmounting. They are never those of an earlier step. */
export function useSecrets(seat: number): Secrets | null {
  const { peek, step } = useWar();
  const [fetched, setFetched] = useState<{ step: number; secrets: Secrets | null } | null>(null);
  useEffect(() => {
    let wanted = true;
    void peek(seat).then((secrets) => wanted && setFetched({ step, secrets: secrets as Secrets | null }));
    return () => {
      wanted = false;
    };
  }, [seat, step]);
  return (fetched?.step === step && fetched.secrets) || null;
}
