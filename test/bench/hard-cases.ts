import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Change } from '../../shared/mural/changes.ts';
import { adding } from '../../shared/mural/editing.ts';
import { about, scaling } from '../../shared/mural/geometry.ts';
import { blankSnapshot, INK_LAYER, newLayer, WASH_LAYER } from '../../shared/mural/mural.ts';
import { unpackSamples } from '../../shared/mural/samples.ts';
import { line, type PenPoint } from '../e2e/harness/input.ts';
import { load, stroke, swipe } from './board.ts';
import { figure, median, type Report } from './report.ts';
import { type Seriphin, seed, startSeriphin } from './seriphin.ts';
import { seededStrokes } from './strokes.ts';
import { changing, cpuOfMoves, middleOf, note, rest, type Samples, settle, timed, wheel } from './window.ts';

const REPEATS = 3;
const WASHES = 200;
const CARRIED = 1_000;
const LONG_STROKE = 5_000;

/** The frames that follow each move of a pen that is down. */
async function framesOf(board: Seriphin, points: PenPoint[]) {
  const frames: number[] = [];
  for (const point of points)
    frames.push((await timed(board, 'pointermove', () => board.pen.move(point), 'frame')).frame);
  return frames;
}

async function pinch(board: Seriphin, steps: number, percent: RegExp) {
  const events = Array(steps).fill({ deltaY: -20, ctrlKey: true });
  const timings = await wheel(board, middleOf(board.area), events, 'painted');
  assert.match(await board.page.getByRole('button', { name: /Show the whole hide/ }).textContent(), percent);
  await settle(board);
  return timings.at(-1);
}

async function showWhole(board: Seriphin) {
  await board.page.keyboard.press('0');
  await settle(board);
}

async function zooming(board: Seriphin, samples: Samples, repeat: number) {
  const middle = middleOf(board.area);
  const near = await pinch(board, 3, /^\d\d%$/);
  note(samples, { 'Cold tiles: a zoom of 1.8×, to sharp': near.painted, 'Cold tiles: longest frame': near.longest });
  note(samples, { 'Deep zoom: to 1,600%, to sharp': (await pinch(board, 16, /^1600%$/)).painted });
  note(samples, { 'Deep zoom: pan frame': await swipe(board, 'A pan', { deltaX: 30, deltaY: 10 }, 30) });
  const far = [{ deltaX: -3_000 * (repeat + 1) }];
  const [leap] = await changing(board, middle, 'A leap', () => wheel(board, middle, far, 'painted'));
  note(samples, { 'Deep zoom: a leap to cold tiles, to sharp': leap.painted });
  const { up } = await stroke(board, middle);
  note(samples, { 'Deep zoom: pen-up to frame': up.painted });
  await showWhole(board);
}

async function longStroke(board: Seriphin, samples: Samples) {
  const { x, y } = middleOf(board.area);
  await board.page.keyboard.press('p');
  // A spiral over most of the window, at about 3 px a sample.
  const [first, ...points] = Array.from({ length: LONG_STROKE }, (_, index) => {
    const turn = Math.sqrt(index + 100);
    const pressure = 0.5 + 0.3 * Math.sin(index / 40);
    return { x: x + 6 * turn * Math.cos(turn * 1.2), y: y + 4 * turn * Math.sin(turn * 1.2), pressure };
  });
  await board.page.evaluate(() => addEventListener('pointerdown', (event) => (window.landing = event), { once: true }));
  await board.pen.down(first);
  // Only the end is timed, so the rest is drawn from within the page, all at once.
  await board.page.evaluate(
    (text) => {
      const held = { pointerId: landing.pointerId, pointerType: 'pen', buttons: 1 };
      const coalescedEvents = JSON.parse(text).map(
        ({ x, y, pressure }) => new PointerEvent('pointermove', { ...held, clientX: x, clientY: y, pressure }),
      );
      landing.target.dispatchEvent(new PointerEvent('pointermove', { ...held, coalescedEvents }));
    },
    JSON.stringify(points.slice(0, -90)),
  );
  const cpu = await cpuOfMoves(board, points.slice(-90, -30));
  const frames = await framesOf(board, points.slice(-30));
  const up = await timed(board, 'pointerup', board.pen.up);
  assert.equal(unpackSamples((await board.saved()).at(-1).mark.samples).length, LONG_STROKE);
  note(samples, {
    '5,000 samples: CPU for a move at the end': cpu.renderer,
    '5,000 samples: move to frame at the end': frames,
    '5,000 samples: pen-up to frame': up.painted,
  });
}

async function washing(board: Seriphin, samples: Samples) {
  await board.page.keyboard.press('w');
  const { cpu, up } = await stroke(board, middleOf(board.area));
  assert.equal((await board.saved()).at(-1).mark.layer, WASH_LAYER);
  note(samples, {
    'Wash on a faded layer: CPU for a move': cpu.renderer,
    'Wash on a faded layer: pen-up to frame': up.frame,
    'Wash on a faded layer: pen-up to true': up.painted,
  });
}

async function cutting(board: Seriphin, samples: Samples, repeat: number) {
  const { x, y: middle } = middleOf(board.area);
  const y = middle + (repeat - 1) * 150;
  const [first, ...points] = line({ x: x - 120, y }, { x: x + 120, y }, 60);
  await board.page.keyboard.press('e');
  const count = (await board.saved()).length;
  await changing(board, { x, y }, 'The eraser', async () => {
    await board.pen.down(first);
    note(samples, { 'Cutting eraser: move to frame': await framesOf(board, points.slice(0, -1)) });
    const last = await timed(board, 'pointermove', () => board.pen.move(points.at(-1)));
    note(samples, { 'Cutting eraser: last move to true': last.painted });
    await board.pen.up();
  });
  const changes = (await board.saved()).slice(count);
  assert(
    changes.some(({ mark }) => mark?.span),
    'The eraser parted no stroke.',
  );
}

async function dragging(board: Seriphin, samples: Samples, repeat: number) {
  const middle = middleOf(board.area);
  const way = repeat % 2 ? -1 : 1;
  const [first, second, ...points] = line(middle, { x: middle.x + way * 180, y: middle.y + way * 30 }, 30);
  await board.page.keyboard.press('Escape');
  await rest(board);
  const chosen = await timed(board, 'keydown', () => board.page.keyboard.press('Control+a'));
  await settle(board);
  await changing(board, middle, 'A drag', async () => {
    await board.pen.down(first);
    const lift = await timed(board, 'pointermove', () => board.pen.move(second));
    const frames = await framesOf(board, points);
    const drop = await timed(board, 'pointerup', board.pen.up);
    note(samples, {
      '1,000 marks: select to frame': chosen.frame,
      '1,000 marks: lift to frame': lift.frame,
      '1,000 marks: lift to true': lift.painted,
      '1,000 marks: move to frame': frames,
      '1,000 marks: drop to frame': drop.frame,
      '1,000 marks: drop to true': drop.painted,
    });
  });
  assert.equal((await board.saved()).length, CARRIED * (repeat + 1), 'Not every mark was moved.');
}

/** Long, broad washes on their layer, which is faded to half, beneath all the ink. */
function withWashes(size: number): Change[] {
  const layers = blankSnapshot().layers.map((layer) => (layer.id === WASH_LAYER ? { ...layer, opacity: 0.5 } : layer));
  const washes = seededStrokes(WASHES, 2, 'Wash').map((mark) => ({
    ...mark,
    brush: { ...mark.brush, size: 45 },
    at: about(unpackSamples(mark.samples)[0], scaling(2)),
  }));
  return [{ op: 'layers', layers }, ...adding([...seededStrokes(size), ...washes])];
}

/** Only the marks to be dragged can be selected, and they lie all over the hide, so every tile changes. */
function withLooseMarks(size: number): Change[] {
  const locked = blankSnapshot().layers.map((layer) => ({ ...layer, locked: layer.id === INK_LAYER }));
  const marks = seededStrokes(size).map((mark, index) => (index < CARRIED ? { ...mark, layer: 'loose' } : mark));
  return [{ op: 'layers', layers: [...locked, newLayer('loose', 'Loose')] }, ...adding(marks)];
}

/** Seriphin alone, where a cache of tiles helps least. */
export async function hardCases(folder: string, pictures: string, size: number): Promise<Report> {
  const samples: Samples = {};
  const murals = [
    { changes: adding(seededStrokes(size)), cases: [zooming, cutting, longStroke] },
    { changes: withWashes(size), cases: [washing] },
    { changes: withLooseMarks(size), cases: [dragging] },
  ];
  for (const { changes, cases } of murals) {
    const board = await startSeriphin(await seed(folder, changes));
    try {
      await load(board);
      for (const measure of cases) {
        for (let repeat = 0; repeat < REPEATS; repeat++) {
          await measure(board, samples, repeat);
          await settle(board);
        }
        await board.page.screenshot({ path: join(pictures, `${measure.name}.png`) });
      }
    } finally {
      await board.close();
    }
  }
  const rows = Object.entries(samples).map(([name, values]) => [
    name,
    ...[median(values), Math.max(...values)].map((value) => figure(value, ' ms')),
  ]);
  const title = `Hard cases, on ${size.toLocaleString('en')} strokes`;
  return { title, rows: [['Case', 'Median', 'Worst'], ...rows], misses: [] };
}
