import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { blot } from '../fixtures/blot.ts';
import { NEW_WAR } from '../fixtures/drawn-war.ts';
import { quartered } from '../fixtures/photos.ts';
import { type App, audit, expect, test } from './harness/index.ts';
import { drop, visit } from './harness/page.ts';
import { startCli } from './harness/programs.ts';

const cardOf = ({ page }: App, title: string) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: title, exact: true }) });

async function choose(app: App, title: string, item: string) {
  await cardOf(app, title).getByRole('button', { name: 'More' }).click();
  await app.page.getByRole('button', { name: item }).click();
}

function middleOfThumbnail(app: App, title: string) {
  return cardOf(app, title)
    .locator('img')
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(image, -image.naturalWidth / 2, -image.naturalHeight / 2);
      const [red, green] = context.getImageData(0, 0, 1, 1).data;
      return red < 200 ? 'neither' : green < 40 ? 'red' : 'hide';
    });
}

test('a campaign is found, renamed, duplicated, binned, saved and brought back', async ({ app, folder }) => {
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const { id: campaign } = await app.call('campaigns.create', { title: 'Sketch', game: 'blank', setup: null });
  await app.call('campaigns.create', {
    ...NEW_WAR,
    title: 'Heron',
    setup: { ...NEW_WAR.setup, players: ['Søren', 'B', 'C'] },
  });
  await page.reload();

  await test.step('the thumbnail follows the mural', async () => {
    expect(await middleOfThumbnail(app, 'Sketch')).toBe('hide');
    await cardOf(app, 'Sketch').click({ position: { x: 100, y: 100 } });
    await expect(page).toHaveURL(new RegExp(`/table/${campaign}$`));
    await app.call('mural.draw', { campaign, id: 'a', changes: [{ op: 'add', mark: blot('a', 1000, 580, 400) }] });
    await page.goBack();
    await expect.poll(() => middleOfThumbnail(app, 'Sketch')).toBe('red');
  });

  await test.step('a finished war opens at its page', async () => {
    await page.getByLabel('Show').selectOption('Finished');
    await expect(page.getByRole('heading', { level: 3 })).toHaveCount(3);
    await expect(page.getByText(/^Sample\b/)).toHaveCount(3);
    await page.getByLabel('Game', { exact: true }).selectOption('Chronicles of Skin');
    await expect(page.getByRole('heading', { level: 3 })).toHaveCount(2);
    await page
      .getByRole('listitem')
      .first()
      .click({ position: { x: 100, y: 100 } });
    await expect(page).toHaveURL(/\/campaign\/sample-evening$/);
    await page.goBack();
    await page.getByLabel('Show').selectOption('All');
    await page.getByLabel('Game', { exact: true }).selectOption('Every game');
  });

  await test.step('search', async () => {
    await page.getByRole('searchbox').fill('SOREN');
    await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Heron']);
    await expect(page.locator('mark')).toHaveText('Søren');
    await page.getByRole('searchbox').fill('"xyzzy');
    await button('Show them all').click();
  });

  const title = '<b>../Salt</b>';
  await test.step('rename and duplicate', async () => {
    await choose(app, 'Sketch', 'Rename');
    await page.getByLabel('Title').fill(title);
    await page.keyboard.press('Enter');
    await choose(app, title, 'Duplicate');
    await page.getByLabel('Sort').selectOption('By title');
    await expect(page.getByRole('heading', { level: 3 }).first()).toHaveText(title);
    await expect(cardOf(app, `${title} (copy)`)).toBeVisible();
  });

  await choose(app, title, 'Save a campaign file');
  await expect(page.getByRole('dialog')).toContainText('holds every secret');
  const file = await app.save('salt.seriphin', () => button('Save the campaign file').click());
  await button('Back up').click();
  await app.save('all.seriphin', () => button('Save the backup').click());

  await test.step('the bin restores, and is emptied only on confirmation', async () => {
    await choose(app, 'Heron', 'Move to the bin');
    await choose(app, title, 'Move to the bin');
    await button('Bin (2)').click();
    await cardOf(app, 'Heron').getByRole('button', { name: 'Restore' }).click();
    await button('Empty the bin').click();
    await button('Keep it').click();
    await audit(page, 'Bin');
    await expect(cardOf(app, title)).toBeVisible();
    await button('Empty the bin').click();
    await button('Delete for good').click();
    await expect(page.getByText('The bin is empty.')).toBeVisible();
    await button('Back to the archive').click();
    await expect(cardOf(app, 'Heron')).toBeVisible();
  });

  await test.step('files come in by dragging and by the button', async () => {
    await writeFile(join(folder, 'cut.seriphin'), file.subarray(0, 200));
    await drop(app.cdp, join(folder, 'cut.seriphin'), join(folder, 'salt.seriphin'));
    await expect(page.getByRole('dialog')).toContainText('cut.seriphin is cut short');
    await expect(page.getByRole('dialog')).toContainText(`${title} was added.`);
    await audit(page, 'Import');
    await button('Close').click();
    await expect.poll(() => middleOfThumbnail(app, title)).toBe('red');

    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Import').click()]);
    await chooser.setFiles(join(folder, 'all.seriphin'));
    await expect(page.getByRole('dialog')).toContainText('Heron is here already.');
    await expect(page.getByRole('dialog')).not.toContainText('added');
  });

  await test.step('the command line reads beside the app, and imports elsewhere', async () => {
    const elsewhere = (...args: string[]) => startCli(join(folder, 'elsewhere'), args, folder).ended;
    expect(await app.cli('import', 'salt.seriphin')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Seriphin is open/),
    });
    expect(await app.cli('export', campaign, '--out', 'cli.seriphin')).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/secret/),
    });
    expect(await elsewhere('import', 'cli.seriphin')).toMatchObject({
      code: 0,
      stdout: `${campaign}  "${title}" was added.\n`,
    });
    await app.cli('export', campaign, '--out', 'here.svg');
    await elsewhere('export', campaign, '--out', 'there.svg');
    expect(await readFile(join(folder, 'there.svg'))).toEqual(await readFile(join(folder, 'here.svg')));

    expect((await app.cli('backup', '--out', 'backup.seriphin')).code).toBe(0);
    expect((await elsewhere('import', 'backup.seriphin')).stdout).toContain('"Heron" was added.');
    expect(await elsewhere('import', 'here.svg')).toMatchObject({
      code: 1,
      stderr: 'here.svg is not a Seriphin campaign file.\n',
    });
  });
});

test('files dropped together each get their turn, and a campaign takes a date', async ({ app, folder }) => {
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await app.cli('export', 'sample', '--out', 'war.seriphin');
  await writeFile(join(folder, 'war.png'), zipSync({ war: await readFile(join(folder, 'war.seriphin')) }));
  for (const name of ['scan', 'second.png']) await writeFile(join(folder, name), quartered(200, 100));
  await drop(app.cdp, ...['scan', 'war.png', 'second.png'].map((name) => join(folder, name)));
  await expect(page.getByRole('dialog')).toContainText('is here already');
  await button('Close').click();
  await expect(page.getByRole('dialog')).toContainText('1 more photo will follow');
  await page.getByLabel('Title').fill('Scan');
  await page.getByRole('button', { name: 'Keep it as the mural' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('');
  await button('Close').click();

  await choose(app, 'Scan', 'Date played');
  await page.getByLabel('Played on').fill('2009-06-21');
  await button('Set the date').click();
  await expect(cardOf(app, 'Scan').locator('time')).toContainText('2009');
});

test('a campaign file dropped on a mural or on a story is brought in, whatever it is called', async ({
  app,
  folder,
}) => {
  const { page } = app;
  await app.cli('export', 'sample', '--out', 'war.seriphin');
  await writeFile(join(folder, 'war.jpg'), await readFile(join(folder, 'war.seriphin')));
  for (const [screen, wayOut] of [
    ['table', 'Story'],
    ['campaign', 'Archive'],
  ] as const) {
    await visit(page, screen, 'sample');
    await page.getByRole('button', { name: wayOut, exact: true }).waitFor();
    await drop(app.cdp, join(folder, 'war.jpg'));
    await expect(page.getByRole('dialog', { name: 'Import' })).toContainText('is here already');
    await page.getByRole('button', { name: 'Close', exact: true }).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
});
