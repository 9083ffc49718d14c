import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { messageOf, ok, type Result, refuse } from '../../shared/result.ts';
import { type Page, plainPage, readPage } from './pages.ts';

export interface Site {
  /** The folder of the renderer's bundle. */
  renderer: string;
  /** Gives the address asked for, if the request may have it. */
  admit(request: IncomingMessage): Result<URL>;
  /** Takes an admitted request for the socket. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
}

/** A request has no body, so one that takes longer than this is only holding a connection. */
const PATIENCE = { headersTimeout: 10_000, requestTimeout: 10_000, connectionsCheckingInterval: 2000 };

async function pageFor(request: IncomingMessage, { renderer, admit }: Site): Promise<Page> {
  const address = admit(request);
  if (!address.ok) return plainPage(403, address.reason);
  if (request.method !== 'GET' && request.method !== 'HEAD') return plainPage(405, 'Pages can only be read.');
  return readPage(renderer, address.value.pathname, `ws://${address.value.host}`);
}

export function turnAway(stream: Duplex, status: number, reason: string): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${reason}\n`, () =>
    stream.destroy(),
  );
}

/** Serves the page and its socket at one address. Port 0 takes any free one. */
export async function serveSite(
  site: Site,
  address: string,
  port: number,
): Promise<Result<{ http: Server; port: number }>> {
  const http = createServer(PATIENCE, async (request, response) => {
    const { status, headers, body } = await pageFor(request, site);
    response.writeHead(status, headers).end(body);
  });
  http.on('upgrade', (request, stream, head) => {
    const asked = site.admit(request);
    if (!asked.ok) turnAway(stream, 403, asked.reason);
    else if (asked.value.pathname !== '/socket') turnAway(stream, 404, 'Seriphin has no such socket.');
    else site.upgrade(request, stream, head);
  });
  try {
    await once(http.listen(port, address), 'listening');
  } catch (error) {
    return refuse(`Port ${port} cannot be used: ${messageOf(error)}.`);
  }
  http.on('error', (error) => console.error(`A connection could not be taken: ${error.message}`));
  return ok({ http, port: (http.address() as AddressInfo).port });
}
