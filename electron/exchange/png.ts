import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { type Box, heightOf, widthOf } from '../../shared/mural/geometry.ts';
import type { Snapshot } from '../../shared/mural/mural.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';

export const MIN_PNG_WIDTH = 16;
export const MAX_PNG_SIDE = 16_384;
const USUAL_SCALE = 2;

export interface PngJob {
  mural: Snapshot;
  width: number;
  height: number;
}

function widest(sheet: Box): number {
  return Math.min(MAX_PNG_SIDE, Math.floor((MAX_PNG_SIDE * widthOf(sheet)) / heightOf(sheet)));
}

/** resvg aborts its whole process on some drawings, and is slow to give memory back, so it gets one of its own. */
export async function muralToPng(mural: Snapshot, askedWidth?: number): Promise<Result<Uint8Array>> {
  const { sheet } = mural;
  const width = askedWidth ?? Math.min(Math.round(widthOf(sheet) * USUAL_SCALE), widest(sheet));
  if (width > widest(sheet)) {
    return refuse(`A PNG's sides are at most ${MAX_PNG_SIDE} pixels, so this one is at most ${widest(sheet)} wide.`);
  }
  const height = Math.max(1, Math.round((width * heightOf(sheet)) / widthOf(sheet)));

  // Under Electron, fork runs the child as Node.
  const painter = fork(join(import.meta.dirname, 'png-process.js'), { serialization: 'advanced', silent: true });
  const { stdout, stderr } = painter;
  if (!stdout || !stderr) return refuse('The PNG could not be drawn: its process did not start.');
  painter.send({ mural, width, height } satisfies PngJob);
  const [png, complaint, [code, signal]] = await Promise.all([buffer(stdout), text(stderr), once(painter, 'exit')]);
  return code === 0 ? ok(png) : refuse(`The PNG could not be drawn: ${complaint.trim() || signal}.`);
}
