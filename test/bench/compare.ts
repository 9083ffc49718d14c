import { join } from 'node:path';
import { adding } from '../../shared/mural/editing.ts';
import { playFloor } from './bare-canvas.ts';
import { playRound } from './board.ts';
import { startExcalidraw } from './excalidraw.ts';
import { figure, judge, median, type Report, times } from './report.ts';
import { seed, startSeriphin } from './seriphin.ts';
import { type Medium, seededStrokes } from './strokes.ts';
import type { Samples } from './window.ts';

export const TARGET_SIZES = [1_000, 10_000];

/** The lightest medium and the heaviest. They have no targets, so they play one round. */
const BESIDE: Medium[] = ['Smooth pen', 'Wash'];

/** `least` is how many times better than Excalidraw the ink must be, at each of `TARGET_SIZES`. */
const ROWS = [
  { key: 'down', name: 'Pen-down to frame', least: [1.5, 30] },
  { key: 'up', name: 'Pen-up to frame', least: [1.5, 30] },
  { key: 'undo', name: 'Undo to frame', least: [1.5, 20] },
  { key: 'pan', name: 'Pan frame', least: [1.5, 15] },
  { key: 'zoom', name: 'Zoom frame', least: [1.5, 15] },
  { key: 'move', name: 'CPU for a pen move, renderer', least: [1.8, 1.8] },
  { key: 'moveAll', name: 'CPU for a pen move, all processes', least: [1.5] },
  { key: 'load', name: 'Data to first paint', least: [3, 10] },
  { key: 'shown', name: 'The same, or a picture that takes ink', least: [] },
  { key: 'svg', name: 'SVG time', least: [1.5, 4] },
  { key: 'svgSize', name: 'SVG size', least: [1.5, 4], unit: ' MB' },
  { key: 'png', name: 'PNG at 4096 px', least: [1.5, 3] },
  { key: 'memory', name: 'Memory (RSS), renderer', least: [1.5, 2], unit: ' MB' },
  { key: 'memoryAll', name: 'Memory (RSS), all processes', least: [], unit: ' MB' },
];

function againstTheirs(title: string, size: number, theirs: Samples, ink: Samples, beside: Samples[]): Report {
  const report = { title, rows: [['Median', 'Excalidraw', 'Ink', 'Ratio', 'Target', ...BESIDE]], misses: [] };
  for (const { key, name, least, unit = ' ms' } of ROWS) {
    const [their, our, ...others] = [theirs, ink, ...beside].map((samples) => median(samples[key]));
    const verdict = judge(report, name, their / our, { least: least[TARGET_SIZES.indexOf(size)] });
    const asides = others.map((other) => `${figure(other, unit)}, ${times(their / other)}`);
    report.rows.push([name, figure(their, unit), figure(our, unit), ...verdict, ...asides]);
  }
  return report;
}

function overFloor(title: string, floor: Samples, theirs: Samples, ink: Samples): Report {
  const rows = ROWS.filter(({ key }) => key in floor).map(({ key, name }) => {
    const [bare, their, our] = [floor, theirs, ink].map((samples) => median(samples[key]));
    return [name, ...[bare, our - bare, their - bare].map((time) => figure(time, ' ms')), times(their / bare)];
  });
  const head = ['Median', 'Bare canvas', 'Ink, over it', 'Excalidraw, over it', 'The floor’s own ratio'];
  return { title: `${title}, from the floor`, rows: [head, ...rows], misses: [] };
}

/** The programs take turns, each newly started and alone, and who goes first alternates. */
export async function compare(folder: string, pictures: string, size: number, rounds: number): Promise<Report[]> {
  const keptAs = (name: string) => join(pictures, `${name.toLowerCase().replace(' ', '-')}-${size}`);
  const player = (name: string, start) => {
    const samples: Samples = {};
    async function play() {
      const board = await start();
      await playRound(board, size, samples, keptAs(name)).finally(board.close);
    }
    return { samples, play };
  };

  const strokes = seededStrokes(size);
  const seeded = await seed(folder, adding(strokes));
  const ink = player('Ink', () => startSeriphin(seeded));
  const theirs = player('Excalidraw', () => startExcalidraw(folder, strokes, seeded.area));
  const floor: Samples = {};
  for (let round = 0; round < rounds; round++) {
    for (const { play } of round % 2 ? [theirs, ink] : [ink, theirs]) await play();
    await playFloor(folder, seeded.area, `${keptAs('Ink')}.png`, floor);
  }

  const beside: Samples[] = [];
  for (const medium of BESIDE) {
    const { samples, play } = player(medium, async () => {
      const board = await startSeriphin(await seed(folder, adding(seededStrokes(size, 1, medium))));
      return { ...board, takePen: () => board.take(medium) };
    });
    await play();
    beside.push(samples);
  }
  const title = `${size.toLocaleString('en')} strokes`;
  return [
    againstTheirs(title, size, theirs.samples, ink.samples, beside),
    overFloor(title, floor, theirs.samples, ink.samples),
  ];
}
