import assert from 'node:assert/strict';
import { adding } from '../../shared/mural/editing.ts';
import { load, stroke } from './board.ts';
import { figure, judge, median, type Report } from './report.ts';
import { seed, startSeriphin } from './seriphin.ts';
import { seededStrokes } from './strokes.ts';
import { changing, middleOf, note, rest, type Samples, timed } from './window.ts';

const STROKES = 1_000;
const RINGS = 5;
const RADIUS = 70;

/** Rings are drawn among the strokes, and a tap in each is timed beside a pen-up there. */
export async function filling(folder: string): Promise<Report> {
  const samples: Samples = {};
  const board = await startSeriphin(await seed(folder, adding(seededStrokes(STROKES))));
  try {
    await load(board);
    const middle = middleOf(board.area);
    for (let count = 0; count < RINGS; count++) {
      const at = { x: middle.x + (count - (RINGS - 1) / 2) * 190, y: middle.y + (count % 2 ? 110 : -110) };
      await board.page.keyboard.press('p');
      const { up } = await stroke(board, { ...at, y: at.y + RADIUS + 30 });
      const angles = Array.from({ length: 25 }, (_, step) => (step * Math.PI) / 12);
      await board.pen.stroke(
        angles.map((to) => ({ x: at.x + RADIUS * Math.cos(to), y: at.y + RADIUS * Math.sin(to) })),
      );
      await board.page.keyboard.press('g');
      const tap = await changing(board, at, 'A fill', async () => {
        await board.pen.down(at);
        await rest(board);
        return timed(board, 'pointerup', board.pen.up);
      });
      assert.equal((await board.saved()).at(-1).mark.kind, 'fill');
      note(samples, { up: up.painted, fill: tap.painted });
    }
  } finally {
    await board.close();
  }
  const [up, fill] = [median(samples.up), median(samples.fill)];
  const report = { title: 'A fill', rows: [['Median', 'Pen-up', 'Fill', 'Ratio', 'Target']], misses: [] };
  const name = `Tap to fill, on ${STROKES.toLocaleString('en')} strokes`;
  report.rows.push([name, figure(up, ' ms'), figure(fill, ' ms'), ...judge(report, name, fill / up, { most: 10 })]);
  return report;
}
