import { chromium } from 'playwright/test';
import { Group, PLACES, TITLE, TRAITS } from './group.ts';
import { watchErrors } from './harness/errors.ts';
import { announced, audit, test as base, expect, inputFor, line } from './harness/index.ts';
import { studioOf } from './studio.ts';

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dov'];
const [TABLET, PHONE] = [
  { width: 1180, height: 820 },
  { width: 390, height: 844 },
];

const test = base.extend({
  /** Ada's tablet and three phones, to which loopback is `table.test` and so no secure context. */
  devices: async ({ errors }, use) => {
    const executablePath = process.env.SERIPHIN_CHROMIUM;
    const args = ['--host-resolver-rules=MAP table.test 127.0.0.1', '--no-proxy-server'];
    const browser = await chromium.launch({ args, ...(executablePath ? { executablePath } : { channel: 'chrome' }) });
    const devices = {};
    for (const name of NAMES) {
      const context = await browser.newContext({
        viewport: name === 'Ada' ? TABLET : PHONE,
        hasTouch: true,
        reducedMotion: 'reduce',
      });
      const page = await context.newPage();
      await watchErrors(page, errors);
      devices[name] = Object.assign(new Group({ page }), { page, ...(await inputFor(page)) });
    }
    await use(devices);
    await browser.close();
  },
});

async function setUp(host, devices) {
  for (const [turn, trait] of TRAITS.entries()) {
    const device = devices[NAMES[turn % 4]];
    await device.tap('Draw a card');
    await device.write(/^The (Croen|Iho) /, trait);
    await device.tap('Write it on the SKIN');
  }
  for (const [seat, name] of NAMES.entries()) {
    await devices[name].write('The location’s name', PLACES[seat]);
    await devices[name].tap('Add it to the SKIN');
  }
  await host.tap('Begin the first scene');
}

/** `at` gives the screen that a player uses. */
async function playScene(host, at, [scribe, enemy, ...others], inFreePlay = async () => {}) {
  const principals = [scribe, ...others];
  for (const name of principals) {
    await at(name).see(`${name} chooses a purpose`);
    await at(name).tap(at(name).prompt.getByRole('button').first());
  }
  await host.tap('Keep these and deal');
  await at(scribe).tap('Set the scene');
  for (const name of principals) {
    await at(name).see(`${name} brings in a character`);
    await at(name).write('The character’s name', `${name}’s kin under ${scribe}`);
    await at(name).tap('Bring them in');
  }
  await at(enemy).tap('Play the omen');
  await inFreePlay();
  await at(enemy).tap('Close the scene');
  await at(enemy).tap('Nobody: attack');
  await at(enemy).tap('Keep the hand as it is');
  await at(enemy).tap('Reveal the atrocity');
  for (const name of others) {
    await at(name).see(`${name}, will you fight?`);
    await at(name).tap(/^Battle /);
  }
  if ((await host.see(/names the Loot|is beaten off/)).includes('Loot')) {
    await at(enemy).write('The Loot', 'A bell');
    await at(enemy).tap('Take the Loot');
  } else await host.tap('On to the theme');
  for (const name of NAMES) {
    if (at(name) === host) await host.tap(`I am ${name}`);
    await at(name).tap(new RegExp(`^${name === scribe ? others[0] : scribe} `));
  }
  await at(scribe).tap(/^Skip, and on/);
}

test('a whole war on a tablet and three phones, with a drop and a restart of the host', async ({
  app,
  devices,
  errors,
}) => {
  test.slow();
  const { Ada: tablet, Bram, Cleo, Dov } = devices;
  const [host, studio] = [new Group(app), studioOf(app)];
  const strokes = async () => (await studio.marks()).filter(({ kind }) => kind === 'stroke');
  const statusOf = ({ page }) => page.locator('.top-bar').getByRole('status');
  const setup = { players: NAMES, artist: 0, drawnByHand: false };
  const { id: campaign } = await app.call('campaigns.create', { title: TITLE, game: 'chronicles', setup });
  const sitDown = () => app.page.evaluate((campaign) => location.assign(`#/table/${campaign}`), campaign);
  await sitDown();

  await studio.button('Invite').click();
  await studio.button('Open the table').click();
  await expect.poll(async () => (await app.call('invite.read')).open).not.toBeNull();
  const { url } = (await app.call('invite.read')).open;
  for (const [name, { page }] of Object.entries(devices)) {
    await page.goto(url);
    await page.getByRole('button', { name, exact: true }).waitFor();
    if (name === 'Bram') await audit(page, 'Join');
    await page.getByRole('button', { name, exact: true }).click();
    await studio.button(`Admit ${name}`).click();
    await expect(statusOf({ page })).toContainText('Connected');
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
  }
  await studio.button('Close').click();
  await expect(Bram.prompt).toContainText('Waiting for Ada');
  await expect(Bram.prompt.getByRole('button')).toHaveCount(0);
  await setUp(host, devices);

  // Ink shows on the host's screen before the pen lifts.
  const [first, ...rest] = line({ x: 300, y: 520, pressure: 0.2 }, { x: 600, y: 530, pressure: 1 });
  await tablet.pen.down(first);
  await tablet.pen.move(...rest);
  await expect.poll(async () => (await app.page.locator('.trail').boundingBox())?.width).toBeGreaterThan(250);
  expect(await strokes()).toEqual([]);
  await tablet.pen.up();
  await expect.poll(strokes).toHaveLength(1);
  await expect(app.page.locator('.trails')).toBeHidden();

  await playScene(
    host,
    (name) => devices[name],
    NAMES,
    async () => {
      const curtain = ({ page }) => page.getByRole('button', { name: 'Hold to see the Glyph of War' });
      await expect(curtain(Bram)).toBeVisible();
      for (const screen of [app, tablet, Cleo]) await expect(curtain(screen)).toHaveCount(0);
      await Dov.page.getByRole('button', { name: 'Mural' }).click();
      for (const name of ['Ada', 'Bram', 'Dov']) await audit(devices[name].page, `${name} in free play`);
      await Dov.touch.drag(line({ x: 120, y: 440 }, { x: 260, y: 445 }));
      const typist = host.chronicle.getByRole('textbox');
      await typist.press('Tab');
      await typist.pressSequentially('Half a');
      await Cleo.tap('Push Dov with 1 card');
      await host.see('Dov, does it stand?');
      await expect(typist).toBeFocused();
      await expect(announced(Dov.page)).toContainText('Now: Dov, does it stand?');
      await Dov.page.getByRole('button', { name: 'Your turn' }).click();
      await Dov.tap('Accept');
      await Cleo.page.getByRole('button', { name: 'Pause' }).click();
      for (const { page } of [app, tablet]) await expect(page.getByRole('alertdialog')).toBeVisible();
      await Bram.page.getByRole('alertdialog').getByRole('button').last().click();
    },
  );

  // A stroke drawn with no Wi-Fi outlives even a reload, and arrives once.
  await expect(statusOf(tablet), 'the answer to its last step').toHaveText(/^Connected.*Saved$/);
  await tablet.page.context().setOffline(true);
  await expect(statusOf(tablet)).toContainText('Not connected');
  await tablet.pen.stroke(line({ x: 300, y: 550 }, { x: 600, y: 560 }));
  await expect(statusOf(tablet)).toContainText('1 waiting');
  await expect
    .poll(async () => JSON.stringify(await tablet.page.context().storageState({ indexedDB: true })))
    .toContain('samples');
  await tablet.page.goto('about:blank');
  await tablet.page.context().setOffline(false);
  await tablet.page.goto(url);
  await expect.poll(strokes).toHaveLength(3);

  await playScene(
    host,
    (name) => devices[name],
    ['Bram', 'Cleo', 'Dov', 'Ada'],
    async () => {
      await Cleo.see('Free play');
      await app.kill();
      await expect(statusOf(tablet)).toContainText('Not connected');
      await tablet.pen.stroke(line({ x: 300, y: 490 }, { x: 600, y: 500 }));
      await app.launch();
      await sitDown();
      for (const device of Object.values(devices)) await expect(statusOf(device)).toHaveText(/^Connected.*Saved$/);
    },
  );
  await playScene(host, (name) => devices[name], ['Cleo', 'Dov', 'Ada', 'Bram']);

  // Dov's battery dies, and he plays on at the host's screen.
  await Dov.page.close();
  const { id: device } = (await app.call('invite.read')).open.devices.find(({ name }) => name === 'Dov');
  await app.call('invite.seat', { device, seat: null });
  const at = (name) => (name === 'Dov' ? host : devices[name]);
  await playScene(host, at, ['Dov', 'Ada', 'Bram', 'Cleo']);

  for (let last = ''; last !== 'The chronicle is complete'; ) {
    await expect(host.prompt.getByRole('heading', { level: 2 })).not.toHaveText(last);
    last = await host.see(/takes a side|decides the war|tells an epilogue|is complete/);
    const screen = at(last.split(' ')[0]);
    await screen?.see(last);
    await screen?.tap(screen.prompt.getByRole('button').first());
  }
  await Cleo.see('The chronicle is complete');

  const drawn = await strokes();
  expect(drawn).toHaveLength(4);
  await tablet.page.keyboard.press('Control+a');
  const { marks, layers } = await studio.stored();
  const locked = layers.filter((layer) => layer.locked).map(({ id }) => id);
  const seen = marks.filter(({ show, layer }) => show !== 'hidden' && !locked.includes(layer));
  await expect(tablet.page.getByRole('toolbar', { name: `${seen.length} selected` })).toBeVisible();
  for (const error of errors.splice(0)) expect(error).toMatch(/WebSocket connection to .* failed/);
});
