import { chromium } from 'playwright/test';
import { MAX_BOUNDS } from '../../shared/protocol/guests.ts';
import { watchErrors } from './harness/errors.ts';
import { test as base, expect, inputFor, line } from './harness/index.ts';
import { studioOf } from './studio.ts';

const setup = { players: ['Ada', 'Bram', 'Cleo'], artist: 0, drawnByHand: false };

const test = base.extend({
  size: { width: 1280, height: 720 },
  /** An open table, and a 600 × 960 tablet at its door. */
  table: async ({ app, errors }, use) => {
    const { id: campaign } = await app.call('campaigns.create', { title: 'Salt', game: 'chronicles', setup });
    const { url } = (await app.call('invite.open', { campaign })).open;
    const executablePath = process.env.SERIPHIN_CHROMIUM;
    const args = ['--host-resolver-rules=MAP table.test 127.0.0.1', '--no-proxy-server'];
    const browser = await chromium.launch({ args, ...(executablePath ? { executablePath } : { channel: 'chrome' }) });
    const page = await browser.newPage({ viewport: { width: 600, height: 960 }, hasTouch: true });
    await watchErrors(page, errors);
    await page.goto(url);
    await use({ campaign, page, button: (name) => page.getByRole('button', { name, exact: true }) });
    await browser.close();
    for (const error of errors.splice(0)) expect(error).toMatch(/WebSocket connection to .* failed|Broken on purpose/);
  },
});

test('a device is told where it stands, from the door to the closed table', async ({ app, table }) => {
  const { campaign, page, button } = table;
  const host = studioOf(app);
  const { pen } = await inputFor(page);
  const strokes = async () =>
    (await app.call('table.open', { campaign })).mural.marks.filter(({ kind }) => kind === 'stroke');

  await button('Cleo').click();
  await button('Cancel').click();
  await button('Bram').click();
  await expect(page.getByText('let you in as Bram')).toBeVisible();
  await app.kill();
  await app.launch();
  await host.button('Admit Bram').click();

  await test.step('a turn and the loss of the pen keep the screen and the undo history', async () => {
    await expect(page.locator('.skin[aria-busy="false"]')).toBeVisible();
    await pen.stroke(line({ x: 250, y: 280 }, { x: 400, y: 290 }));
    await expect.poll(strokes).toHaveLength(1);
    const panel = await page.locator('[data-play]').elementHandle();
    await page.setViewportSize({ width: 960, height: 600 });
    await app.call('invite.drawers', { drawers: 'artist' });
    await expect(page.getByText('The artist has the pen')).toBeVisible();
    await page.setViewportSize({ width: 600, height: 960 });
    await app.call('invite.drawers', { drawers: 'all' });
    await button('Undo drawing').click();
    await expect.poll(strokes).toHaveLength(0);
    expect(await panel.evaluate((element) => element.isConnected)).toBe(true);
  });

  await test.step('a closed table takes the card and the tools away, and the ink arrives later', async () => {
    await page.evaluate(() => {
      WebSocket.prototype.send = () => {};
    });
    await pen.stroke(line({ x: 250, y: 300 }, { x: 400, y: 310 }));
    await app.call('table.pause', { paused: true });
    await expect(page.getByRole('alertdialog')).toBeVisible();
    await app.call('invite.close');
    await expect(page.getByRole('status')).toContainText('The host has closed the table');
    await expect(page.getByText('keeps 1 unsent change')).toBeVisible();
    await host.button('Lift the card').click();
    await page.goto((await app.call('invite.open', { campaign })).open.url);
    await button('Bram').click();
    await host.button('Admit Bram').click();
    await expect.poll(strokes).toHaveLength(1);
  });

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByRole('button', { name: 'Bram has a device' }).click();
  await host.button('Admit Bram').click();
  await button('Leave or change seat').click();
  await button('Leave the table').click();
  await expect(button('Bram')).toBeVisible();

  await page.evaluate(() => {
    ResizeObserver.prototype.observe = () => {
      throw new Error('Broken on purpose');
    };
  });
  await button('Bram').click();
  await host.button('Admit Bram').click();
  await expect(page.getByRole('heading', { name: 'This screen has failed' })).toBeVisible();
  await button('Try again').click();
  await expect(page.getByRole('heading', { name: 'Salt' })).toBeVisible();
});

test('Pause works from every screen, over a dialog and through a drop', async ({ app, table }) => {
  const { campaign, page, button } = table;
  const host = studioOf(app);
  const [card, hostCard] = [page, app.page].map((screen) => screen.getByRole('alertdialog'));
  await page.setViewportSize({ width: 360, height: 640 });
  await button('Bram').click();
  await host.button('Admit Bram').click();
  await expect(page.locator('.phone')).toBeVisible();

  await page.context().setOffline(true);
  await expect(page.getByText('Not connected', { exact: true })).toBeVisible();
  await button('Pause').tap();
  await expect(card).toContainText('only this screen shows the card');
  await page.context().setOffline(false);
  await host.button('Change lines and veils').click();
  await app.page.getByLabel('Lines: never in the story').fill('Spiders');
  await button('Lift the card').tap();
  await expect(hostCard).toBeHidden();
  await expect(app.page.getByLabel('Lines: never in the story')).toHaveValue('Spiders');
  await host.button('Save lines and veils').click();

  await host.button('About').click();
  await host.button('Pause').waitFor();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Pause' }).click();
  await expect(card).toContainText('Spiders');
  await host.button('Lift the card').click();
  await host.button('Close').click();

  await app.page.evaluate((campaign) => location.assign(`#/campaign/${campaign}`), campaign);
  await host.button('Archive').waitFor();
  await host.button('Pause').click();
  await expect(card).toBeVisible();

  const { count, length } = MAX_BOUNDS;
  const most = Array.from({ length: count }, (_, row) =>
    `${row} ${'Harm that is told at length, '.repeat(3)}`.slice(0, length),
  );
  await app.call('table.bounds', { campaign, bounds: { lines: most, veils: most } });
  await expect(card.getByRole('listitem')).toHaveCount(2 * count);
  await expect(button('Lift the card')).toBeInViewport({ ratio: 1 });
  await app.page.evaluate((campaign) => location.assign(`#/display/${campaign}`), campaign);
  const last = app.page.locator('.afar').getByRole('listitem').last();
  await expect(last).toBeInViewport({ ratio: 1 });
  expect(await last.evaluate((item) => Number.parseFloat(getComputedStyle(item).fontSize))).toBeGreaterThanOrEqual(16);
});
