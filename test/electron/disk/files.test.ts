import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  withEnding,
  writeFolder,
  writeTogether,
  writeWhole,
  writeWholeSync,
} from '../../../electron/disk/write-whole.ts';
import { safeFileName } from '../../../shared/export/file-name.ts';
import { emptyFolder } from '../../fixtures/home.ts';

test.each([
  ['The Salt War.png', 'The Salt War.png'],
  ['Łódź & Αθήνα.svg', 'Łódź & Αθήνα.svg'],
  ['Croen/Iho: who won?.png', 'Croen Iho who won.png'],
  ['../..\\up.svg', 'up.svg'],
  ['two\nlines.svg', 'two lines.svg'],
  ['???.png', 'Untitled.png'],
  ['war\u202egnp.svg', 'war gnp.svg'],
  ['Con.png', '_Con.png'],
  [`${'🐉'.repeat(120)}.png`, `${'🐉'.repeat(50)}.png`],
])('the name %j is saved as %j', (name, safe) => {
  expect(safeFileName(name)).toBe(safe);
});

test('a file is replaced, through a link if it is one, and no draft is left', async () => {
  const folder = emptyFolder();
  const [file, link] = [join(folder, 'skin.svg'), join(folder, 'link.svg')];
  writeFileSync(file, 'old');
  symlinkSync(file, link);
  expect(await writeWhole(link, 'new')).toEqual({ ok: true, value: link });
  expect(readFileSync(file, 'utf8')).toBe('new');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readdirSync(folder).sort()).toEqual(['link.svg', 'skin.svg']);
});

test.each([
  ['nowhere/skin.svg', 'its folder does not exist'],
  ['taken.svg', 'a folder has that name'],
  [`${'long'.repeat(100)}.svg`, 'the name is too long'],
])('failure %# names its cause and leaves nothing behind', async (name, cause) => {
  const folder = emptyFolder();
  mkdirSync(join(folder, 'taken.svg'));
  expect(await writeWhole(join(folder, name), 'new')).toEqual({ ok: false, reason: expect.stringContaining(cause) });
  expect(readdirSync(folder)).toEqual(['taken.svg']);
});

test('a folder of files replaces nothing, keeps its files inside it, and is whole or absent', async () => {
  const folder = emptyFolder();
  const file = (name) => ({ name, bytes: Uint8Array.of(1) });
  await writeFolder(join(folder, 'Salt'), [file('a.png')]);
  const second = await writeFolder(join(folder, 'Salt'), [file('../b.png')]);
  expect(second).toEqual({ ok: true, value: join(folder, 'Salt 2') });
  expect((await writeFolder(join(folder, 'Twins'), [file('a.png'), file('a.png')])).ok).toBe(false);
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual([
    'Salt',
    'Salt 2',
    join('Salt 2', 'b.png'),
    join('Salt', 'a.png'),
  ]);
});

test('of files that belong together, none is replaced unless all can be written', async () => {
  const folder = emptyFolder();
  const image = join(folder, 'salt-1.png');
  writeWholeSync(image, 'old');
  const files = [image, join(folder, 'nowhere', 'salt.md')].map((path) => ({ path, content: 'new' }));
  expect(await writeTogether(files)).toEqual({ ok: false, reason: expect.stringContaining('salt.md could not') });
  expect([readdirSync(folder), readFileSync(image, 'utf8')]).toEqual([['salt-1.png'], 'old']);
});

test.each([
  ['war', 'war.png'],
  ['war.', 'war.png'],
  ['war v1.2', 'war v1.2.png'],
  ['taken', 'taken 2.png'],
  ['taken.png', 'taken.png'],
  ['war.PNG', 'war.PNG'],
])('%j typed in the save dialog is saved as %j', (typed, saved) => {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'taken.png'), '');
  expect(withEnding(join(folder, typed), '.png')).toBe(join(folder, saved));
});
