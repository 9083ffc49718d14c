// docs/development.md has an example, and a table of what these fixtures give.
import { cp, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, chromium, expect, type Page } from 'playwright/test';
import { SAMPLE_IDS } from '../../fixtures/samples.ts';
import { App, type Size } from './app.ts';
import { actDeliberately } from './deliberate.ts';
import { watchErrors } from './errors.ts';
import { addressOf, startCli } from './programs.ts';

export { audit } from './audit.ts';
export { inputFor, line } from './input.ts';
export { announced, tabTo } from './keyboard.ts';
export { App, expect };

interface Fixtures {
  /** Set with `test.use({ size })`. */
  size: Size;
  folder: string;
  errors: string[];
  app: App;
  /** `serve` on a data folder of its own. */
  server: { address: string; home: string } & ReturnType<typeof startCli>;
  /** An empty tab of a real Chromium. */
  tab: Page;
}

interface WorkerFixtures {
  /** A data folder as a first start leaves it. Starting from a copy spares storing and painting the samples. */
  firstHome: string;
}

const USUAL_SIZE = { width: 1440, height: 900 };

async function withFolder(work: (folder: string) => Promise<void>) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'seriphin-')));
  await work(folder);
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  size: [USUAL_SIZE, { option: true }],

  firstHome: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    ({}, use) =>
      withFolder(async (folder) => {
        const app = new App(folder, [], USUAL_SIZE);
        const page = await app.launch();
        await expect(page.getByRole('listitem').locator('img'), 'the samples’ thumbnails').toHaveCount(
          SAMPLE_IDS.length,
        );
        await app.quit();
        expect(app.errors, 'errors on a first start').toEqual([]);
        await use(app.home);
      }),
    { scope: 'worker' },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  folder: ({}, use) => withFolder(use),

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  errors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors, 'errors in the page').toEqual([]);
  },

  app: async ({ firstHome, folder, errors, size }, use, info) => {
    const app = new App(folder, errors, size);
    await cp(firstHome, app.home, { recursive: true });
    await app.launch();
    await use(app);
    if (!app.isRunning) return;
    try {
      if (info.status !== info.expectedStatus) {
        const path = info.outputPath('failure.png');
        await app.screenshot(path);
        info.attachments.push({ name: 'window', path, contentType: 'image/png' });
      }
    } finally {
      await app.quit();
    }
  },

  server: async ({ folder }, use) => {
    const home = join(folder, 'served');
    const server = startCli(home, ['serve']);
    await use({ ...server, home, address: await addressOf(server) });
    server.child.kill();
    await server.ended;
  },

  tab: async ({ errors, size }, use) => {
    const executablePath = process.env.SERIPHIN_CHROMIUM;
    const browser = await chromium.launch(executablePath ? { executablePath } : { channel: 'chrome' });
    const tab = await browser.newPage({ viewport: size });
    actDeliberately(tab);
    await watchErrors(tab, errors);
    await use(tab);
    await browser.close();
  },
});
