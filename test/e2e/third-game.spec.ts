import { cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { viteConfig } from '../../build/targets.mjs';
import { diceSample } from '../fixtures/dice/info.ts';
import { App, expect, test } from './harness/index.ts';
import { root } from './harness/programs.ts';
import { knock } from './knock.ts';

/** All that the app is told of the game: a line in each registry. */
const REGISTRIES = {
  'shared/games/registry.ts': ['info.ts', 'GAME_INFOS.push(third.diceInfo)'],
  'electron/games/registry.ts': ['game.ts', 'GAMES.set("dice", third.dice)'],
  'renderer/games/registry.ts': ['ui.tsx', 'GAME_UIS.dice = third.diceUi'],
};

const register = {
  name: 'register-dice',
  transform(code, id) {
    const [, [file, line] = []] = Object.entries(REGISTRIES).find(([path]) => id.endsWith(`/${path}`)) ?? [];
    return file && `import * as third from ${JSON.stringify(join(root, 'test/fixtures/dice', file))};${code};${line};`;
  },
};

/** Inside the checkout, where the bundle finds its native packages. */
const OUT = join(root, '.cache', `third-game-${process.pid}`);

test.beforeAll(async () => {
  // The preload stays as it is.
  await cp(join(root, 'dist'), OUT, { recursive: true });
  await writeFile(
    join(OUT, 'main/sample-dice.seriphin'),
    gzipSync(diceSample.map((row) => JSON.stringify(row)).join('\n')),
  );
  for (const name of ['main', 'renderer']) {
    const config = await viteConfig(name);
    const plugins = [register, ...config.plugins.filter((plugin) => plugin?.name !== 'note-packages')];
    await build({ ...config, plugins, build: { ...config.build, outDir: join(OUT, name), emptyOutDir: false } });
  }
});
test.afterAll(() => rm(OUT, { recursive: true, force: true }));

test('a game that is only registered is offered, played, kept and exported', async ({ folder, errors, size }) => {
  const app = new App(folder, errors, size, join(OUT, 'main/main.js'));
  const button = (name) => app.page.getByRole('button', { name, exact: true });
  const card = (title) => app.page.getByRole('listitem').filter({ hasText: title });
  try {
    const page = await app.launch();
    await expect(card('An old throw')).toContainText(/Sample.*Knucklebones/);
    await expect(page.getByRole('option', { name: 'Knucklebones', includeHidden: true })).toBeAttached();
    await button('About').click();
    await expect(page.getByRole('dialog')).toContainText('O’Neal, and Knucklebones is by Nobody Much.');
    await button('Close').click();

    await app.inMain(({ Menu }) => {
      const file = Menu.getApplicationMenu().items.find(({ label }) => label === 'File');
      file.submenu.items.find(({ label }) => label === 'New throw…').click();
    });
    await expect(page.getByRole('dialog', { name: 'New throw' })).toBeVisible();
    await button('Close').click();
    await button('New throw').click();
    await button('Begin').click();
    await expect(page.getByRole('application', { name: 'Scorecard' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('data-material', 'paper');
    await expect(button('Baize')).toBeVisible();

    await button('Invite').click();
    await button('Open the table').click();
    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
    const tablet = await knock((await app.call('invite.read')).open.url, 'Tablet', 1);
    await button('Admit Tablet').click();
    await button('The thrower').click();
    await expect(button('The Scribe')).toHaveCount(0);
    await expect.poll(() => tablet.standing).toMatchObject({ is: 'admitted', mayDraw: false });
    await button('Close').click();
    await button('Roll').click();
    await expect.poll(() => tablet.standing).toMatchObject({ mayDraw: true });
    const rolled = await page.getByRole('heading', { name: /^rolled \d+$/ }).textContent();
    await app.call('invite.close');

    await app.relaunch();
    await card('Lucky night').getByRole('link', { name: 'Lucky night', exact: true }).click();
    await expect(app.page.getByRole('heading', { name: rolled })).toBeVisible();
    await button('Share').click();
    await button('SVG').click();
    expect(String(await app.save('a.svg', () => button('Save SVG').click()))).toMatch(/<svg.*Lucky night/s);
    await app.page.getByRole('tab', { name: 'Campaign file' }).click();
    const file = await app.save('a.seriphin', () => button('Save the campaign file').click());
    expect(String(gunzipSync(file))).toContain(rolled);
  } finally {
    if (app.isRunning) await app.quit();
  }
});
