import { isIPv4 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { ok, type Result, refuse } from '../../shared/result.ts';
import type { Network } from '../guests/lan.ts';

export type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Containers, virtual machines and tunnels, which a phone in the room is seldom on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|zt|tailscale)/i;
/** The ranges that the internet cannot reach, with the likeliest for a home first. */
const PRIVATE = [
  /^192\.168\./,
  /^10\./,
  /^172\.(1[6-9]|2\d|3[01])\./,
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./,
  /^169\.254\./,
];

function rangeOf({ address }: Network): number {
  return PRIVATE.findIndex((range) => range.test(address));
}

/** A public address is never offered unless it is named. */
export function networksAmong(interfaces: Interfaces): Network[] {
  const rank = (network: Network): number => rangeOf(network) + (VIRTUAL.test(network.name) ? PRIVATE.length : 0);
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ name, address, hostname: address })),
    )
    .filter((network) => rangeOf(network) >= 0)
    .sort((one, other) => rank(one) - rank(other));
}

/** Reads `SERIPHIN_LAN`: addresses to bind, parted by commas, each with or without a host name and `=` before it. */
export function namedNetworks(text: string): Result<Network[]> {
  const networks: Network[] = [];
  for (const entry of text.split(',')) {
    const [, name, address = ''] = /^(?:([a-z\d][a-z\d.-]*)=)?([\d.]+)$/.exec(entry.trim().toLowerCase()) ?? [];
    const hostname = name ?? address;
    if (!isIPv4(address) || address === '0.0.0.0' || !URL.canParse(`http://${hostname}`)) {
      return refuse(`SERIPHIN_LAN takes one network’s IPv4 address, or NAME=ADDRESS, not "${entry}".`);
    }
    networks.push({ name: hostname, address, hostname });
  }
  return ok(networks);
}
