import type { Notice } from '../../shared/protocol/notices.ts';

/** What a transport gives the host for each guest. */
export interface GuestSocket {
  send(text: string): void;
  /** Closes it, and tells the device why. */
  hangUp(reason: string): void;
}

export interface Connection {
  receive(text: string): void;
  close(): void;
}

export interface GuestConnection extends Connection {
  is(): 'stranger' | 'knocking' | 'admitted';
}

export interface Guest {
  hangUp(reason: string): void;
  /** The id of the device whose token it showed. */
  device: string | null;
  /** Since when this connection has known that it may not draw. */
  penlessSince: number | null;
}

/** One window, or one connection of a device. */
export interface Client {
  /** Tells its trail from another's. */
  readonly pen: string;
  /** Null for the host's own. */
  readonly guest: Guest | null;
  /** The campaign whose notices it hears. */
  campaign: string | null;
  /** The campaign in which its pen is down. */
  trailing: string | null;
  /** The last notice of each kind that is sent only when it differs. */
  readonly told: Map<Notice['type'], string>;
  /** Whether it has asked to hear only what differs between one view of the table and the next. */
  takesPatches: boolean;
  send(text: string): void;
}

/** Its name in the log of gestures. */
export function authorOf({ guest }: Client): string {
  return guest ? `device:${guest.device}` : 'host';
}
