import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { type Browser, chromium, type Page } from 'playwright/test';
import { adding } from '../../shared/mural/editing.ts';
import type { Stroke } from '../../shared/mural/marks.ts';
import { unpackSamples } from '../../shared/mural/samples.ts';
import { watchErrors } from '../e2e/harness/errors.ts';
import { inputFor, type Point } from '../e2e/harness/input.ts';
import { colorsOn } from '../e2e/harness/page.ts';
import { load } from './board.ts';
import { admit, gather, isGreen } from './crowd.ts';
import { installProbe } from './probe.ts';
import { figure, judge, median, type Report } from './report.ts';
import { type Seriphin, seed, startSeriphin } from './seriphin.ts';
import { SAMPLES, seededStrokes } from './strokes.ts';
import { changing, middleOf, note, rest, type Samples, timed, wave } from './window.ts';

const SIZE = 10_000;
const GUESTS = 5;
const ROUNDS = 3;
const STROKES_A_ROUND = 5;
const JOINS = 3;
const TABLET_STROKES = 7;
const TABLET = { width: 1180, height: 820 };
/** Short strokes leave time for more pen-ups. */
const HOST_SAMPLES = SAMPLES / 3;
/** Longer than any trail takes to arrive, and shorter than the hold that straightens a stroke. */
const STILL_MS = 250;

/** Programs on one machine share this clock. */
const now = () => performance.timeOrigin + performance.now();

/** The same in company as alone, so it cannot wait for the program to rest. */
async function drawRound({ area, pen, page }: Seriphin, round: number, samples: Samples) {
  const middle = middleOf(area);
  for (let count = 0; count < STROKES_A_ROUND; count++) {
    const at = { x: middle.x + (round - 1) * 200, y: middle.y + (count - 2) * 90 };
    const [first, ...others] = wave(at, HOST_SAMPLES);
    await pen.down(first);
    await pen.move(...others);
    const { painted } = await timed({ page }, 'pointerup', pen.up);
    note(samples, { up: painted, trails: await page.evaluate(() => document.querySelectorAll('.trail').length) });
  }
}

/** How many of the guests' strokes show on a screen, along a third of their length or more. */
async function countPainted(page: Page, strokes: Stroke[]) {
  const points = strokes.flatMap(({ samples }) => unpackSamples(samples));
  const found = (await colorsOn(page, points)).map(isGreen);
  const greenOf = (index: number) => found.slice(index * SAMPLES, (index + 1) * SAMPLES).filter(Boolean).length;
  return strokes.filter((_, index) => greenOf(index) >= SAMPLES / 3).length;
}

/** Two windows on the same mural are drawn in by turns. Only one has guests. */
async function drawByTurns(lone: Seriphin, host: Seriphin, url: URL, campaign: string, picture: string) {
  const [alone, together]: Samples[] = [{}, {}];
  const crowd = await gather(host, url, campaign, GUESTS);
  const turns = [
    async (round: number) => {
      await lone.page.bringToFront();
      await drawRound(lone, round, alone);
    },
    async (round: number) => {
      await host.page.bringToFront();
      await crowd.during(async () => {
        await host.page.waitForFunction((all) => document.querySelectorAll('.trail').length === all, GUESTS);
        await drawRound(host, round, together);
        if (round === ROUNDS - 1) await host.page.screenshot({ path: picture });
      });
    },
  ];
  for (let round = 0; round < ROUNDS; round++) {
    for (const turn of round % 2 ? turns.toReversed() : turns) {
      await Promise.all([rest(lone), rest(host)]);
      await turn(round);
    }
  }
  crowd.leave();

  const { drawn } = crowd;
  assert(Math.min(...together.trails) >= GUESTS - 1, 'The guests were not drawing at every pen-up.');
  assert.equal(await lone.added(), ROUNDS * STROKES_A_ROUND, 'A stroke was not kept.');
  assert.equal(await host.added(), ROUNDS * STROKES_A_ROUND + drawn.length, 'A stroke was not kept.');
  assert.equal(await countPainted(host.page, drawn), drawn.length, 'A guest’s stroke was not painted.');
  assert.equal(await countPainted(lone.page, drawn), 0, 'A stroke was found where nobody drew it.');
  return { alone, together, drawn };
}

/** A tablet with an empty cache asks to join. Gives the time from its admission to its mural. */
async function joinTable(browser: Browser, host: Seriphin, url: URL, errors: string[]) {
  const page = await browser.newPage({ viewport: TABLET });
  await watchErrors(page, errors);
  await page.goto(url.href);
  await page.getByLabel('Your name').fill('Tablet');
  await page.getByRole('button', { name: 'Join' }).click();
  await page.getByText('The host has been asked').waitFor();
  await page.evaluate(installProbe);
  await page.evaluate(() => {
    window.joined = probe.time(() => {}, 'painted').then(() => performance.timeOrigin + performance.now());
  });
  await rest(host);
  const admitted = now();
  await admit(host);
  return { page, time: (await page.evaluate(() => joined)) - admitted };
}

/** Runs in the tablet's page. */
function watchPen() {
  window.pen = {};
  for (const type of ['pointermove', 'pointerup']) {
    addEventListener(type, ({ timeStamp }) => (pen[type] = performance.timeOrigin + timeStamp), { capture: true });
  }
}

/** Runs in the host's page. Notes the end of the frame that last changed a trail, and of the one that paints a stroke. */
function watchArrivals() {
  const now = () => performance.timeOrigin + performance.now();
  const noteTrail = () => scheduler.postTask(() => (window.trailShown = now()), { priority: 'user-blocking' });
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.closest('.trails'))) requestAnimationFrame(noteTrail);
  }).observe(document.body, { subtree: true, childList: true });
  window.expectStroke = () => {
    window.strokeShown = new Promise((resolve, reject) => {
      window.onStroke = () => resolve(probe.time(() => {}, 'painted').then(now));
      setTimeout(reject, 20_000, new Error('The tablet’s stroke did not arrive.'));
    });
  };
  seriphin.listen((text) => JSON.parse(text).notice?.type === 'mural' && onStroke());
}

/** The pen stops in mid-stroke, so that the trail's last change is known to be that of its last move. */
async function drawAcross(tablet: Page, host: Seriphin, samples: Samples) {
  const { pen } = await inputFor(tablet);
  const middle = middleOf(await tablet.getByRole('application', { name: 'SKIN' }).boundingBox());
  await tablet.evaluate(watchPen);
  await host.page.evaluate(watchArrivals);
  const count = await host.added();
  await changing(host, middleOf(host.area), 'The tablet’s pen', async () => {
    for (let index = 0; index < TABLET_STROKES; index++) {
      const at: Point = { x: middle.x, y: middle.y + (index - 3) * 25 };
      // Lengths differ, so that the last move falls anywhere in the wait between two trails.
      const [first, ...others] = wave(at, HOST_SAMPLES + index);
      await host.page.evaluate(() => expectStroke());
      await pen.down(first);
      await pen.move(...others);
      await pause(STILL_MS);
      await pen.up();
      const [stroke, trail] = await host.page.evaluate(async () => [await strokeShown, trailShown]);
      const { pointermove, pointerup } = await tablet.evaluate(() => window.pen);
      assert(trail > pointermove, 'The trail did not follow the pen.');
      note(samples, { trail: trail - pointermove, stroke: stroke - pointerup });
    }
  });
  assert.equal(await host.added(), count + TABLET_STROKES, 'A tablet’s stroke was not kept.');
}

/** A real browser joins and draws, while nobody else does. */
async function visit(host: Seriphin, url: URL, drawn: Stroke[], picture: string) {
  const executablePath = process.env.SERIPHIN_CHROMIUM;
  const args = [`--host-resolver-rules=MAP ${url.hostname} 127.0.0.1`, '--no-proxy-server'];
  const browser = await chromium.launch({ args, ...(executablePath ? { executablePath } : { channel: 'chrome' }) });
  const [samples, errors]: [Samples, string[]] = [{}, []];
  try {
    let tablet: Page;
    for (let count = 0; count < JOINS; count++) {
      await tablet?.close();
      const { page, time } = await joinTable(browser, host, url, errors);
      note(samples, { join: time });
      tablet = page;
    }
    assert.equal(await countPainted(tablet, drawn), drawn.length, 'The tablet lacks strokes.');
    await drawAcross(tablet, host, samples);
    await tablet.screenshot({ path: picture });
    assert.deepEqual(errors, []);
    return samples;
  } finally {
    await browser.close();
  }
}

function reportOf(alone: Samples, together: Samples, tablet: Samples, strokes: number): Report {
  const title = `Devices: ${GUESTS} guests drew ${strokes} strokes on ${SIZE.toLocaleString('en')}`;
  const report = { title, rows: [['Time', 'Median', 'Slowest', 'Ratio', 'Target']], misses: [] };
  const row = (name: string, times: number[], verdict = ['', '']) =>
    report.rows.push([name, figure(median(times), ' ms'), figure(Math.max(...times), ' ms'), ...verdict]);
  const name = 'Host’s pen-up to frame, in company';
  row('Host’s pen-up to frame, alone', alone.up);
  row(name, together.up, judge(report, name, median(together.up) / median(alone.up), { most: 2 }));
  row('Tablet’s pen to the host’s trail', tablet.trail);
  row('Tablet’s pen-up to the host’s stroke', tablet.stroke);
  row('Admission to the tablet’s whole mural', tablet.join);
  return report;
}

/** What guests cost the host's pen, and how long a guest waits. All of it stays on loopback. */
export async function company(folder: string, pictures: string): Promise<Report> {
  const seeded = await seed(folder, adding(seededStrokes(SIZE)));
  const { campaign } = seeded;
  const boards: Seriphin[] = [];
  try {
    while (boards.length < 2) {
      boards.push(await startSeriphin(seeded));
      await load(boards.at(-1));
    }
    const [lone, host] = boards;
    const url = new URL((await host.call('invite.open', { campaign })).open.url);
    const { alone, together, drawn } = await drawByTurns(lone, host, url, campaign, join(pictures, 'company-host.png'));
    await boards.shift().close();
    const tablet = await visit(host, url, drawn, join(pictures, 'company-tablet.png'));
    return reportOf(alone, together, tablet, drawn.length);
  } finally {
    for (const board of boards) await board.close();
  }
}
