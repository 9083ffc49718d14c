import type { Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { WebSocketServer } from 'ws';
import { MAX_GUEST_MESSAGE_BYTES } from '../../shared/protocol/guests.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import type { Accept, Lan, Listener, Network } from '../guests/lan.ts';
import { LIMITS } from '../guests/limits.ts';
import { ownAddress } from './guard.ts';
import { openSocket } from './guest-socket.ts';
import { type Site, serveSite, turnAway } from './http.ts';
import { type Interfaces, namedNetworks, networksAmong } from './networks.ts';

const USUAL_PORT = 7546;

/** Gives a function that counts a stream in until it closes, or says that there is no room for it. */
function room({ all, perAddress }: { all: number; perAddress: number }): (stream: Socket) => boolean {
  const inside = new Map<Socket, string | undefined>();
  return (stream) => {
    const fellows = [...inside.values()].filter((address) => address === stream.remoteAddress);
    if (inside.size >= all || fellows.length >= perAddress) return false;
    inside.set(stream, stream.remoteAddress);
    stream.once('close', () => inside.delete(stream));
    return true;
  };
}

/** Whoever comes in here is a guest: this server has never heard of the host's key. */
async function listen(renderer: string, network: Network, port: number, accept: Accept): Promise<Result<Listener>> {
  // One message a turn, so that a long outbox does not hold up the host's own pen.
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_GUEST_MESSAGE_BYTES,
    allowSynchronousEvents: false,
  });
  const [takesStream, takesSocket] = [room(LIMITS.streams), room(LIMITS.sockets)];
  const site: Site = {
    renderer,
    admit: (request) => ownAddress(request, [network.hostname, network.address]),
    upgrade(request, stream, head) {
      if (!takesSocket(request.socket)) turnAway(stream, 503, 'Too many devices are connected.');
      else sockets.handleUpgrade(request, stream, head, (socket) => openSocket(socket, stream, accept));
    },
  };
  const served = await serveSite(site, network.address, port);
  if (!served.ok) return served;
  const { http } = served.value;
  http.on('connection', (stream) => takesStream(stream) || stream.destroy());
  return ok({
    network,
    port: served.value.port,
    url: `http://${network.hostname}:${served.value.port}/`,
    close: () => http.close().closeAllConnections(),
  });
}

/** This computer's networks, or in their place those that `SERIPHIN_LAN` names. */
export function createLan(
  renderer: string,
  { SERIPHIN_LAN: names, SERIPHIN_LAN_PORT: port }: NodeJS.ProcessEnv,
  interfaces: () => Interfaces = networkInterfaces,
): Result<Lan> {
  const named = names ? namedNetworks(names) : ok(null);
  if (!named.ok) return named;
  if (port && !(/^\d+$/.test(port) && Number(port) <= 65_535)) {
    return refuse(`SERIPHIN_LAN_PORT takes a whole number from 0 to 65535, not "${port}".`);
  }
  return ok({
    port: port ? Number(port) : USUAL_PORT,
    networks: () => named.value ?? networksAmong(interfaces()),
    listen: (...where) => listen(renderer, ...where),
  });
}
