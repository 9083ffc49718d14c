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

/** Gives the address asked for, if it is under one of our own names and no other site is asking. */
export function ownAddress({ headers, socket, url = '' }: IncomingMessage, names: string[]): Result<URL> {
  // Another site can point its own name at our address, but the browser then sends that name.
  const own = names.map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`));
  const origin = own.find(({ host }) => host === headers.host)?.origin;
  if (!origin) return refuse('Seriphin does not answer to that host name.');
  if ((headers.origin ?? origin) !== origin) return refuse('Seriphin does not answer other sites.');
  return url.startsWith('/') ? ok(new URL(origin + url)) : refuse('Seriphin does not understand that address.');
}

/** The same for the host's own browser, which must show the key. The bundle's scripts and styles need none. */
export function admit(request: IncomingMessage, key: string): Result<URL> {
  const address = ownAddress(request, OWN_NAMES);
  if (!address.ok) return address;
  const { pathname, searchParams } = address.value;
  if (pathname.startsWith('/assets/') || isKey(searchParams.get('key') ?? '', key)) return address;
  return refuse('This address lacks the right key. Open the whole address that Seriphin printed when it started.');
}
