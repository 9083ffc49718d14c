import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FORMAT } from '../../electron/store/schema.ts';
import { describeFormat } from './format.ts';

const SETS = join(import.meta.dirname, 'sets');

function formatOf(set: string): number {
  const text = gunzipSync(readFileSync(join(SETS, set, 'campaign.seriphin'))).toString();
  return JSON.parse(text.slice(0, text.indexOf('\n'))).version;
}

test('what is stored does not change unless the format rises', async () => {
  const file = join(import.meta.dirname, 'formats', `${FORMAT}.txt`);
  const released = Math.max(...readdirSync(SETS).map(formatOf));
  expect(FORMAT).toBeGreaterThanOrEqual(released);
  if (FORMAT === released) {
    const advice = `Format ${FORMAT} is released. Raise it, as docs/data.md says under Versions`;
    expect(describeFormat(), advice).toBe(readFileSync(file, 'utf8'));
  } else {
    const advice = `If nobody has format ${FORMAT} yet, run \`npm test -- unit format.test -u\`. Otherwise raise it`;
    await expect(describeFormat(), advice).toMatchFileSnapshot(file);
  }
});
