import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { pack } from '../../../electron/archive/files/pack.ts';
import { createSpool } from '../../../electron/archive/files/spool.ts';
import { exportFrom, importInto, newBlank } from '../../fixtures/archive.ts';
import { sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

const ROWS = Array.from({ length: 50 }, (_, campaigns) => ({ row: 'end', campaigns }));

test('rows are packed in pieces that unpack as one file', () => {
  const pieces = pack(ROWS, 100);
  expect(pieces.length).toBeGreaterThan(10);
  expect(
    gunzipSync(Buffer.concat(pieces))
      .toString()
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(ROWS);
});

test('a spool gives back its rows in order, as often as it is asked', () => {
  const spool = createSpool(100);
  for (const row of ROWS) spool.push(row, 30);
  expect([spool.length, [...spool], [...spool]]).toEqual([50, ROWS, ROWS]);
});

test('a log that packs like filler still comes back, and an open table hears only where it leads', async () => {
  const [here, there] = [startHost(), startHost()];
  const ours = newBlank(here.host);
  const id = 'a'.repeat(80);
  unwrap(ours.draw({ op: 'add', mark: dash(id) }));
  unwrap(await importInto(there.host, (await exportFrom(here.host, null)).bytes));
  const theirs = sitAt(there.host, ours.campaign);
  const nudges = Array(15_000).fill({ op: 'set', id, patch: { at: [1, 0, 0, 1, 5, 0] } });
  for (let count = 0; count < 3; count++) unwrap(ours.draw(...nudges));

  const { bytes, leftOut, lines } = await exportFrom(here.host, null);
  expect([leftOut, lines.join('').length > 5e6]).toEqual([[], true]);
  theirs.notices();
  expect(unwrap(await importInto(there.host, bytes))).toMatchObject([{ outcome: 'updated' }]);
  expect(theirs.notices().find(({ type }) => type === 'mural').changes).toHaveLength(2);
  expect(theirs.open()).toEqual(ours.open());
});
