import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { createPackage } from '@electron/asar';
import { FuseV1Options, FuseVersion, flipFuses } from '@electron/fuses';
import { buildPackage, LAYOUT, startWindow } from '../e2e/harness/packaged.ts';
import { root, SWITCHES } from '../e2e/harness/programs.ts';
import { figure, judge, median, type Report } from './report.ts';
import { note, type Samples, WINDOW } from './window.ts';

const STARTS_A_ROUND = 3;
/** Nothing attaches to a program until it has had this long to start undisturbed. */
const ALONE_MS = 3_000;
const ROWS = [
  { key: 'first', name: 'Launch to first paint' },
  { key: 'whole', name: 'Launch to Home, whole', most: 2 },
  { key: 'fresh', name: 'The same, on a new data folder', empty: 'whole' },
];

/** The packaged app with nothing in it: the same binary and fuses, and a page of one word. */
async function emptied(app: string, folder: string) {
  await cp(app, folder, { recursive: true, verbatimSymlinks: true });
  await createPackage(join(root, 'test/bench/empty'), join(folder, LAYOUT.resources, 'app.asar'));
  await flipFuses(join(folder, LAYOUT.program), {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: true,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: false,
  });
  return folder;
}

/** When the page first showed something, and when it showed its largest part, by the wall clock. */
async function paints() {
  const latest = (type) =>
    new Promise((resolve) =>
      new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime)).observe({ type, buffered: true }),
    );
  const times = await Promise.all([latest('paint'), latest('largest-contentful-paint')]);
  return times.map((time) => performance.timeOrigin + time);
}

async function timeStart(app: string, home: string, shows: string) {
  // The fallback runtime has no GL library, and its tries at one would hide the difference.
  const args = [...SWITCHES, '--disable-gpu', `--window-size=${WINDOW.width}x${WINDOW.height}`];
  const launched = Date.now();
  const { page, child, ended } = await startWindow(
    join(app, LAYOUT.program),
    args,
    { SERIPHIN_HOME: home },
    { attachAfter: ALONE_MS },
  );
  try {
    await page.locator(shows).first().waitFor();
    const [first, whole] = await page.evaluate(paints);
    return { first: first - launched, whole: whole - launched };
  } finally {
    child.kill();
    await ended;
  }
}

/** The packaged app and an empty one are started by turns. */
export async function startUp(folder: string, rounds: number): Promise<Report> {
  const app = await buildPackage();
  const empty = await emptied(app, join(folder, 'empty'));
  const startOurs = (home: string) => timeStart(app, join(folder, home), '.campaign-card img');
  const programs = [() => timeStart(empty, join(folder, 'empty-data'), 'text=Empty'), () => startOurs('data')];
  const samples: Samples[] = [{}, {}];
  for (const start of programs) await start();
  for (let count = 0; count < rounds * STARTS_A_ROUND; count++) {
    for (const index of count % 2 ? [1, 0] : [0, 1]) note(samples[index], await programs[index]());
    if (count % STARTS_A_ROUND === 0) note(samples[1], { fresh: (await startOurs(`new-${count}`)).whole });
  }
  const report = { title: 'Starting', rows: [['Median', 'Empty window', 'Seriphin', 'Ratio', 'Target']], misses: [] };
  for (const { key, name, most, empty = key } of ROWS) {
    const [theirs, ours] = [median(samples[0][empty]), median(samples[1][key])];
    report.rows.push([
      name,
      figure(theirs, ' ms'),
      figure(ours, ' ms'),
      ...judge(report, name, ours / theirs, { most }),
    ]);
  }
  return report;
}
