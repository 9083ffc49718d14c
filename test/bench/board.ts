import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { imageDimensionsFromData } from 'image-dimensions';
import type { Point } from '../e2e/harness/input.ts';
import type { Timing } from './probe.ts';
import { SAMPLES } from './strokes.ts';
import {
  type Area,
  changing,
  cpuOfMoves,
  middleOf,
  note,
  rest,
  type Samples,
  settle,
  timed,
  usage,
  type Window,
  wave,
  wheel,
} from './window.ts';

export const PNG_WIDTH = 4_096;

const STROKES_A_ROUND = 3;
const FRAMES_A_ROUND = 8;

/** All that differs between the two programs. The rest of a round is the same code for both. */
export interface Board extends Window {
  area: Area;
  load(): Promise<Timing>;
  /** How many more strokes it holds than it loaded. */
  added(): Promise<number>;
  svg(): Promise<{ time: number; bytes: Buffer }>;
  png(): Promise<{ time: number; bytes: Buffer }>;
  close(): Promise<void>;
}

export async function load(board: Board) {
  await settle(board);
  const timing = await changing(board, middleOf(board.area), 'Loading', board.load);
  await settle(board);
  return timing;
}

/** Draws through a point with the tool in hand. */
export async function stroke(board: Board, at: Point) {
  const [first, ...others] = wave(at, SAMPLES);
  const count = await board.added();
  const timings = await changing(board, at, 'A stroke', async () => {
    await board.pen.move(first);
    await rest(board);
    const down = await timed(board, 'pointerdown', () => board.pen.down(first));
    await rest(board);
    const cpu = await cpuOfMoves(board, others);
    const up = await timed(board, 'pointerup', board.pen.up);
    await rest(board);
    return { down, cpu, up };
  });
  assert.equal(await board.added(), count + 1, 'A stroke was not kept.');
  return timings;
}

async function undo(board: Board, at: Point) {
  const { keyboard } = board.page;
  const count = await board.added();
  const timing = await changing(board, at, 'Undo', async () => {
    await keyboard.down('Control');
    await rest(board);
    const timing = await timed(board, 'keydown', () => keyboard.press('z'));
    await keyboard.up('Control');
    await rest(board);
    return timing;
  });
  assert.equal(await board.added(), count - 1, 'Undo took back no stroke.');
  return timing;
}

/** The frames of one swipe or pinch. */
export async function swipe(board: Board, what: string, event: WheelEventInit, frames = FRAMES_A_ROUND) {
  const middle = middleOf(board.area);
  await board.pen.move(middle);
  await rest(board);
  const events = Array(frames).fill(event);
  const timings = await changing(board, { ...middle, x: middle.x + 200 }, what, () => wheel(board, middle, events));
  await settle(board);
  return timings.map(({ frame }) => frame);
}

/** One program's turn at every row of the comparison. Its screen and exports are kept as `keepAs`.*, to be looked at. */
export async function playRound(board: Board, strokes: number, samples: Samples, keepAs: string) {
  note(samples, { load: (await load(board)).painted });
  await board.page.screenshot({ path: `${keepAs}-window.png` });

  const middle = middleOf(board.area);
  for (let count = 0; count < STROKES_A_ROUND; count++) {
    const at = { x: middle.x + (count - 1) * 130, y: middle.y + (count - 1) * 110 };
    const { down, cpu, up } = await stroke(board, at);
    note(samples, { down: down.painted, move: cpu.renderer, moveAll: cpu.all, up: up.painted });
    note(samples, { undo: (await undo(board, at)).painted });
  }

  note(samples, { pan: await swipe(board, 'A pan', { deltaX: 6, deltaY: 3 }) });
  note(samples, { zoom: await swipe(board, 'A zoom', { deltaY: 1, ctrlKey: true }) });
  const { renderer, all } = await usage(board);
  note(samples, { memory: renderer.memory, memoryAll: all.memory });

  const svg = await board.svg();
  assert(svg.bytes.toString().split('<path').length > strokes, 'The SVG lacks strokes.');
  await settle(board);
  const png = await board.png();
  assert.equal(imageDimensionsFromData(new Uint8Array(png.bytes))?.width, PNG_WIDTH);
  await writeFile(`${keepAs}.png`, png.bytes);
  note(samples, { svg: svg.time, svgSize: svg.bytes.length / 1e6, png: png.time });
}
