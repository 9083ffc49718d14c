import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { ok, type Result, refuse } from '../../shared/result.ts';

export const LOOPBACK = '127.0.0.1';
const OWN_NAMES = [LOOPBACK, 'localhost'];

export function newKey(): string {
  return randomBytes(24).toString('base64url');
}

/** Digests are of one length, so the time taken tells nothing of the key. */
function isKey(given: string, key: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(key));
}

/** Gives the address asked for, if the request may have it. The bundle's scripts and styles need no key. */
export function admit({ headers, socket, url = '' }: IncomingMessage, key: string): Result<URL> {
  // Another site can point its own name at loopback, but the browser then sends that name.
  const own = OWN_NAMES.map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`));
  const origin = own.find(({ host }) => host === headers.host)?.origin;
  if (!origin) return refuse('Seriphin does not answer to that host name.');
  if ((headers.origin ?? origin) !== origin) return refuse('Seriphin does not answer other sites.');
  if (!url.startsWith('/')) return refuse('Seriphin does not understand that address.');

  const address = new URL(origin + url);
  if (address.pathname.startsWith('/assets/') || isKey(address.searchParams.get('key') ?? '', key)) return ok(address);
  return refuse('This address lacks the right key. Open the whole address that Seriphin printed when it started.');
}
