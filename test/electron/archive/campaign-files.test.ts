import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { muralFrom } from '../../../shared/mural/mural.ts';
import { muralToSvg } from '../../../shared/mural/svg.ts';
import { exportFrom, importInto, lettered, newBlank, pageOf, titlesIn } from '../../fixtures/archive.ts';
import { reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { playedWar } from '../../fixtures/played-war.ts';
import { dash } from '../../fixtures/strokes.ts';

const svgOf = ({ table, mural }) => muralToSvg(muralFrom(mural), { title: table.title });
const outcomesOf = async (...args) => unwrap(await importInto(...args)).map(({ outcome }) => outcome);

/** A small campaign with a step and a stroke, and its file. */
async function salt() {
  const home = startHost();
  const client = sitAt(home.host);
  unwrap(client.play({ type: 'say', words: 'once' }));
  unwrap(client.draw({ op: 'add', mark: dash('a') }));
  return { ...home, client, ...(await exportFrom(home.host, client.campaign)) };
}

test('a war comes back with the same SVG, secrets and file, and plays and undoes on alike', async () => {
  const [here, there] = [startHost(), startHost()];
  const ours = playedWar(here, { stage: 'free-play' });
  const { campaign } = ours;
  unwrap(ours.draw({ op: 'add', mark: dash('a') }, { op: 'add', mark: dash('b') }));
  unwrap(ours.draw({ op: 'remove', id: 'a' }, { op: 'set', id: 'b', patch: { at: [0.3, 0, 0, 1 / 3, 0.1, 7] } }));
  unwrap(ours.undo({ agreed: true }));
  const file = await exportFrom(here.host, campaign);
  expect([file.name, JSON.parse(file.lines[0]).notice]).toEqual(['Salt.seriphin', expect.stringContaining('secret')]);

  expect(unwrap(await importInto(there.host, file.bytes))).toEqual([{ id: campaign, title: 'Salt', outcome: 'added' }]);
  const theirs = sitAt(there.host, campaign);
  expect(svgOf(theirs.open())).toBe(svgOf(ours.open()));
  expect(pageOf(there.host, { search: 'bram' })).toEqual(pageOf(here.host, { search: 'bram' }));
  expect((await exportFrom(there.host, campaign)).bytes).toEqual(file.bytes);
  const [a, b] = [ours, theirs].map((client) => {
    const secrets = unwrap(client.call('table.peek', { campaign, seat: 1 }));
    unwrap(client.undo({ agreed: true }));
    return [secrets, client.open().table];
  });
  expect(b).toEqual(a);
});

test('a photo larger than one message crosses in parts', async () => {
  const [here, there] = [startHost(), startHost()];
  const client = newBlank(here.host);
  unwrap(client.draw(...lettered('photo', 'Scan', `data:image/png;base64,${randomBytes(4e6).toString('base64')}`)));
  const { bytes, parts } = await exportFrom(here.host, client.campaign);
  expect([parts, await outcomesOf(there.host, bytes)]).toEqual([2, ['added']]);
  expect(sitAt(there.host, client.campaign).open()).toEqual(client.open());
});

describe('importing what is here already', () => {
  test('the same or an older version changes nothing, unless a copy is asked for', async () => {
    const { host, client, bytes } = await salt();
    expect(await outcomesOf(host, bytes)).toEqual(['same']);
    unwrap(client.draw({ op: 'add', mark: dash('b') }));
    expect(await outcomesOf(host, bytes)).toEqual(['older']);
    expect([pageOf(host).kept, client.open().mural.marks.length]).toEqual([1, 2]);
    const [{ id }] = unwrap(await importInto(host, bytes, true));
    expect([pageOf(host).kept, sitAt(host, id).open().mural.marks.length]).toEqual([2, 1]);
    expect(pageOf(host).cards.filter(({ isCopy }) => isCopy)).toMatchObject([{ id }]);
  });

  test('one in the bin is restored', async () => {
    const { host, client, bytes } = await salt();
    unwrap(client.call('archive.bin', { campaign: client.campaign, binned: true }));
    expect(await outcomesOf(host, bytes)).toEqual(['restored']);
    expect(pageOf(host)).toMatchObject({ kept: 1, binned: 0 });
  });

  test('a newer version brings ours up to date, even while it is open', async () => {
    const { host, client, bytes } = await salt();
    const there = startHost();
    unwrap(await importInto(there.host, bytes));
    const friend = sitAt(there.host, client.campaign);
    unwrap(friend.play({ type: 'roll' }));
    unwrap(friend.draw({ op: 'add', mark: dash('b') }));
    client.notices();

    expect(await outcomesOf(host, (await exportFrom(there.host, client.campaign)).bytes)).toEqual(['updated']);
    expect(client.notices()).toMatchObject([
      { type: 'mural', changes: [{ op: 'add', mark: dash('b') }] },
      { type: 'table', table: friend.open().table },
      { type: 'archive' },
    ]);
    expect([pageOf(host).kept, client.open()]).toEqual([1, friend.open()]);
  });

  test('a diverged version becomes one copy, which follows its own line and can go back', async () => {
    const { host, client, bytes } = await salt();
    const there = startHost();
    unwrap(await importInto(there.host, bytes));
    const friend = sitAt(there.host, client.campaign);
    unwrap(friend.draw({ op: 'add', mark: dash('theirs') }));
    unwrap(client.play({ type: 'roll' }));
    const ours = client.open();
    const fromFriend = async () => (await exportFrom(there.host, client.campaign)).bytes;

    const [copy] = unwrap(await importInto(host, await fromFriend()));
    expect(copy.outcome).toBe('copied');
    expect(unwrap(await importInto(host, await fromFriend()))).toEqual([{ ...copy, outcome: 'same' }]);
    unwrap(friend.undo());
    expect(unwrap(await importInto(host, await fromFriend()))).toEqual([{ ...copy, outcome: 'updated' }]);
    expect(svgOf(sitAt(host, copy.id).open())).toBe(svgOf(friend.open()));
    expect(client.open()).toEqual(ours);
    expect(pageOf(host).cards.filter(({ isCopy }) => isCopy)).toMatchObject([{ id: copy.id }]);
    expect(await outcomesOf(there.host, (await exportFrom(host, copy.id)).bytes)).toEqual(['same']);
  });

  test('a damaged campaign is left alone, and the file comes in beside it', async () => {
    const { host, store, bytes } = await salt();
    store.sql("UPDATE gestures SET changes = '['").run();
    expect([await outcomesOf(host, bytes), await outcomesOf(host, bytes)]).toEqual([['copied'], ['same']]);
  });
});

test('a backup holds duplicates and the bin but no practice, and names what is damaged', async () => {
  const { host, store, client } = await salt();
  unwrap(client.call('archive.duplicate', { campaign: client.campaign }));
  unwrap(client.call('archive.bin', { campaign: newBlank(host, 'Binned').campaign, binned: true }));
  newBlank(host, 'Practice', true);
  const torn = newBlank(host, 'Torn');
  unwrap(torn.draw({ op: 'add', mark: dash('a') }));
  store.sql('DELETE FROM gestures WHERE campaign = ?').run(torn.campaign);

  const { bytes, campaigns, leftOut } = await exportFrom(host, null);
  expect([campaigns, leftOut]).toEqual([3, [expect.stringMatching(/^"Torn" is damaged/)]]);
  const there = startHost();
  expect(await outcomesOf(there.host, bytes)).toEqual(['added', 'added', 'added']);
  expect(await outcomesOf(there.host, bytes)).toEqual(['same', 'same', 'same']);
  expect(titlesIn(there.host, { sort: 'title' })).toEqual(['Salt', 'Salt (copy)']);
  expect(titlesIn(there.host, { binned: true })).toEqual(['Binned']);
});

test('a zip is opened whatever its files are called, and what else it holds is named', async () => {
  const [one, two] = [await salt(), await salt()];
  const text = (words: string) => Buffer.from(words);
  const zip = zipSync({
    'wars/one': one.bytes,
    'two.txt': text(two.lines.join('\n')),
    'read.me': text('Hi'),
    '__MACOSX/._one': text('?'),
  });
  expect(unwrap(await importInto(startHost().host, zip))).toEqual([
    { id: one.client.campaign, title: 'Salt', outcome: 'added', notes: [expect.stringMatching(/: read.me.$/)] },
    { id: two.client.campaign, title: 'Salt', outcome: 'added' },
  ]);
});

test('an unpacked file imports, as an editor on Windows saves it', async () => {
  const { host, lines } = await salt();
  expect(await outcomesOf(host, `\ufeff${lines.join('\r\n\r\n')}`)).toEqual(['same']);
});

describe('a bad file is refused with its cause, and the archive is untouched', () => {
  const swapped =
    (from: string | RegExp, to: string) =>
    ({ lines }) =>
      gzipSync(lines.join('\n').replace(from, to));
  const without =
    (index: number) =>
    ({ lines }) =>
      gzipSync(lines.toSpliced(index, 1).join('\n'));
  /** The rows before the gesture, and then this. */
  const stuffed =
    (stuffing: (gesture: string) => string) =>
    ({ lines }) =>
      gzipSync([...lines.slice(0, 3), stuffing(lines[3])].join('\n'));
  const changes = (list: string) => (gesture: string) => gesture.replace(/"changes":.*/, `"changes":[${list}0]}`);

  test.each([
    ['empty', () => '', /is empty/],
    ['an image', () => Buffer.from('89504e470d0a1a0a', 'hex'), /is a picture. .* choose From a photo/],
    ['other gzip', () => gzipSync('{"version":1}\n'), /is not a Seriphin campaign file/],
    ['UTF-16', ({ lines }) => Buffer.from(`\ufeff${lines.join('\n')}`, 'utf16le'), /must be UTF-8/],
    ['newer', swapped(/"version":\d.*/, '"version":99}'), /newer Seriphin \(version 99; this one reads up to \d+\)/],
    ['cut in its first bytes', ({ bytes }) => bytes.subarray(0, 12), /cut short/],
    ['cut in half', ({ bytes }) => bytes.subarray(0, bytes.length >> 1), /cut short/],
    ['cut by a byte', ({ bytes }) => bytes.subarray(0, -1), /cut short/],
    ['unpacked and cut', ({ lines }) => lines.join('\n').slice(0, -60), /cut short/],
    ['without its end', without(-1), /cut short/],
    ['with a wrong checksum', ({ bytes }) => bytes.with(-6, bytes.at(-6) ^ 1), /cannot be unpacked/],
    ['without a step', without(2), /Line 4 is out of place/],
    ['with rows after its end', ({ lines }) => [...lines, lines[1]].join('\n'), /Line 6 is out of place/],
    ['of another game', swapped('"dice"', '"chess"'), /a game of "chess", which this Seriphin does not have/],
    ['with markup for a colour', swapped('#2b1a12', '</svg>'), /Line 4 is not valid: .*colou?r/i],
    ['with a bad event', swapped('"once"', '7'), /"Salt" cannot be replayed. Step 1 is not valid/],
    ['that the game cannot show', swapped('"once"', '"crash"'), /cannot be replayed. the view fell over/],
    [
      'that undoes nothing',
      swapped(/"kind":"step".*/, '"kind":"retraction"}}'),
      /takes back a step that was never made/,
    ],
    ['with ink on no layer', swapped('"ink"', '"lost"'), /Gesture 1 does not fit the mural/],
    ['of filler', stuffed(() => ' '.repeat(5e6)), /unpacks to over 64 times its size/],
    ['of zipped filler', () => zipSync({ a: Buffer.alloc(5e6) }), /unpacks to over 64/],
    ['of filler in a zip', (file) => zipSync({ a: stuffed(() => ' '.repeat(5e6))(file) }), /unpacks to over 64/],
    ['of blank lines', stuffed(() => ' \n'.repeat(1e6)), /Over 100 blank lines follow line 3/],
    ['of empty lists', stuffed(changes('[],'.repeat(1e6))), /Line 4 is filler: 1,000,002 lists/],
    ['of lists within lists', stuffed(changes('['.repeat(1e6))), /Line 4 is filler/],
    ['of zeroes', stuffed(changes('0,'.repeat(1e6))), /Line 4 holds 1,000,006 values that make no gesture/],
    ['a scan', () => Buffer.from('%PDF-1.7\n'), /is a picture.*From a photo/],
    ['a photo', () => PNG.sync.write(new PNG({ width: 2, height: 2 })), /is a picture.*From a photo/],
    ['a zip of something else', () => zipSync({ 'notes.txt': Buffer.from('hello') }), /zip with no Seriphin campaign/],
    ['a zip cut short', ({ bytes }) => zipSync({ a: bytes }).subarray(0, 99), /zip that is cut short/],
  ])('%s', async (_, spoil, cause) => {
    const file = await salt();
    const { host, store } = startHost();
    const reason = reasonOf(await importInto(host, spoil(file)));
    expect(reason).toMatch(/^salt\.seriphin /);
    expect(reason).toMatch(cause);
    expect(store.sql('SELECT total_changes()').pluck().get()).toBe(
      startHost().store.sql('SELECT total_changes()').pluck().get(),
    );
  });

  test('a backup whose last campaign is bad', async () => {
    const { host } = await salt();
    unwrap(sitAt(host).play({ type: 'say', words: 'last' }));
    const there = startHost();
    const spoilt = swapped('"last"', 'null')(await exportFrom(host, null));
    expect(reasonOf(await importInto(there.host, spoilt))).toMatch(/cannot be replayed/);
    expect(pageOf(there.host).kept).toBe(0);
  });
});
