import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { pixelAt } from '../fixtures/blot.ts';
import { audit, expect, line, test } from './harness/index.ts';
import { colorsOn, isNear, painted, visit } from './harness/page.ts';
import { knock } from './knock.ts';
import { playUntil } from './play-until.ts';
import { studioOf } from './studio.ts';

test.use({ size: { width: 1280, height: 720 } });

test('the host agrees lines, invites devices, pauses, and shows the table on a display', async ({ app }) => {
  const { page, pen } = app;
  const { button, marks, settled, onPage } = studioOf(app);
  await button('New war').click();
  await page.getByText('Agree lines and veils').click();
  await page.getByLabel('Lines: never in the story').fill('Harm to children\n<b>Spiders</b>');
  await button('Begin the war').click();
  await settled();
  const campaign = page.url().split('/').at(-1);

  await button('Invite').click();
  await button('Open the table').click();
  const code = PNG.sync.read(await page.getByRole('img', { name: 'QR code' }).screenshot());
  const url = jsQR(new Uint8ClampedArray(code.data), code.width, code.height).data;
  expect(url).toBe((await app.call('invite.read')).open.url);
  await expect(page.getByText(url.slice(0, -1))).toBeVisible();
  const tablet = await knock(url, 'Tablet', 0);
  await button('Admit Tablet').click();
  await button('The artist').click();
  await expect.poll(() => tablet.standing).toMatchObject({ is: 'admitted', seat: 0, mayDraw: true });
  await audit(page, 'Invite');
  await button('Close').click();

  await button('More for the table').click();
  const opening = app.electron.waitForEvent('window');
  await page.getByRole('button', { name: 'Table display' }).click();
  const display = await opening;
  await expect(display.getByRole('heading', { name: 'Player 1 draws a symbol' })).toBeVisible();
  await expect(display.locator('button, input, a')).toHaveCount(0);
  await page.bringToFront();

  await test.step('neither a knock nor the pause card breaks a stroke', async () => {
    const stroke = line(await onPage({ x: 600, y: 1000 }), await onPage({ x: 1400, y: 1000 }));
    await pen.down(stroke[0]);
    await pen.move(...stroke.slice(1, 4));
    await knock(url, 'Stranger', 0);
    await expect(page.getByText('asks for Player 1’s seat, in place of Tablet')).toBeVisible();
    tablet.send('table.pause', { campaign, paused: true });
    await expect(page.getByRole('alertdialog').getByRole('listitem')).toHaveText([
      'Harm to children',
      '<b>Spiders</b>',
    ]);
    await pen.move(...stroke.slice(4));
    await pen.up();
    await expect(display.getByRole('alertdialog')).toBeVisible();
    await expect(display.getByRole('button')).toHaveCount(0);
    await button('Change lines and veils').click();
    await page.getByLabel('Veils: only off stage').fill('Torture');
    await button('Save lines and veils').click();
    await expect(display.getByRole('region', { name: 'Veils' })).toContainText('Torture');
    await audit(page, 'Pause');
    await button('Lift the card').click();
    await expect(display.getByRole('alertdialog')).toBeHidden();
    expect((await marks()).filter(({ kind }) => kind === 'stroke')).toHaveLength(1);
    await expect.poll(async () => (await colorsOn(display, [{ x: 1350, y: 1000 }]))[0][1]).toBeLessThan(130);
    await button('Turn away Stranger').click();
  });

  await page.keyboard.press('f');
  await button('Pause').click();
  await button('Lift the card').click();
  await button('Show everything').click();

  await playUntil(app, campaign, 'battle');
  await audit(display, 'Display');
  for (const size of [
    { width: 600, height: 900 },
    { width: 1000, height: 720 },
    { width: 1280, height: 720 },
  ]) {
    await app.resize(size);
    await expect(button('Fold the game away')).toBeInViewport({ ratio: 1 });
  }

  await button('Home').click();
  await expect(page.getByRole('region', { name: 'The open table' })).toContainText('Devices connected: 1');
  const phone = await knock(url, 'Phone', 1);
  await button('Admit Phone').waitFor();
  await audit(page, 'A knock');
  await button('Admit Phone').click();
  await button('Devices').click();
  phone.socket.close();
  await expect(page.getByText('Not connected', { exact: true })).toBeVisible();
  await button('Take seat back from Phone').click();
  await page.getByLabel('The seat of Tablet').selectOption('Player 2');
  await expect.poll(() => tablet.standing).toMatchObject({ seat: 1, mayDraw: false });
  await button('Remove Tablet').click();
  await expect.poll(() => tablet.standing.is).toBe('stranger');
  await button('Close the table').click();
  await expect.poll(() => tablet.socket.readyState).toBe(tablet.socket.CLOSED);

  const closing = display.waitForEvent('close');
  await page.evaluate(() => void setTimeout(() => window.close()));
  await closing;
});

test('a friend on a voice call gets their secrets unseen, chooses by number, and sends a doodle', async ({ app }) => {
  const { page } = app;
  const { button, marks, keys } = studioOf(app);
  const setup = { players: ['Ada', 'Bram', 'Cleo', 'Dov'], artist: 0, drawnByHand: false };
  const { id: campaign } = await app.call('campaigns.create', { title: 'Salt', game: 'chronicles', setup });
  await playUntil(app, campaign, 'attack-hand');
  await visit(page, 'table', campaign);
  const secrets = () => app.call('table.peek', { campaign, seat: 1 });
  const pictures = async () => (await marks()).filter(({ kind }) => kind === 'picture');
  const copied = async () =>
    Buffer.from(await page.evaluate(async () => [...(await window.seriphin.readPicture()).value]));

  await page.getByText('For a friend on a voice call').click();
  await painted(page);
  await page.evaluate(() => {
    window.added = '';
    new MutationObserver((records) => {
      for (const { addedNodes } of records) for (const node of addedNodes) window.added += node.outerHTML ?? node.data;
    }).observe(document.body, { childList: true, subtree: true });
  });
  await button('Copy Bram’s secret').click();
  await expect(page.getByRole('alert')).toHaveText('Bram’s secret is copied.');
  expect(await page.evaluate(() => window.added)).toBe('<p class="toast">Bram’s secret is copied.</p>');
  const { attackHand } = await secrets();
  const picture = PNG.sync.read(await copied());
  const isRed = (place) =>
    Array.from({ length: 120 }, (_, down) =>
      pixelAt(picture, 100 + (place % 5) * 140, 376 + Math.floor(place / 5) * 190 + down),
    ).some((color) => isNear(color, [150, 40, 27]));
  expect(attackHand.map((_, place) => isRed(place))).toEqual(
    attackHand.map(({ suit }) => /hearts|diamonds/.test(suit)),
  );

  await keys('Control+v');
  await expect(page.getByRole('alert')).toContainText('still holds a player’s secret');

  await button('Card 2').click();
  await button('Swap 1 card unseen').click();
  await expect.poll(async () => (await secrets()).attackHand).not.toContainEqual(attackHand[1]);
  expect((await secrets()).attackHand).toEqual(expect.arrayContaining(attackHand.toSpliced(1, 1)));

  await playUntil(app, campaign, 'ballot');
  await page.getByText('For a friend on a voice call').click();
  await button('Copy Bram’s ballot').click();
  await expect(page.getByRole('alert')).toHaveText('Bram’s ballot is copied.');
  await button('Card 1').click();
  await expect.poll(async () => (await secrets()).nominee).not.toBeNull();

  // A ring on white paper: its middle must stay hide.
  await page.evaluate(() => {
    const paper = new OffscreenCanvas(600, 400).getContext('2d');
    paper.fillStyle = 'white';
    paper.fillRect(0, 0, 600, 400);
    Object.assign(paper, { strokeStyle: '#0000ff', lineWidth: 20 });
    paper.arc(200, 200, 90, 0, 7);
    paper.stroke();
    return navigator.clipboard.write([new ClipboardItem({ 'image/png': paper.canvas.convertToBlob() })]);
  });
  await keys('Control+v');
  await expect.poll(pictures).toHaveLength(1);
  const [{ at }] = await pictures();
  const across = (x) => ({ x: at[4] + x * at[0], y: at[5] + 100 * at[3] });
  await expect.poll(async () => isNear((await colorsOn(page, [across(10)]))[0], [0, 0, 255])).toBe(true);
  expect((await colorsOn(page, [across(100)]))[0][2]).toBeLessThan(220);
  await keys('ArrowRight');
  await expect.poll(async () => (await pictures())[0].at[4]).toBeGreaterThan(at[4]);
  await button('More for the table').click();
  await page.getByRole('button', { name: 'Paste a doodle' }).click();
  await expect.poll(pictures).toHaveLength(2);

  // Marks copied since take the place of the picture on the clipboard.
  const onClipboard = () => page.evaluate(async () => (await window.seriphin.readPicture()).value?.length);
  const doodle = await onClipboard();
  await keys('Control+c');
  await expect.poll(async () => ((await onClipboard()) ?? doodle) !== doodle).toBe(true);
  await keys('Control+v');
  await expect.poll(pictures).toHaveLength(3);
  expect(new Set((await pictures()).map(({ art }) => art)).size).toBe(2);
});

test('in a browser the display is a second tab', async ({ server, tab }) => {
  await tab.goto(server.address);
  await tab.getByRole('button', { name: 'Blank SKIN' }).click();
  await tab.getByRole('button', { name: 'More for the table' }).click();
  const opening = tab.waitForEvent('popup');
  await tab.getByRole('button', { name: 'Table display' }).click();
  const display = await opening;
  await expect(display.getByRole('heading', { name: 'Untitled SKIN' })).toBeVisible();
  await expect(display).toHaveTitle('Seriphin: table display');
  await tab.getByRole('button', { name: 'Pause' }).click();
  await expect(display.getByRole('alertdialog')).toBeVisible();
});
