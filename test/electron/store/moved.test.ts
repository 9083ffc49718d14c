import { copyFileSync, readdirSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DATABASE_FILE, openStore } from '../../../electron/store/store.ts';
import { reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { emptyFolder, startHost } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

const ALL = ['seriphin.lock', DATABASE_FILE, `${DATABASE_FILE}-shm`, `${DATABASE_FILE}-wal`];

function copy(names: string[], from: string, to: string) {
  for (const name of names) copyFileSync(join(from, name), join(to, name));
}

function remove(names: string[], folder: string) {
  for (const name of names) unlinkSync(join(folder, name));
}

function drawing() {
  const home = startHost();
  const client = sitAt(home.host);
  const draw = (id: string) => client.draw({ op: 'add', mark: dash(id) });
  const marksIn = (folder: string) =>
    sitAt(startHost(folder).host, client.campaign)
      .open()
      .mural.marks.map(({ id }) => id);
  unwrap(draw('a'));
  return { ...home, draw, marksIn, away: emptyFolder() };
}

describe.skipIf(process.platform === 'win32')('a database that is moved while it is open', () => {
  test.each([[ALL], [[DATABASE_FILE]], [[`${DATABASE_FILE}-wal`]]])('%j go to another disk and back', (names) => {
    const { folder, store, draw, marksIn, away } = drawing();
    copy(names, folder, away);
    unwrap(draw('during-the-copy'));
    remove(names, folder);
    expect(reasonOf(draw('refused'))).toMatch(/moved or deleted. Put seriphin.sqlite.* back in the data folder/);
    copy(names, away, folder);
    unwrap(draw('b'));
    unwrap(draw('c'));
    expect(openStore(folder)).toMatchObject({ kind: 'in-use' });
    expect(store.db.pragma('foreign_keys', { simple: true })).toBe(1);
    expect(readdirSync(join(folder, 'backups'))).toEqual([expect.stringMatching(/-replaced$/)]);

    // What a kill would leave.
    const killed = emptyFolder();
    copy([DATABASE_FILE, `${DATABASE_FILE}-wal`], folder, killed);
    expect(marksIn(killed).sort()).toEqual(['a', 'b', 'c', 'during-the-copy']);
  });

  test('quitting saves what the returned files lack', () => {
    const { folder, store, draw, marksIn, away } = drawing();
    copy(ALL, folder, away);
    unwrap(draw('b'));
    remove(ALL, folder);
    copy(ALL, away, folder);
    store.close();
    expect(marksIn(folder)).toEqual(['a', 'b']);
  });

  test('the very same files are simply used again', () => {
    const { folder, draw, away } = drawing();
    for (const name of ALL) renameSync(join(folder, name), join(away, name));
    expect(draw('b').ok).toBe(false);
    for (const name of ALL) renameSync(join(away, name), join(folder, name));
    unwrap(draw('b'));
    expect(readdirSync(folder).sort()).toEqual(ALL);
  });
});
