import { once } from 'node:events';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/calls.ts';
import { ok, type Result } from '../../shared/result.ts';
import type { Host } from '../host/host.ts';
import { admit, LOOPBACK } from './guard.ts';
import { type Site, serveSite } from './http.ts';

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
  const site: Site = {
    renderer: options.renderer,
    admit: (request) => admit(request, options.key),
    upgrade: (...upgrade) => sockets.handleUpgrade(...upgrade, (socket) => connect(socket, host)),
  };
  const served = await serveSite(site, LOOPBACK, options.port);
  if (!served.ok) return served;
  const { http, port } = served.value;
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
