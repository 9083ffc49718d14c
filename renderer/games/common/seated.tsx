import { type ComponentType, createContext, type ReactElement, use, useEffect, useState } from 'react';
import { refillForms, resendSteps } from '../../connection/steps.ts';
import { DraftScope } from '../../ui/draft.tsx';
import type { Move, SeatAtTable } from './game-ui.ts';
import './play.css';

/** The table as one screen has it, in a game's own types. */
export interface Seated<View, Command> extends Pick<SeatAtTable, 'table' | 'viewer' | 'devices' | 'paused' | 'peek'> {
  view: View;
  step: number;
  /** The last step, in words. */
  lastStep: string;
  /** Gives a command for a seat, or with null for the table. */
  play(seat: number | null, command: Command): Promise<boolean>;
  playAll(moves: Move<Command>[]): Promise<boolean>;
  /** Whether a seat's secrets belong on this screen: a device's own, or at the host, those of a seat with no device. */
  keepsSecretsOf(seat: number): boolean;
}

const SeatContext = createContext<SeatAtTable | null>(null);

/** Makes a part of the window out of a component that reads the table with `useSeated`. */
export function atTable(Part: ComponentType): ComponentType<SeatAtTable> {
  return function AtTable(seat: SeatAtTable): ReactElement {
    const { table, viewer } = seat;
    const campaign = table.id;
    useEffect(() => resendSteps({ campaign, viewer }), [campaign, viewer]);
    useEffect(() => refillForms({ campaign, viewer }, table), [campaign, viewer, table]);
    return (
      <SeatContext value={seat}>
        <DraftScope name={`${campaign}/${viewer}`}>
          <Part />
        </DraftScope>
      </SeatContext>
    );
  };
}

export function useSeated<View, Command>(): Seated<View, Command> {
  const seated = use(SeatContext);
  if (!seated) throw new Error('This part of the window needs a table');
  const { table, viewer, devices } = seated;
  return {
    ...seated,
    view: table.view as View,
    step: table.step,
    lastStep: table.undo?.label ?? '',
    keepsSecretsOf: (seat) => (viewer === 'host' ? devices.every((device) => device.seat !== seat) : viewer === seat),
  };
}

/** A seat's secrets, fetched on mounting and gone on unmounting. They are never those of an earlier step. */
export function usePeek<Secrets>(seat: number): Secrets | null {
  const { peek, step } = useSeated();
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
