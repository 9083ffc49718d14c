import { chmodSync, copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { listCampaigns } from '../../../electron/store/campaigns.ts';
import { dataFolder } from '../../../electron/store/data-folder.ts';
import { readMural } from '../../../electron/store/murals.ts';
import { migrate, versionOf } from '../../../electron/store/schema.ts';
import { writeSetting } from '../../../electron/store/settings.ts';
import { DATABASE_FILE, openStore } from '../../../electron/store/store.ts';
import { connect, reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { emptyFolder, startHost, storeIn } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

test.each([
  [{ SERIPHIN_HOME: 'here', XDG_DATA_HOME: '/data' }, 'linux', resolve('here')],
  [{ XDG_DATA_HOME: '/data' }, 'linux', join('/data', 'seriphin')],
  [{ SERIPHIN_HOME: '' }, 'linux', join(homedir(), '.local/share/seriphin')],
  [{}, 'darwin', join(homedir(), 'Library/Application Support/Seriphin')],
  [{ APPDATA: '/roaming' }, 'win32', join('/roaming', 'Seriphin')],
])('the data folder for %j on %s', (env, platform, folder) => {
  expect(dataFolder(env, platform)).toBe(folder);
});

describe('opening', () => {
  test('every open is durable, not only the first', () => {
    const folder = join(emptyFolder(), 'not', 'yet');
    unwrap(openStore(folder)).close();
    const { db } = storeIn(folder);
    const pragmas = ['journal_mode', 'synchronous', 'foreign_keys'].map((name) => db.pragma(name, { simple: true }));
    expect(pragmas).toEqual(['wal', 2, 1]);
  });

  test('a second writer is refused until the first has closed', () => {
    const folder = emptyFolder();
    const first = unwrap(openStore(folder));
    expect(reasonOf(openStore(folder))).toMatch(/another Seriphin is using it/);
    first.close();
    expect(writeSetting(storeIn(folder), 'hand', 'left').ok).toBe(true);
  });

  test('a reader finds a missing folder empty, and does not make it', () => {
    const folder = join(emptyFolder(), 'missing');
    const reader = storeIn(folder, { readOnly: true });
    expect(listCampaigns(reader)).toEqual([]);
    expect(reasonOf(readMural(reader, 'lost'))).toBe('There is no campaign with the id "lost".');
    expect(reasonOf(writeSetting(reader, 'hand', 'left'))).toMatch(/read-only/);
    expect(existsSync(folder)).toBe(false);
  });

  test('a reader sees what the running app has just saved, and cannot write', () => {
    const { host, folder } = startHost();
    const reader = storeIn(folder, { readOnly: true });
    const table = sitAt(host);
    table.draw({ op: 'add', mark: dash('a') });
    expect(unwrap(readMural(reader, table.campaign))).toEqual(table.open().mural);
    expect(reasonOf(writeSetting(reader, 'hand', 'left'))).toMatch(/read-only/);
  });

  test('a folder that cannot be written to can still be read', () => {
    const { host, store, folder } = startHost();
    sitAt(host);
    store.close();
    // Root may write anywhere.
    const isRoot = process.geteuid?.() === 0;
    chmodSync(folder, 0o555);
    if (isRoot) process.seteuid?.('nobody');
    try {
      expect(listCampaigns(storeIn(folder, { readOnly: true }))).toMatchObject([{ title: 'Salt' }]);
    } finally {
      if (isRoot) process.seteuid?.(0);
      chmodSync(folder, 0o700);
    }
  });

  test('a reader upgrades an older database in memory only', () => {
    const folder = emptyFolder();
    const file = join(folder, DATABASE_FILE);
    new Sqlite(file).exec('PRAGMA journal_mode = WAL').close();
    const bytes = readFileSync(file);
    expect(listCampaigns(storeIn(folder, { readOnly: true }))).toEqual([]);
    expect(readFileSync(file)).toEqual(bytes);
  });

  test.each([false, true])('a newer database is refused untouched (read-only: %s)', (readOnly) => {
    const [source, killed] = [emptyFolder(), emptyFolder()];
    const newer = unwrap(openStore(source));
    newer.db.pragma('user_version = 99');
    for (const name of [DATABASE_FILE, `${DATABASE_FILE}-wal`]) copyFileSync(join(source, name), join(killed, name));
    newer.close();
    for (const folder of [source, killed]) {
      const file = join(folder, DATABASE_FILE);
      const bytes = readFileSync(file);
      const reason = reasonOf(openStore(folder, { readOnly }));
      expect(reason).toContain(file);
      expect(reason).toMatch(/newer Seriphin \(schema 99/);
      expect(readFileSync(file).equals(bytes)).toBe(true);
    }
  });

  test.each([false, true])('a file that is no database is refused untouched (read-only: %s)', (readOnly) => {
    const folder = emptyFolder();
    const file = join(folder, DATABASE_FILE);
    writeFileSync(file, 'a shopping list');
    expect(reasonOf(openStore(folder, { readOnly }))).toMatch(/not a database/);
    expect(readFileSync(file, 'utf8')).toBe('a shopping list');
  });

  test('migrations run from where the database stands, all or none', () => {
    const db = new Sqlite(':memory:');
    const tables = () => db.prepare('SELECT name FROM sqlite_schema').pluck().all();
    const [a, b] = ['CREATE TABLE a (x)', 'CREATE TABLE b (x)'];
    migrate(db, [a]);
    expect(() => migrate(db, [a, b, 'NONSENSE'])).toThrow();
    expect([versionOf(db), tables()]).toEqual([1, ['a']]);
    migrate(db, [a, b]);
    expect([versionOf(db), tables()]).toEqual([2, ['a', 'b']]);
  });
});

test.each([
  ["UPDATE marks SET body = '{' WHERE campaign = ?", /"Salt" is damaged.*A mark is not valid/],
  ["UPDATE marks SET body = json_set(body, '$.color', 'red') WHERE campaign = ?", /damaged.*colour/],
  ["UPDATE murals SET layers = '[]' WHERE campaign = ?", /damaged.*built-in layers/],
  [
    "UPDATE campaigns SET bounds = '{' WHERE id = ?",
    /"Salt" is damaged.*Its list of lines and veils is not valid.*restore a backup/,
  ],
  ['DELETE FROM murals WHERE campaign = ?', /damaged.*The mural/],
  ['DELETE FROM art WHERE campaign = ?', /damaged.*art of a stamp is missing/],
  ['DELETE FROM steps WHERE campaign = ? AND step = 1', /damaged.*Step 1 is missing/],
  ["UPDATE steps SET entry = json_set(entry, '$.events[0].line', 7) WHERE campaign = ?", /damaged.*Step 1/],
  [`UPDATE steps SET entry = '{"kind":"retraction"}' WHERE campaign = ?`, /damaged.*never made/],
  ["UPDATE campaigns SET setup = '7', summary = '' WHERE id = ?", /damaged.*set-up/],
  ['UPDATE steps SET format = 99 WHERE campaign = ? AND step = 2', /"Salt" was saved by a newer Seriphin \(format 99/],
  ["UPDATE campaigns SET game = 'chess' WHERE id = ?", /a game of "chess"/],
])('one campaign is refused and the rest still open after: %s', (damage, reason) => {
  const { host, store, restarted } = startHost();
  const [harmed, whole] = [sitAt(host, undefined, { titled: true }), sitAt(host)];
  for (const table of [harmed, whole]) {
    table.play({ type: 'roll' });
    table.play({ type: 'roll' });
    table.draw({ op: 'add', mark: dash('a') });
  }
  store.sql(damage).run(harmed.campaign);
  const client = connect(restarted());
  expect(unwrap(client.call('campaigns.list', {}))).toHaveLength(2);
  expect(reasonOf(client.call('table.open', { campaign: harmed.campaign }))).toMatch(reason);
  expect(unwrap(client.call('table.open', { campaign: whole.campaign }))).toEqual(whole.open());
});

test('listing reads the summary and not the steps', () => {
  const { host, store } = startHost();
  sitAt(host).play({ type: 'roll' });
  store.db.exec('DROP TABLE steps');
  expect(listCampaigns(store)).toMatchObject([{ title: 'Salt', game: 'dice', progress: '1 lines' }]);
});

test('a stroke is saved without scanning a table', () => {
  const { host, store } = startHost();
  const table = sitAt(host);
  const statements = new Set<string>();
  const { sql } = store;
  store.sql = (text) => {
    statements.add(text);
    return sql(text);
  };
  unwrap(table.draw({ op: 'add', mark: dash('a') }));
  unwrap(table.draw({ op: 'remove', id: 'a' }));
  const plans = [...statements].flatMap((text) =>
    store.db.prepare<[], { detail: string }>(`EXPLAIN QUERY PLAN ${text.replace(/\?|:\w+/g, "''")}`).all(),
  );
  expect(plans.length).toBeGreaterThan(3);
  expect(plans.filter(({ detail }) => detail.startsWith('SCAN'))).toEqual([]);
});
