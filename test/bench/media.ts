import assert from 'node:assert/strict';
import { adding } from '../../shared/mural/editing.ts';
import { load, noteStroke, PAN, placesIn, swipe, ZOOM } from './board.ts';
import { figure, judge, median, type Report } from './report.ts';
import { type Seriphin, seed, startSeriphin } from './seriphin.ts';
import { MEDIA, type Medium, seededStrokes } from './strokes.ts';
import { note, type Samples, settle } from './window.ts';

const NAMES = Object.keys(MEDIA) as Medium[];
const STROKES = 1_000;
const FRAMES = 30;
/** A frame that is missed takes twice as long, so this much is only the clock's jitter. */
const AT_THE_RATE = 1.1;

async function drawWith(board: Seriphin, medium: Medium, samples: Samples) {
  await board.take(medium);
  const places = placesIn(board.area);
  for (const at of places) await noteStroke(board, at, samples);
  const { steady: _, ...brush } = (await board.saved()).at(-1).mark.brush;
  const { steady: __, ...wanted } = MEDIA[medium];
  assert.deepEqual(brush, wanted, `A new user's ${medium} is not the benchmark's.`);
  for (const _ of places) await board.page.keyboard.press('Control+z');
  await settle(board);
}

/** Runs in the page. */
async function idleFrames(count: number) {
  const times: number[] = [];
  while (times.length <= count) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}

function penReport(samples: Record<Medium, Samples>): Report {
  const head = ['Median', 'CPU for a move', 'Ratio', 'Target', 'Pen-up to frame', 'Ratio', 'Target'];
  const report = { title: 'Each medium against the smooth pen', rows: [head], misses: [] };
  for (const medium of NAMES) {
    const cells = Object.entries({ move: 'pen move', up: 'pen-up' }).flatMap(([key, name]) => {
      const [own, smooth] = [medium, 'Smooth pen'].map((each) => median(samples[each][key]));
      const verdict =
        medium === 'Smooth pen' ? ['', ''] : judge(report, `${medium}, ${name}`, own / smooth, { most: 1.5 });
      return [figure(own, ' ms'), ...verdict];
    });
    report.rows.push([medium, ...cells]);
  }
  return report;
}

function viewReport({ idle, ...moves }: Samples): Report {
  const head = ['Median', 'The display’s frame', 'Seriphin', 'Ratio', 'Target'];
  const report = { title: 'Pan and zoom against the display', rows: [head], misses: [] };
  for (const [name, frames] of Object.entries(moves)) {
    const [display, ours] = [median(idle), median(frames)];
    const verdict = judge(report, name, ours / display, { most: AT_THE_RATE });
    report.rows.push([name, figure(display, ' ms'), figure(ours, ' ms'), ...verdict]);
  }
  return report;
}

/** The media take turns in one window, on a mural that has equal shares of them all. */
export async function media(folder: string, rounds: number): Promise<Report[]> {
  const murals = NAMES.map((medium) => seededStrokes(STROKES, 1, medium));
  const strokes = murals[0].map((_, index) => murals[index % murals.length][index]);
  const board = await startSeriphin(await seed(folder, adding(strokes)));
  const pens = Object.fromEntries(NAMES.map((medium) => [medium, {}])) as Record<Medium, Samples>;
  const view: Samples = {};
  try {
    await load(board);
    for (let round = 0; round < rounds; round++) {
      for (const medium of round % 2 ? NAMES.toReversed() : NAMES) await drawWith(board, medium, pens[medium]);
    }
    note(view, { idle: await board.page.evaluate(idleFrames, FRAMES) });
    note(view, { 'Pan frame': await swipe(board, 'A pan', PAN, FRAMES) });
    note(view, { 'Zoom frame': await swipe(board, 'A zoom', ZOOM, FRAMES) });
  } finally {
    await board.close();
  }
  return [penReport(pens), viewReport(view)];
}
