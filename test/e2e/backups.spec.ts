import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEW_WAR } from '../fixtures/drawn-war.ts';
import { SAMPLE_IDS } from '../fixtures/samples.ts';
import { type App, audit, expect, line, test } from './harness/index.ts';
import { visit } from './harness/page.ts';

const BLANK = { game: 'blank', setup: null };
const titles = async (app: App) =>
  (await app.call('campaigns.list')).map(({ title }) => title).slice(0, -SAMPLE_IDS.length);
const logOf = (app: App) => readFileSync(join(app.home, 'logs', 'seriphin.log'), 'utf8');

test('a backup is made by itself, brings back a damaged database, and is undone from Home', async ({ app }) => {
  const [file, backups] = [join(app.home, 'seriphin.sqlite'), join(app.home, 'backups')];
  await app.call('campaigns.create', { title: 'Kept', ...BLANK });
  app.env.SERIPHIN_BACKUP_AFTER_MS = '1';
  await app.relaunch();
  await expect.poll(() => existsSync(backups) && readdirSync(backups)).toEqual([expect.stringMatching(/rolling/)]);
  await app.quit();

  const torn = readFileSync(file).fill(7, 100, 8192);
  writeFileSync(file, torn);
  expect(await app.cli('list')).toMatchObject({ code: 1, stderr: expect.stringMatching(/is damaged.*`restore`/) });
  const page = await app.launch();
  await expect(page.getByRole('heading', { name: 'Your data is damaged' })).toBeVisible();
  await expect(page.getByRole('radio', { name: /4 campaigns · .* MB · Automatic/ })).toBeChecked();
  await audit(page, 'damaged data');
  await page.getByRole('button', { name: 'Restore this backup' }).click();
  await expect(page.getByText('The damaged database is kept in')).toBeVisible();
  expect(await titles(app)).toEqual(['Kept']);
  const kept = readdirSync(backups).find((name) => name.endsWith('damaged'));
  expect(readFileSync(join(backups, kept, 'seriphin.sqlite')).equals(torn)).toBe(true);

  async function restoreFromHome(name: RegExp) {
    await page.getByRole('button', { name: 'Restore…' }).click();
    await page.getByRole('radio', { name }).check();
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Restore this backup' }).click()]);
    await expect(page.getByText('The backup was restored.')).toBeVisible();
  }
  await app.call('campaigns.create', { title: 'Later', ...BLANK });
  await restoreFromHome(/Automatic/);
  expect(await titles(app)).toEqual(['Kept']);
  await restoreFromHome(/5 campaigns.*Before a restore/);
  expect(await titles(app)).toEqual(['Later', 'Kept']);
  expect((await app.cli('restore')).stdout.trim().split('\n')).toHaveLength(3);

  await page.evaluate(() => Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', { value: null }));
  await app.call('archive.duplicate', { campaign: 'sample' });
  await expect(page.getByRole('heading', { name: 'This screen has failed' })).toBeVisible();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect.poll(async () => (await app.call('pause.read')).paused).toBe(true);
  await page.getByRole('alertdialog').getByRole('button', { name: 'Lift the card' }).click();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('link', { name: 'Later' })).toBeVisible();
  expect(logOf(app)).toContain('format is not a function');
  app.errors.length = 0;
});

test('what could not be saved is not called Saved, and a crashed page comes back to it', async ({ app, errors }) => {
  const { page } = app;
  const { id: campaign } = await app.call('campaigns.create', NEW_WAR);
  await visit(page, 'table', campaign);
  const saving = page.locator('.saving');
  const file = join(app.home, 'seriphin.sqlite');
  const stroke = () => app.pen.stroke(line({ x: 400, y: 400 }, { x: 600, y: 450 }, 4));
  await expect(saving).toHaveText('Saved');
  renameSync(file, `${file}.away`);
  await stroke();
  await expect(saving).toHaveText('Not saved');
  await expect(page.getByText('has been moved or deleted')).toBeVisible();
  renameSync(`${file}.away`, file);
  await stroke();
  await expect(saving).toHaveText('Saved');

  await page.evaluate(() => console.error('Lost at ws://here/socket?key=open-sesame'));
  const panel = await page.getByRole('heading').first().textContent();
  // Playwright gives up on a page that has crashed.
  const shown = () =>
    app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('location.hash + document.body.textContent'),
    );
  const crash = () =>
    app.inMain(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      return new Promise((resolve) => webContents.once('did-finish-load', () => resolve(null)));
    });
  await crash();
  await expect.poll(shown).toMatch(new RegExp(`^#/table/${campaign}.*${panel}.*was brought back`, 's'));
  await crash();
  await crash();
  await expect.poll(shown).toMatch(/^#\/\s*Seriphin.*kept crashing/s);

  expect(logOf(app)).toMatch(/could not be saved.*Page: Lost at .*key=\[hidden\].*process ended/s);
  expect(errors.splice(0)).toEqual([expect.stringContaining('Lost at'), 'The page crashed.']);
});
