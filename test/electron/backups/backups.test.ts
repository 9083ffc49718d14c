import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../../electron/backups/restore.ts';
import { isBackupDue, rollBackups } from '../../../electron/backups/rolling.ts';
import { NO_LAN } from '../../../electron/guests/lan.ts';
import { createSupervisor } from '../../../electron/shell/supervisor.ts';
import { backupFiles, backupsIn, listBackups, within } from '../../../electron/store/backups.ts';
import { listCampaigns } from '../../../electron/store/campaigns.ts';
import { saveInvitation } from '../../../electron/store/invitation.ts';
import { keepLog, log, logFileIn, MAX_LOG_BYTES } from '../../../electron/store/log.ts';
import { MIGRATIONS, versionOf } from '../../../electron/store/schema.ts';
import { DATABASE_FILE, openStore } from '../../../electron/store/store.ts';
import { newBlank } from '../../fixtures/archive.ts';
import { connect, reasonOf, unwrap } from '../../fixtures/client.ts';
import { emptyFolder, startHost, storeIn } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

const HOUR = 3_600_000;

function titlesIn(folder: string) {
  const store = unwrap(openStore(folder));
  const titles = listCampaigns(store).map(({ title }) => title);
  store.close();
  return titles;
}

/** A closed folder that holds "Old" and "New", and a backup from between the two. */
async function backedUp() {
  const { host, store, folder } = startHost();
  newBlank(host, 'Old').draw({ op: 'add', mark: dash('a') });
  unwrap(saveInvitation(store, { campaign: 'a', address: '127.0.0.1', port: 1, drawers: 'all', admitted: [] }));
  expect(await rollBackups(folder)).toBeNull();
  newBlank(host, 'New');
  store.close();
  return { folder, file: join(folder, DATABASE_FILE), name: backupFiles(folder)[0].name };
}

/** Overwrites the first page of a table. */
function tear(file: string, table: string) {
  const page = within(file, {}, (db) =>
    db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table),
  );
  writeFileSync(file, readFileSync(file).fill(7, (page - 1) * 4096, page * 4096));
}

describe('rolling backups', () => {
  test('one is due after an hour, and only if something has changed', async () => {
    const { folder, file } = await backedUp();
    const later = new Date(Date.now() + HOUR);
    utimesSync(file, later, later);
    expect([isBackupDue(folder), isBackupDue(folder, later)]).toEqual([false, true]);
    utimesSync(file, 1, 1);
    expect(isBackupDue(folder, later)).toBe(false);
    expect(isBackupDue(folder, new Date(Date.now() - HOUR)), 'with the clock set back').toBe(true);
  });

  test('the latest three are kept, and the first of five days and of four months', async () => {
    const { folder } = startHost();
    const days = ['01-05', '02-05', '02-06', '03-05', '04-05', '05-01', '05-02', '05-03', '05-04', '05-05', '05-06'];
    const times = [...days.map((day) => `${day}T09`), '05-06T10', '05-06T11', '05-06T12', '05-06T13'];
    for (const time of times) await rollBackups(folder, new Date(`2020-${time}:00Z`));
    expect(backupFiles(folder).map(({ takenAt }) => takenAt.slice(5, 13))).toEqual(
      times.filter((time) => !['01-05T09', '02-06T09', '05-06T10'].includes(time)).reverse(),
    );
  });

  test('one ends, and is whole, though the drawing never stops', async () => {
    const { host, store, folder } = startHost();
    const table = newBlank(host);
    store.db.exec('CREATE TABLE ballast AS SELECT zeroblob(10000000)');
    let outcome: unknown;
    void rollBackups(folder).then((trouble) => {
      outcome = trouble;
    });
    for (let stroke = 0; outcome === undefined && stroke < 2_000; stroke++) {
      unwrap(table.draw({ op: 'add', mark: dash(`stroke-${stroke}`) }));
      await setImmediate();
    }
    expect(outcome).toBeNull();
    expect(listBackups(folder)).toMatchObject([{ campaigns: 1 }]);
  });

  test('damage that opening does not meet is found, and costs no sound backup', async () => {
    const { folder, file, name } = await backedUp();
    tear(file, 'marks');
    const { host } = startHost(folder);
    const { id } = unwrap(connect(host).call('campaigns.list', {})).at(-1);
    expect(reasonOf(connect(host).call('table.open', { campaign: id }))).toMatch(/database is damaged.*Restore/);
    expect(await rollBackups(folder)).toMatchObject({ kind: 'damaged' });
    expect(readdirSync(backupsIn(folder))).toEqual([name]);
  });

  test('a migration is preceded by a backup, and does not run without one', async () => {
    const { folder, file } = await backedUp();
    const version = MIGRATIONS.push('DELETE FROM campaigns') - 1;
    onTestFinished(() => void MIGRATIONS.pop());
    rmSync(backupsIn(folder), { recursive: true });
    writeFileSync(backupsIn(folder), 'in the way');
    expect(openStore(folder).ok).toBe(false);
    expect(within(file, {}, versionOf)).toBe(version);
    rmSync(backupsIn(folder));
    expect(titlesIn(folder)).toEqual([]);
    expect(listBackups(folder)).toMatchObject([{ occasion: 'update', campaigns: 2 }]);
  });
});

describe('restoring', () => {
  test('the present is saved first, and no table reopens to devices', async () => {
    const { folder, name } = await backedUp();
    unwrap(await restoreBackup(folder, name));
    expect(titlesIn(folder)).toEqual(['Old']);
    const [present] = listBackups(folder);
    expect(present).toMatchObject({ occasion: 'restore', campaigns: 2 });
    unwrap(await restoreBackup(folder, present.name));
    expect(titlesIn(folder)).toEqual(['New', 'Old']);
    expect(storeIn(folder).sql('SELECT * FROM invitation').all()).toEqual([]);
  });

  test('a damaged backup, an unknown one and a folder in use change nothing', async () => {
    const { folder, name } = await backedUp();
    expect(reasonOf(await restoreBackup(folder, `../${DATABASE_FILE}`))).toMatch(/no backup named/);
    tear(join(backupsIn(folder), name), 'marks');
    expect(reasonOf(await restoreBackup(folder, name))).toMatch(/that backup is damaged/);
    expect(titlesIn(folder)).toEqual(['New', 'Old']);
    storeIn(folder);
    expect(reasonOf(await restoreBackup(folder, null))).toMatch(/another Seriphin/);
  });

  test.each([
    ['a torn table', (file) => tear(file, 'campaigns')],
    ['half a file', (file) => writeFileSync(file, readFileSync(file).subarray(0, 20_000))],
    ['an empty file', (file) => writeFileSync(file, '')],
  ])('%s is called damaged, and is kept as it was', async (_, harm) => {
    const { folder, file, name } = await backedUp();
    harm(file);
    const bytes = readFileSync(file);
    expect(openStore(folder)).toMatchObject({ kind: 'damaged', reason: expect.stringContaining('Restore a backup') });
    const [, kept] = /kept in (.*)\.$/.exec(unwrap(await restoreBackup(folder, name)));
    expect(readFileSync(join(kept, DATABASE_FILE)).equals(bytes)).toBe(true);
    expect(titlesIn(folder)).toEqual(['Old']);
  });

  test('a database that has vanished is not taken for a first run', async () => {
    const { folder, file } = await backedUp();
    rmSync(file);
    for (const readOnly of [true, false]) expect(reasonOf(openStore(folder, { readOnly }))).toMatch(/is missing/);
    expect(existsSync(file)).toBe(false);
    unwrap(await restoreBackup(folder, null));
    expect(titlesIn(folder)).toEqual([]);
  });

  test('newer data is kept when an older backup takes its place', async () => {
    const { folder, file, name } = await backedUp();
    within(file, {}, (db) => db.pragma('user_version = 99'));
    unwrap(await restoreBackup(folder, name));
    const [newer] = listBackups(folder);
    expect(newer).toMatchObject({ occasion: 'restore', campaigns: null });
    expect(reasonOf(await restoreBackup(folder, newer.name))).toMatch(/newer Seriphin/);
  });
});

test('a folder that is read-only says so, and what to do', async () => {
  const { folder } = await backedUp();
  // Root may write anywhere.
  const isRoot = process.geteuid?.() === 0;
  chmodSync(folder, 0o555);
  if (isRoot) process.seteuid?.('nobody');
  try {
    expect(openStore(folder)).toMatchObject({ kind: 'read-only', reason: expect.stringContaining('permission') });
  } finally {
    if (isRoot) process.seteuid?.(0);
    chmodSync(folder, 0o700);
  }
});

test('a window is told of a folder in use, and carries on once it is free', async () => {
  const { store, folder } = startHost();
  store.db.exec("INSERT INTO settings VALUES ('sample.given', 'yes')");
  const supervisor = createSupervisor(folder, NO_LAN);
  onTestFinished(supervisor.close);
  await supervisor.open();
  const window = connect(supervisor);
  expect(window.notices()).toMatchObject([{ type: 'trouble', isOpen: false, trouble: { kind: 'in-use' } }]);
  expect(reasonOf(window.call('campaigns.list', {}))).toMatch(/another Seriphin/);
  store.close();
  await supervisor.open();
  expect(window.notices()).toContainEqual({ type: 'trouble', isOpen: true, trouble: null });
  expect(unwrap(window.call('campaigns.list', {}))).toEqual([]);
});

test('the log stays within its cap, and holds no key, token, seed or quoted row', () => {
  const folder = emptyFolder();
  const file = logFileIn(folder);
  keepLog(folder);
  log(`GET /?key=open-sesame {"token":"hush"} ${'5eed'.repeat(16)} ${join(homedir(), 'wars')}`);
  log(Object.assign(new Error('Torn'), { row: 'hush' }));
  try {
    JSON.parse('{"hand":hush, "and": "much more"}');
  } catch (error) {
    log(error);
  }
  const text = readFileSync(file, 'utf8');
  expect(text).toMatch(/key=\[hidden\].*~.wars.*Error: Torn.*not valid JSON/s);
  expect(text).not.toMatch(/sesame|hush|5eed/);
  for (let entry = 0; entry < 300; entry++) log('a word '.repeat(1_000));
  const sizes = readdirSync(dirname(file)).map((name) => statSync(join(dirname(file), name)).size);
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(MAX_LOG_BYTES);
});
