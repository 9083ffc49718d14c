import { join } from 'node:path';
import { adding } from '../../shared/mural/editing.ts';
import { playRound } from './board.ts';
import { startExcalidraw } from './excalidraw.ts';
import { figure, judge, median, type Report } from './report.ts';
import { seed, startSeriphin } from './seriphin.ts';
import { seededStrokes } from './strokes.ts';
import type { Samples } from './window.ts';

export const TARGET_SIZE = 10_000;

/** `least` is how many times better than Excalidraw we must be at `TARGET_SIZE` strokes. */
const ROWS = [
  { key: 'down', name: 'Pen-down to frame', least: 30 },
  { key: 'up', name: 'Pen-up to frame', least: 30 },
  { key: 'undo', name: 'Undo to frame', least: 20 },
  { key: 'pan', name: 'Pan frame', least: 15 },
  { key: 'zoom', name: 'Zoom frame', least: 15 },
  { key: 'move', name: 'CPU for a pen move, renderer', least: 1.8 },
  { key: 'moveAll', name: 'CPU for a pen move, all processes' },
  { key: 'load', name: 'Data to first paint', least: 6 },
  { key: 'svg', name: 'SVG time', least: 4 },
  { key: 'svgSize', name: 'SVG size', least: 4, unit: ' MB' },
  { key: 'png', name: 'PNG at 4096 px', least: 3 },
  { key: 'memory', name: 'Memory (RSS), renderer', least: 2, unit: ' MB' },
  { key: 'memoryAll', name: 'Memory (RSS), all processes', unit: ' MB' },
];

/** The programs take turns, each newly started and alone, and who goes first alternates. */
export async function compare(folder: string, pictures: string, size: number, rounds: number): Promise<Report> {
  const strokes = seededStrokes(size);
  const seeded = await seed(folder, adding(strokes));
  const ours = { name: 'seriphin', samples: {} as Samples, start: () => startSeriphin(seeded) };
  const theirs = {
    name: 'excalidraw',
    samples: {} as Samples,
    start: () => startExcalidraw(folder, strokes, seeded.area),
  };
  for (let round = 0; round < rounds; round++) {
    for (const { name, samples, start } of round % 2 ? [theirs, ours] : [ours, theirs]) {
      const board = await start();
      await playRound(board, size, samples, join(pictures, `${name}-${size}`)).finally(board.close);
    }
  }
  const title = `${size.toLocaleString('en')} strokes`;
  const report = { title, rows: [['Median', 'Excalidraw', 'Seriphin', 'Ratio', 'Target']], misses: [] };
  for (const { key, name, least, unit = ' ms' } of ROWS) {
    const [their, our] = [theirs, ours].map(({ samples }) => median(samples[key]));
    const verdict = judge(report, name, their / our, size === TARGET_SIZE ? { least } : {});
    report.rows.push([name, figure(their, unit), figure(our, unit), ...verdict]);
  }
  return report;
}
