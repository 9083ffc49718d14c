import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { newId } from '../../shared/id.ts';
import { adding } from '../../shared/mural/editing.ts';
import { MAX_SAMPLES } from '../../shared/mural/samples.ts';
import { App } from '../e2e/harness/app.ts';
import { TANGLES } from '../fixtures/tangles.ts';
import { download, upload } from './files.ts';
import { figure, judge, median, type Report } from './report.ts';
import { seededStrokes } from './strokes.ts';
import { settle, usage, WINDOW } from './window.ts';

/** The square of the length would cost 64 times as much. */
const LONGER = 8;
const SAMPLES = [MAX_SAMPLES / LONGER, MAX_SAMPLES];
const FILE_BYTES = 200_000;
const MOST_MEGABYTES = 1_000;

async function launched(folder: string) {
  const app = new App(folder, [], WINDOW);
  await app.launch();
  await settle(app);
  return app;
}

async function blankWith(app: App, marks) {
  const { id: campaign } = await app.call('campaigns.create', { title: 'Bench', game: 'blank', setup: null });
  await app.call('mural.draw', { campaign, id: newId(), changes: adding(marks) });
  return campaign;
}

/** The CPU of all processes to open a mural of one mark, and to save it as a PNG and an SVG. */
async function costOf(app: App, mark) {
  const { page } = app;
  const campaign = await blankWith(app, [mark]);
  const before = await usage(app);
  await page.evaluate((id) => location.assign(`#/table/${id}`), campaign);
  await page.waitForTimeout(100);
  await page.locator('[role=application][aria-busy=false]').waitFor({ timeout: 120_000 });
  await page.getByRole('button', { name: 'Share' }).click();
  for (const format of ['PNG', 'SVG'])
    await app.save(`tangle.${format.toLowerCase()}`, () =>
      page.getByRole('button', { name: `Save ${format}` }).click(),
    );
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  return (await usage(app)).all.cpu - before.all.cpu;
}

/** A stroke from side to side of the hide, in every medium, against one of an eighth of its length. */
export async function tangles(folder: string): Promise<Report> {
  const heads = SAMPLES.map((samples) => `${samples.toLocaleString('en')} samples`);
  const rows = [['CPU to open and export', ...heads, 'Ratio', 'Target']];
  const report = { title: 'A stroke from side to side', rows, misses: [] };
  const app = await launched(join(folder, 'tangles'));
  try {
    for (const [name, make] of Object.entries(TANGLES)) {
      const [short, long] = [await costOf(app, make(SAMPLES[0])), await costOf(app, make(SAMPLES[1]))];
      rows.push([
        name,
        figure(short, ' ms'),
        figure(long, ' ms'),
        ...judge(report, name, long / short, { most: LONGER }),
      ]);
    }
    assert.deepEqual(app.errors, []);
    return report;
  } finally {
    await app.quit();
  }
}

/** Files of a good one's size. Noise pads the later ones, so that they unpack to no more than is allowed. */
function fillersLike(good: Buffer): Record<string, Buffer> {
  const [header, campaign, gesture] = gunzipSync(good).toString().split('\n');
  const start = `${header}\n${campaign}\n`;
  const changes = (list: string) => gesture.replace(/"changes":.*/, `"changes":[${list}0]}`);
  const noise = `\n"${randomBytes(good.length).toString('base64')}"`;
  const padded = (unit: string, row = changes) =>
    gzipSync(start + row(unit.repeat((good.length * 60) / unit.length)) + noise);
  return {
    '200 MB of empty lists': gzipSync(start + changes('[],'.repeat(67e6))),
    '200 MB of blank lines': gzipSync(start + '\n'.repeat(2e8)),
    'Empty lists, within the limit': padded('[],'),
    'Blank lines, within the limit': padded('\n', String),
    'Zeroes, within the limit': padded('0,'),
    'Short records, within the limit': padded('{"filler":0},'),
  };
}

/** How long a 200 kB file of filler takes to be refused, against the import of a good one. */
export async function filler(folder: string, rounds = 5): Promise<Report> {
  const rows = [['File', 'Size', 'Median', 'Ratio', 'Target', 'Peak RSS', 'Of 1 GB', 'Target']];
  const report = { title: 'Campaign files of filler', rows, misses: [] };
  const app = await launched(join(folder, 'filler'));
  try {
    const campaign = await blankWith(app, seededStrokes(FILE_BYTES / 200));
    await app.page.evaluate((id) => location.assign(`#/table/${id}`), campaign);
    const good = await download(app, campaign);
    const files = Object.entries({ 'A good one': good, ...fillersLike(good) });
    const times = files.map((): number[] => []);
    const peaks: number[] = [];
    await settle(app);
    for (let round = 0; round < rounds; round++) {
      for (const [index, [name, file]] of files.entries()) {
        const start = performance.now();
        assert.equal((await upload(app, file)).ok, file === good, name);
        times[index].push(performance.now() - start);
        peaks[index] = await app.inMain(() => process.resourceUsage().maxRSS / 1_000);
      }
    }
    for (const [index, [name, file]] of files.entries()) {
      const time = median(times[index]);
      const inTime = judge(report, name, time / median(times[0]), index > 0 ? { most: 3 } : {});
      const inMemory = judge(report, `${name}, in memory`, peaks[index] / MOST_MEGABYTES, { most: 1 });
      const size = figure(file.length / 1_000, ' kB');
      rows.push([name, size, figure(time, ' ms'), ...inTime, figure(peaks[index], ' MB'), ...inMemory]);
    }
    return report;
  } finally {
    await app.quit();
  }
}
