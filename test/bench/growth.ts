import assert from 'node:assert/strict';
import { adding } from '../../shared/mural/editing.ts';
import { load, stroke } from './board.ts';
import { figure, judge, median, type Report } from './report.ts';
import { type Seeded, type Seriphin, seed, startSeriphin } from './seriphin.ts';
import { seededStrokes } from './strokes.ts';
import { middleOf, note, type Samples, settle, timed, usage, wave } from './window.ts';

const SIZES = [1_000, 100_000];
const STROKES = 9;
const ROWS = [
  { key: 'up', name: 'Pen-up to frame', most: 1.5 },
  { key: 'saved', name: 'Pen-up to saved', most: 1.5 },
  { key: 'shown', name: 'Data to first paint, the pen working', most: 4 },
  { key: 'down', name: 'Then pen-down to frame' },
  { key: 'load', name: 'Data to the marks themselves (once)' },
  { key: 'memory', name: 'Memory (RSS), renderer', unit: ' MB' },
];

/** The host answers a gesture only when it is on the disk. */
function watchSaving() {
  addEventListener('pointerup', ({ timeStamp }) => (window.liftedAt = timeStamp), { capture: true });
  seriphin.listen(() => {
    if (window.liftedAt) window.savedIn = performance.now() - liftedAt;
    window.liftedAt = null;
  });
}

/** A huge mural shows a picture of itself first. That counts only if a stroke begun on it at once is kept. */
async function openAndDraw(seeded: Seeded, samples: Samples) {
  const board = await startSeriphin(seeded);
  try {
    await settle(board);
    const { shown } = await board.open('shown');
    const [first, ...others] = wave(middleOf(board.area), 5);
    const down = await timed(board, 'pointerdown', () => board.pen.down(first), 'frame');
    await board.pen.move(...others);
    await board.pen.up();
    await board.page.locator('[role=application][aria-busy=false]').waitFor({ timeout: 120_000 });
    assert.equal(await board.added(), 1, 'A stroke drawn as the mural opened was not kept.');
    note(samples, { shown, down: down.frame });
  } finally {
    await board.close();
  }
}

/** Two windows, one on a small mural and one on a huge one, are drawn in by turns. */
export async function growth(folder: string, rounds: number): Promise<Report> {
  const boards: Seriphin[] = [];
  const samples = SIZES.map((): Samples => ({}));
  const seeds: Seeded[] = [];
  for (const size of SIZES) seeds.push(await seed(folder, adding(seededStrokes(size))));
  for (let round = 0; round < rounds; round++) {
    for (const index of round % 2 ? [1, 0] : [0, 1]) await openAndDraw(seeds[index], samples[index]);
  }
  try {
    for (const [index, seeded] of seeds.entries()) {
      const board = await startSeriphin(seeded);
      boards.push(board);
      note(samples[index], { load: (await load(board)).painted, memory: (await usage(board)).renderer.memory });
      await board.page.evaluate(watchSaving);
    }
    for (let count = 0; count < STROKES; count++) {
      for (const index of count % 2 ? [1, 0] : [0, 1]) {
        const board = boards[index];
        const { x, y } = middleOf(board.area);
        await board.page.bringToFront();
        const { up } = await stroke(board, { x, y: y + (count - STROKES / 2) * 40 });
        note(samples[index], { up: up.painted, saved: await board.page.evaluate(() => savedIn) });
      }
    }
  } finally {
    for (const board of boards) await board.close();
  }
  const heads = SIZES.map((size) => `${size.toLocaleString('en')} strokes`);
  const report = { title: 'A huge mural', rows: [['Median', ...heads, 'Ratio', 'Target']], misses: [] };
  for (const { key, name, most, unit = ' ms' } of ROWS) {
    const [small, huge] = samples.map((each) => median(each[key]));
    report.rows.push([name, figure(small, unit), figure(huge, unit), ...judge(report, name, huge / small, { most })]);
  }
  return report;
}
