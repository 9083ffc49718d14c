import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { WINDOW_ARGS } from './harness/app.ts';
import { expect, line, test } from './harness/index.ts';
import { electronPath, start } from './harness/programs.ts';
import { studioOf } from './studio.ts';

function choose(app, ...labels) {
  return app.inMain(({ Menu }, labels) => {
    const top = { submenu: Menu.getApplicationMenu() };
    labels.reduce(({ submenu }, label) => submenu.items.find((item) => item.label === label), top).click();
  }, labels);
}

test('the menus begin, edit, zoom, reopen, back up and tell of the app', async ({ app }) => {
  test.skip(process.platform === 'darwin', 'The Edit menu and the bar are the system’s.');
  const { page } = app;
  const studio = studioOf(app);
  await app.call('campaigns.create', { title: 'Salt & Ash', game: 'blank', setup: null });
  await choose(app, 'File', 'New blank SKIN');
  await studio.settled();
  await app.pen.stroke(line({ x: 500, y: 400 }, { x: 700, y: 450 }));
  expect(await studio.marks()).toHaveLength(1);
  await choose(app, 'Edit', 'Undo');
  await expect.poll(studio.marks).toHaveLength(0);

  await choose(app, 'File', 'Recent', 'Salt && Ash');
  await expect(page.getByRole('heading', { name: 'Salt & Ash' })).toBeVisible();
  expect(await page.evaluate(() => innerHeight), 'the bar stays hidden').toBe(900);

  for (let step = 0; step < 7; step++) await choose(app, 'View', 'Zoom in');
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(720);
  await choose(app, 'View', 'Actual size');
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1440);

  await app.inMain(({ Menu }) => {
    globalThis.popups = 0;
    Menu.prototype.popup = () => globalThis.popups++;
  });
  await studio.button('Menu').click();
  await page.keyboard.press('F10');
  await expect.poll(() => app.inMain(() => globalThis.popups)).toBe(2);

  await choose(app, 'File', 'New war…');
  await expect(page.getByRole('dialog', { name: 'New war' })).toBeVisible();
  await choose(app, 'File', 'Back up…');
  await expect(page.getByRole('dialog', { name: /Back/ })).toBeVisible();

  await choose(app, 'Help', 'About Seriphin');
  const about = page.getByRole('dialog', { name: 'About Seriphin' });
  await expect(about).toContainText(/Version \d.*Sebastian Hickey.*Ben O’Neal.*unofficial/);
  await about.getByText('Libraries and their licences').click();
  // One each from the page, a worker, a style sheet and the main process, and two that are not bundled.
  for (const name of ['konva', 'mediabunny', '@fontsource/alegreya-sans', 'fontkit', 'better-sqlite3', 'electron']) {
    await expect(about.locator('summary', { hasText: new RegExp(`^${name} `) })).toBeVisible();
  }
  await expect(about.locator('summary', { hasText: /^(vitest|playwright) / })).toHaveCount(0);
  await about.getByText(/^konva /).click();
  await expect(about.locator('.licences details[open]')).toContainText('Permission is hereby granted');
});

test('a campaign file opens from the system, and the window is where it was left', async ({ app, folder }) => {
  const file = join(folder, 'Wojna Łódź.seriphin');
  const others = await app.call('campaigns.list');
  const { id } = await app.call('campaigns.create', { title: 'From afar', game: 'blank', setup: null });
  await app.cli('export', id, '--out', file);
  await app.call('archive.bin', { campaign: id, binned: true });
  await app.call('archive.emptyBin');
  const button = (name) => app.page.getByRole('button', { name, exact: true });
  const opensAtTheTable = async () => {
    await expect(app.page).toHaveURL(new RegExp(`#/table/${id}$`));
    await button('Home').click();
  };
  const bounds = () => app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

  await app.quit();
  await app.launch([pathToFileURL(file).href]);
  await opensAtTheTable();

  await start(electronPath(), [...WINDOW_ARGS, 'Wojna Łódź.seriphin'], { SERIPHIN_HOME: app.home }, folder).ended;
  await opensAtTheTable();

  await app.inMain(({ app }, file) => app.emit('open-file', { preventDefault() {} }, file), file);
  await opensAtTheTable();

  await writeFile(join(folder, 'letter.seriphin'), 'Dear Ada');
  const filePaths = ['letter.seriphin', 'gone.seriphin'].map((name) => join(folder, name));
  await app.inMain(({ dialog }, filePaths) => {
    dialog.showOpenDialog = async () => ({ filePaths });
  }, filePaths);
  await choose(app, 'File', 'Open campaign file…');
  await expect(app.page.getByRole('alert').filter({ hasText: 'letter.seriphin' })).toBeVisible();
  await expect(app.page.getByRole('alert').filter({ hasText: 'There is no file at' })).toBeVisible();
  expect(await app.call('campaigns.list')).toMatchObject([{ id }, ...others]);

  const left = { x: 60, y: 70, width: 900, height: 640 };
  await app.inMain(({ BrowserWindow }, left) => BrowserWindow.getAllWindows()[0].setBounds(left), left);
  await expect.poll(bounds).toEqual(left);
  await app.quit();
  await app.launch([]);
  await expect.poll(bounds).toEqual(left);
});
