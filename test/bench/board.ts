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

const FRAMES_A_ROUND = 8;

export const PAN = { deltaX: 6, deltaY: 3 };
export const ZOOM = { deltaY: 1, ctrlKey: true };

/** Something that a pen draws on. */
export interface Pad extends Window {
  area: Area;
  /** How many more strokes it holds than it loaded. */
  added(): Promise<number>;
  close(): Promise<void>;
}

/** All that differs between the two programs. The rest of a round is the same code for both. */
export interface Board extends Pad {
  load(): Promise<Timing>;
  /** Takes up another pen than the one that it starts with. */
  takePen?(): Promise<void>;
  svg(): Promise<{ time: number; bytes: Buffer }>;
  png(): Promise<{ time: number; bytes: Buffer }>;
}

export async function load(board: Board) {
  await settle(board);
  const timing = await changing(board, middleOf(board.area), 'Loading', board.load);
  await settle(board);
  return timing;
}

/** Draws through a point with the tool in hand. */
export async function stroke(board: Pad, at: Point) {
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

export async function noteStroke(board: Pad, at: Point, samples: Samples) {
  const { down, cpu, up } = await stroke(board, at);
  note(samples, { down: down.painted, move: cpu.renderer, moveAll: cpu.all, up: up.painted });
}

/** Where a round's strokes go. */
export function placesIn(area: Area): Point[] {
  const { x, y } = middleOf(area);
  return [-1, 0, 1].map((step) => ({ x: x + step * 130, y: y + step * 110 }));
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
  const { shown, painted } = await load(board);
  note(samples, { shown, load: painted });
  await board.takePen?.();
  await board.page.screenshot({ path: `${keepAs}-window.png` });

  for (const at of placesIn(board.area)) {
    await noteStroke(board, at, samples);
    note(samples, { undo: (await undo(board, at)).painted });
  }

  note(samples, { pan: await swipe(board, 'A pan', PAN) });
  note(samples, { zoom: await swipe(board, 'A zoom', ZOOM) });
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
