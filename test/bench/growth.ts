import { adding } from '../../shared/mural/editing.ts';
import { load, stroke } from './board.ts';
import { figure, judge, median, type Report } from './report.ts';
import { type Seriphin, seed, startSeriphin } from './seriphin.ts';
import { seededStrokes } from './strokes.ts';
import { middleOf, note, type Samples, usage } from './window.ts';

const SIZES = [1_000, 100_000];
const STROKES = 9;
const ROWS = [
  { key: 'up', name: 'Pen-up to frame', most: 1.5 },
  { key: 'saved', name: 'Pen-up to saved', most: 1.5 },
  { key: 'load', name: 'Data to first paint (once)' },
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

/** Two windows, one on a small mural and one on a huge one, are drawn in by turns. */
export async function growth(folder: string): Promise<Report> {
  const boards: Seriphin[] = [];
  const samples = SIZES.map((): Samples => ({}));
  try {
    for (const [index, size] of SIZES.entries()) {
      const board = await startSeriphin(await seed(folder, adding(seededStrokes(size))));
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
