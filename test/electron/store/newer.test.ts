import { describe, expect, test } from 'vitest';
import { PLAYTESTS } from '../../../electron/games/playtests.ts';
import { createHost } from '../../../electron/host/host.ts';
import { createLibrary } from '../../../electron/library/library.ts';
import { FORMAT, versionOf } from '../../../electron/store/schema.ts';
import { artSchema } from '../../../shared/mural/art.ts';
import { whole } from '../../../shared/whole.ts';
import { playedAtRandom } from '../../fixtures/any-game.ts';
import { exportFrom, importInto, lettered, patient } from '../../fixtures/archive.ts';
import { connect, reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

function played() {
  const hosting = startHost();
  const table = sitAt(hosting.host, undefined, { titled: true });
  unwrap(table.play({ type: 'say', words: 'once' }));
  const { sheet, layers } = table.open().mural;
  const frame = [
    { op: 'sheet', sheet: { ...sheet, material: 'hide' } },
    { op: 'layers', layers },
  ];
  unwrap(table.draw({ op: 'add', mark: dash('a') }, ...lettered('b', 'Eel'), ...frame));
  return { ...hosting, table };
}

const writesTo = ({ db }) => db.prepare('SELECT total_changes()').pluck().get();

function expectNewer(reason: string, what: string) {
  expect(reason).toContain('newer Seriphin');
  expect(reason).toContain(what);
  expect(reason).not.toMatch(/damaged|backup|not valid/);
}

/** What a later Seriphin might have written in place of some JSON of ours, and what the refusal calls it. */
const IN_A_MURAL = [
  ['"kind":"stroke"', '"kind":"ribbon"', 'kind "ribbon"'],
  ['"kind":"pen"', '"kind":"airbrush"', 'brush kind "airbrush"'],
  ['"version":1,"size"', '"version":99,"size"', 'brush version 99'],
  ['"samples":', '"glitter":null,"samples":', 'glitter"'],
  ['"steady":', '"glitter":{"size":1},"steady":', 'field "brush glitter"'],
  ['"material":"hide"', '"material":"slate"', 'material "slate"'],
  ['"locked":false', '"locked":false,"glitter":1', 'glitter"'],
  ['"shapes":[]', '"shapes":[{"d":"M0 0","glitter":1}]', 'field "shapes glitter"'],
  ['"face":"story"', '"face":"gothic"', 'lettering face "gothic"'],
];
const IN_A_GESTURE = [
  ['"op":"sheet"', '"op":"fold"', 'op "fold"'],
  ['"op":"add"', '"op":"add","glitter":1', 'glitter"'],
];
const IN_A_GAME = [
  ['"events":[{', '"events":[{"glitter":1,', 'field "events glitter"'],
  ['"kind":"step"', '"kind":"leap"', 'kind "leap"'],
  ['"titled":', '"glitter":1,"titled":', 'field "glitter"'],
  ['"veils":', '"glitter":[],"veils":', 'glitter"'],
];

describe('a stored campaign that a newer Seriphin wrote', () => {
  const COLUMNS = {
    campaigns: ['setup', 'bounds'],
    steps: ['entry'],
    murals: ['sheet', 'layers'],
    marks: ['body'],
    art: ['body'],
    gestures: ['changes'],
  };
  function rewritten(from: string, to: string) {
    const { store, restarted, table } = played();
    for (const [name, columns] of Object.entries(COLUMNS)) {
      for (const column of columns) store.sql(`UPDATE ${name} SET ${column} = replace(${column}, ?, ?)`).run(from, to);
    }
    return { store, call: patient(restarted()), campaign: table.campaign };
  }

  test.each([...IN_A_MURAL, ...IN_A_GAME])('is not opened, changed or copied: %s as %s', async (from, to, what) => {
    const { store, call, campaign } = rewritten(from, to);
    const writes = writesTo(store);
    const params = { campaign, id: 'move', changes: [{ op: 'set', id: 'a', patch: { z: 9 } }] };
    for (const name of ['table.open', 'mural.draw', 'files.export', 'archive.duplicate']) {
      expectNewer(reasonOf(await call(name, params)), what);
    }
    expect(writesTo(store)).toBe(writes);
  });

  test.each(IN_A_GESTURE)('is not replayed or exported: %s as %s', async (from, to, what) => {
    const { call, campaign } = rewritten(from, to);
    expectNewer(reasonOf(await call('mural.log', { campaign, after: 0 })), what);
    expectNewer(reasonOf(await call('files.export', { campaign })), what);
  });
});

test.each([
  ...IN_A_MURAL,
  ...IN_A_GESTURE,
  ...IN_A_GAME,
  ['"row":"gesture"', '"row":"recording"', 'row "recording"'],
  ['"row":"campaign"', '"row":"campaign","glitter":1', 'field "glitter"'],
])('a newer file is not imported: %s as %s', async (from, to, what) => {
  const { host, table } = played();
  const file = (await exportFrom(host, table.campaign)).lines.join('\n').replace(from, to);
  const there = startHost();
  expectNewer(reasonOf(await importInto(there.host, file)), what);
  expect(unwrap(connect(there.host).call('campaigns.list', {}))).toEqual([]);
});

test.each([...IN_A_MURAL, ...IN_A_GESTURE])('a newer gesture is not saved: %s as %s', (from, to, what) => {
  const { store, table } = played();
  const sent = store.sql("SELECT changes FROM gestures WHERE author <> 'rules'").pluck().get();
  const writes = writesTo(store);
  expectNewer(reasonOf(table.draw(...JSON.parse(sent.replace(from, to)))), what);
  expect(writesTo(store)).toBe(writes);
});

test.each([...PLAYTESTS.keys()])('a newer event of %s is neither opened nor imported', async (game) => {
  const { store } = startHost();
  const { campaign } = playedAtRandom(store, game, 3);
  const [from, to] = ['"events":[{"type":"', '"events":[{"type":"later-'];
  const file = (await exportFrom(createHost(store), campaign)).lines.join('\n').replace(from, to);
  expectNewer(reasonOf(await importInto(createHost(startHost().store), file)), 'events type "later-');
  store.sql('UPDATE steps SET entry = replace(entry, ?, ?)').run(from, to);
  expectNewer(reasonOf(connect(createHost(store)).call('table.open', { campaign })), 'events type "later-');
});

test('a newer stamp of the user’s is not handed out without its fields', () => {
  const { store, host } = startHost();
  const { call } = connect(host);
  const { id: symbol } = unwrap(call('library.save', { name: 'Wedge', shapes: [{ d: 'M0 0L9 0 9 9Z' }] }));
  store.sql("UPDATE own_stamps SET art = json_set(art, '$.glitter', 1)").run();
  expectNewer(reasonOf(call('library.symbol', { symbol })), 'field "glitter"');
});

test('a call, a set-up and a command may carry fields that mean nothing here', () => {
  const table = sitAt(startHost().host, undefined, { note: 1 });
  unwrap(table.play({ type: 'roll', note: 1 }, { note: 1 }));
  const changes = [{ op: 'add', mark: dash('a') }];
  unwrap(table.call('mural.draw', { campaign: table.campaign, id: 'a', changes, note: 1 }));
});

test('the art of every symbol can be read again', () => {
  for (const { art } of createLibrary(startHost().store).symbols()) whole(artSchema).parse(art);
});

test('the database and a campaign file both carry the format', async () => {
  const { store, host, table } = played();
  const [header] = (await exportFrom(host, table.campaign)).lines;
  expect([versionOf(store.db), JSON.parse(header).version]).toEqual([FORMAT, FORMAT]);
});
