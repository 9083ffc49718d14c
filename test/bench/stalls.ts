import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { randomTurn } from '../../electron/games/chronicles/random-player.ts';
import { chanceFrom } from '../../electron/table/chance.ts';
import { newId } from '../../shared/id.ts';
import { adding } from '../../shared/mural/editing.ts';
import { App } from '../e2e/harness/app.ts';
import { NEW_WAR } from '../fixtures/drawn-war.ts';
import { download, upload } from './files.ts';
import { figure, judge, type Report } from './report.ts';
import { seededStrokes } from './strokes.ts';
import { settle, WINDOW } from './window.ts';

const STROKES = 15_000;
const STROKES_A_GESTURE = 100;
/** Of the war, so that the archive is over 100 MB. */
const COPIES = 6;
const LONGEST_MS = 100;
const BACKUP_AFTER_MS = 12_000;

/** Runs in the main process. Notes the longest wait between two turns of its event loop, and the most CPU in any wait. */
function watchLoop() {
  const now = () => {
    const { user, system } = process.threadCpuUsage();
    return { wall: performance.now(), cpu: (user + system) / 1_000 };
  };
  let last = now();
  globalThis.stall = { wall: 0, cpu: 0 };
  clearInterval(globalThis.loopWatch);
  globalThis.loopWatch = setInterval(() => {
    const next = now();
    for (const key of ['wall', 'cpu']) stall[key] = Math.max(stall[key], next[key] - last[key]);
    last = next;
  }, 2);
}

async function visit(app: App, screen: 'table' | 'campaign', campaign: string) {
  await app.page.evaluate((hash) => location.assign(hash), `#/${screen}/${campaign}`);
  await app.page.getByRole('button', { name: screen === 'table' ? 'Story' : 'Time-lapse', exact: true }).waitFor();
  await app.page.locator('[role=application][aria-busy=false]').waitFor({ timeout: 120_000 });
}

async function playToTheEnd(app: App, campaign: string) {
  const { chance } = chanceFrom('players', 0);
  for (;;) {
    const { step, view, undo } = await app.call('campaigns.view', { campaign });
    if (view.war?.victor) return;
    const common = { campaign, id: newId(), step };
    if (undo && chance(15) === 0) await app.call('table.undo', { ...common, agreed: true });
    else await app.call('table.play', { ...common, ...randomTurn(view, [view.turn], chance) });
  }
}

async function drawUntilBackedUp(app: App, campaign: string) {
  const isBackedUp = async () =>
    (await readdir(join(app.home, 'backups')).catch(() => [])).some((name) => /rolling.*\.(sqlite|db)$/.test(name));
  assert(!(await isBackedUp()), 'The backup was made before it could be watched.');
  for (const stroke of seededStrokes(1_000, 2)) {
    await app.call('mural.draw', { campaign, id: newId(), changes: adding([stroke]) });
    await pause(100);
    if (await isBackedUp()) return;
  }
  assert.fail('No backup was made.');
}

/** The longest that the main process, and so everyone's pen, is held up by each kind of long work. */
export async function stalls(folder: string): Promise<Report> {
  const app = new App(join(folder, 'stalls'), [], WINDOW);
  const title = `The main process, on a war of ${STROKES.toLocaleString('en')} strokes`;
  const report = { title, rows: [['During', 'Longest stall', 'Most CPU in one', 'Of 100 ms', 'Target']], misses: [] };
  async function during<T>(name: string, work: () => Promise<T>) {
    await app.inMain(watchLoop);
    const result = await work();
    await settle(app);
    const { wall, cpu } = await app.inMain(() => stall);
    const verdict = judge(report, name, wall / LONGEST_MS, { most: 1 });
    report.rows.push([name, figure(wall, ' ms'), figure(cpu, ' ms'), ...verdict]);
    return result;
  }
  try {
    app.env.SERIPHIN_BACKUP_AFTER_MS = '3600000';
    await app.launch();
    const { id: campaign } = await app.call('campaigns.create', NEW_WAR);
    const strokes = seededStrokes(STROKES);
    while (strokes.length > 0)
      await app.call('mural.draw', { campaign, id: newId(), changes: adding(strokes.splice(0, STROKES_A_GESTURE)) });
    await app.relaunch();
    await settle(app);

    await during('Opening the table', () => visit(app, 'table', campaign));
    await during('A whole war, with undos', () => playToTheEnd(app, campaign));
    await during('Saving a PNG', async () => {
      await app.page.getByRole('button', { name: 'Share' }).click();
      await app.save('war.png', () => app.page.getByRole('button', { name: 'Save PNG' }).click());
      await app.page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    });
    await during('The replay', async () => {
      await visit(app, 'campaign', campaign);
      await app.page.getByRole('slider', { name: 'Replay' }).fill('500', { timeout: 120_000 });
    });
    await visit(app, 'table', campaign);
    const file = await during('Exporting the campaign', () => download(app, campaign));
    assert((await during('Importing it', () => upload(app, file))).ok, 'The campaign was not imported.');
    await during('Duplicating it', async () => {
      for (let count = 1; count < COPIES; count++) await app.call('archive.duplicate', { campaign });
    });
    await during('Backing up by hand', () => download(app, null));

    app.env.SERIPHIN_BACKUP_AFTER_MS = String(BACKUP_AFTER_MS);
    await app.relaunch();
    await app.page.evaluate((hash) => location.assign(hash), `#/table/${campaign}`);
    await app.page.getByRole('application', { name: 'SKIN' }).waitFor();
    await during('An automatic backup, while drawing', () => drawUntilBackedUp(app, campaign));
    return report;
  } finally {
    if (app.isRunning) await app.quit();
  }
}
