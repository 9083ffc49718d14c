import { expect, test } from 'vitest';
import { fromBase64, toBase64 } from '../../shared/base64.ts';

test.each([0, 1, 2, 8192, 8193, 300_000])('%i bytes are written as Node writes them, and read back', (length) => {
  const bytes = Uint8Array.from({ length }, (_, index) => index * 7);
  expect(toBase64(bytes)).toBe(Buffer.from(bytes).toString('base64'));
  expect(Buffer.from(fromBase64(toBase64(bytes))).equals(bytes)).toBe(true);
});
