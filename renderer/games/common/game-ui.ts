import type { ComponentType } from 'react';
import type { Presence } from '../../../shared/protocol/guests.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import type { SetupForm } from '../../features/archive/new-game-form.tsx';

/** Whose screen this is. A number is a device that holds that seat. */
export type Viewer = 'host' | 'watcher' | number;

/** A command for a seat, or with null for the whole table. */
export type Move<Command> = [seat: number | null, command: Command];

export interface SeatAtTable {
  table: TableView;
  viewer: Viewer;
  devices: Presence['devices'];
  /** Whether the pause card is up. */
  paused: boolean;
  /** Sends a command for a seat, or for the whole table. A refusal is shown to the players and gives false. */
  play(seat: number | null, command: unknown): Promise<boolean>;
  /** Sends commands as one step, which is accepted, refused and undone whole. */
  playAll(moves: Move<unknown>[]): Promise<boolean>;
  /** Fetches a seat's secrets. Hold them only while they are on show. */
  peek(seat: number): Promise<unknown>;
}

/** The parts of the window that a game fills. It holds no rules: it draws what the view says. */
export interface GameUi {
  /** The form behind Home's button for a new game. */
  NewGame: SetupForm;
  /** On Home. It starts a short game against the app, which the archive does not keep. */
  PracticeButton?: ComponentType;
  /** The steps of play, in the top bar. */
  Progress: ComponentType<SeatAtTable>;
  /** Who acts and what they may do, and the chronicle. Its first `h2` is announced at each step, and takes the focus. */
  Panel: ComponentType<SeatAtTable>;
  /** The players and their cards, under the mural. */
  Seats: ComponentType<SeatAtTable>;
  /** Whether play is waiting for this device. */
  awaits(seat: SeatAtTable): boolean;
  /** The `news` and `seats` areas of the table display. */
  DisplayPanel: ComponentType<{ table: TableView }>;
}
