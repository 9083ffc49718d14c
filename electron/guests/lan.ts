import { type Result, refuse } from '../../shared/result.ts';
import type { GuestConnection, GuestSocket } from '../table/client.ts';

export interface Network {
  /** What the host picks it by. */
  name: string;
  /** What is bound. */
  address: string;
  /** What a device types. */
  hostname: string;
}

export interface Listener {
  network: Network;
  port: number;
  url: string;
  close(): void;
}

export type Accept = (socket: GuestSocket) => GuestConnection;

/** All that the host knows of the local network. */
export interface Lan {
  /** The one tried first. */
  port: number;
  /** The likeliest comes first. */
  networks(): Network[];
  listen(network: Network, port: number, accept: Accept): Promise<Result<Listener>>;
}

export const NO_NETWORK = 'This computer is on no network. Join the Wi-Fi that the devices use, and try again.';

export const NO_LAN: Lan = { port: 0, networks: () => [], listen: async () => refuse(NO_NETWORK) };
