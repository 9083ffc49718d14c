import { z } from 'zod';

export const idSchema = z.string().regex(/^[\w:.-]{1,80}$/, 'Expected an id');

/** 80 random bits. A page on the LAN has no `crypto.randomUUID`. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => (byte % 32).toString(32)).join('');
}
