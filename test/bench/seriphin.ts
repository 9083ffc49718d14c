import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from 'playwright/test';
import { newId } from '../../shared/id.ts';
import type { Change } from '../../shared/mural/changes.ts';
import { App } from '../e2e/harness/app.ts';
import type { Board } from './board.ts';
import { installProbe, type Until } from './probe.ts';
import type { Medium } from './strokes.ts';
import { type Area, settle, WINDOW } from './window.ts';

const CHANGES_A_GESTURE = 5_000;
/** Long enough for Home to have begun its idle work, so that `settle` waits for the end of it. */
const AT_HOME_MS = 600;

/** A data folder that holds one campaign. */
export interface Seeded {
  folder: string;
  campaign: string;
  gestures: number;
  /** Where the canvas lies in the window. */
  area: Area;
}

const skinOf = ({ page }: App) => page.getByRole('application', { name: 'SKIN' });

/** Draws a mural through the host of a real app, and quits. */
export async function seed(parent: string, changes: Change[], prepare?: (app: App) => Promise<void>): Promise<Seeded> {
  const app = new App(await mkdtemp(join(parent, 'seeded-')), [], WINDOW);
  await app.launch();
  try {
    const { id: campaign } = await app.call('campaigns.create', { title: 'Bench', game: 'blank', setup: null });
    await app.page.evaluate((campaign) => location.assign(`#/table/${campaign}`), campaign);
    const area = await skinOf(app).boundingBox();
    let gestures = 0;
    for (let from = 0; from < changes.length; from += CHANGES_A_GESTURE, gestures++) {
      const params = { campaign, id: newId(), changes: changes.slice(from, from + CHANGES_A_GESTURE) };
      // As text, which Playwright passes far quicker than objects. The host answers in order.
      await app.page.evaluate((text) => seriphin.send(text), JSON.stringify({ ref: 0, call: 'mural.draw', params }));
    }
    assert.equal((await app.call('mural.log', { campaign, after: gestures - 1 })).length, 1, 'Seeding was refused.');
    await prepare?.(app);
    // Home paints the thumbnail now, and not at each later start.
    await app.page.evaluate(() => location.assign('#/'));
    await settle(app);
    return { folder: app.folder, campaign, gestures, area };
  } finally {
    await app.quit();
  }
}

/** From the press on Share, by way of the dialog's own button, until the file is on the disk under its name. */
async function share(app: App, format: 'PNG' | 'SVG') {
  const path = join(app.folder, `bench.${format.toLowerCase()}`);
  await app.answerSaveDialog(path);
  const start = await app.page.getByRole('button', { name: 'Share' }).evaluate(async (share, label) => {
    const start = Date.now();
    share.click();
    for (;;) {
      const save = [...document.querySelectorAll('button')].find(({ textContent }) => textContent.trim() === label);
      save?.click();
      if (save) return start;
      await new Promise(requestAnimationFrame);
    }
  }, `Save ${format}`);
  await expect.poll(() => existsSync(path), { message: `the ${format} is saved`, timeout: 300_000 }).toBe(true);
  await app.page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  return { time: (await stat(path)).ctimeMs - start, bytes: await readFile(path) };
}

/** The real app at Home, on a copy of the seeded folder. */
export async function startSeriphin({ folder, campaign, gestures, area }: Seeded) {
  const app = new App(await mkdtemp(`${folder}-`), [], WINDOW);
  await cp(join(folder, 'data'), app.home, { recursive: true, filter: (path) => !path.endsWith('profile') });
  const page = await app.launch();
  await page.getByRole('button', { name: 'Blank SKIN' }).first().waitFor();
  await page.evaluate(installProbe);
  await pause(AT_HOME_MS);

  /** What the host has stored since the mural was seeded. */
  async function saved(): Promise<Change[]> {
    const log = await app.call('mural.log', { campaign, after: gestures });
    return log.flatMap(({ changes }) => changes);
  }

  async function take(medium: Medium) {
    await page.getByRole('group', { name: 'Tools' }).getByRole('button', { pressed: true }).click();
    await page.getByRole('group', { name: 'Brushes' }).getByRole('button', { name: medium, exact: true }).click();
    await page.keyboard.press('Escape');
    await settle(app);
  }

  function open(until: Until) {
    return page.evaluate(([id, until]) => probe.time(() => location.assign(`#/table/${id}`), until), [campaign, until]);
  }

  const board: Board = {
    electron: app.electron,
    page,
    cdp: app.cdp,
    pen: app.pen,
    area,
    load: () => open('painted'),
    added: async () => (await saved()).reduce((sum, { op }) => sum + ({ add: 1, remove: -1 }[op] ?? 0), 0),
    svg: () => share(app, 'SVG'),
    png: () => share(app, 'PNG'),
    async close() {
      await app.quit();
      await rm(app.folder, { recursive: true });
      assert.deepEqual(app.errors, []);
    },
  };
  return { ...board, call: app.call.bind(app), open, saved, take };
}

export type Seriphin = Awaited<ReturnType<typeof startSeriphin>>;
