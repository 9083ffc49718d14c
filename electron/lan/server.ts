import { once } from 'node:events';
import { createServer, type IncomingMessage, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { messageOf, ok, type Result, refuse } from '../../shared/result.ts';
import type { Host } from '../table/host.ts';
import { admit, LOOPBACK } from './guard.ts';
import { type Page, plainPage, readPage } from './pages.ts';

/** A larger message closes its socket with code 1009, as soon as its length is known. */
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

export interface ServerOptions {
  /** The folder of the renderer's bundle. */
  renderer: string;
  /** 0 takes any free port. */
  port: number;
  key: string;
}

export interface Server {
  /** What to open in a browser. It holds the key. */
  address: string;
  close(): Promise<void>;
}

async function pageFor(request: IncomingMessage, { renderer, key }: ServerOptions): Promise<Page> {
  const address = admit(request, key);
  if (!address.ok) return plainPage(403, address.reason);
  if (request.method !== 'GET' && request.method !== 'HEAD') return plainPage(405, 'Pages can only be read.');
  return readPage(renderer, address.value.pathname);
}

function turnAway(stream: Duplex, status: number, reason: string): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${reason}\n`, () =>
    stream.destroy(),
  );
}

function connect(socket: WebSocket, host: Host): void {
  const connection = host.connect((text) => socket.send(text));
  socket.on('message', (data) => connection.receive(data.toString()));
  socket.on('close', () => connection.close());
  // By now ws has begun to close the socket.
  socket.on('error', (error) => console.error(`A browser was disconnected: ${error.message}`));
}

/** Serves the app to browsers on this machine. */
export async function startServer(host: Host, options: ServerOptions): Promise<Result<Server>> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const http = createServer(async (request, response) => {
    const { status, headers, body } = await pageFor(request, options);
    response.writeHead(status, headers).end(body);
  });
  http.on('upgrade', (request, stream, head) => {
    const address = admit(request, options.key);
    if (!address.ok) turnAway(stream, 403, address.reason);
    else if (address.value.pathname !== '/socket') turnAway(stream, 404, 'Seriphin has no such socket.');
    else sockets.handleUpgrade(request, stream, head, (socket) => connect(socket, host));
  });

  try {
    await once(http.listen(options.port, LOOPBACK), 'listening');
  } catch (error) {
    return refuse(`Port ${options.port} cannot be used: ${messageOf(error)}.`);
  }
  const { port } = http.address() as AddressInfo;
  return ok({
    address: `http://${LOOPBACK}:${port}/?key=${options.key}`,
    async close() {
      const closed = once(http.close(), 'close');
      for (const socket of sockets.clients) socket.terminate();
      http.closeAllConnections();
      await closed;
    },
  });
}
