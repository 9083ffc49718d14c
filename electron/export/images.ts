import { type ChildProcess, fork, type SpawnOptions, spawn } from 'node:child_process';
import { join } from 'node:path';
import type { ExportSource, Image, ImageRequest } from '../../shared/export/image.ts';
import { type Result, refuse } from '../../shared/result.ts';

export interface ImageBatch {
  source: ExportSource;
  requests: ImageRequest[];
}

export const IMAGE_PROCESS = '--image-process';
export const NO_SANDBOX = '--no-sandbox';

/** `fork` would run Electron as Node, which the packaged app refuses. That starts a second copy of itself. */
function startPainter(): ChildProcess {
  const options: SpawnOptions = { serialization: 'advanced', stdio: ['ignore', 'ignore', 'inherit', 'ipc'] };
  if (process.type !== 'browser') return fork(join(import.meta.dirname, 'image-process.js'), options);
  return spawn(process.execPath, [IMAGE_PROCESS, ...process.argv.filter((word) => word === NO_SANDBOX)], options);
}

/** resvg aborts its whole process on some drawings, and is slow to give memory back, so it gets one of its own. */
export function makeImages(batch: ImageBatch): Promise<Result<Image[]>> {
  return new Promise((resolve) => {
    const painter = startPainter();
    const fail = (cause: string): void => resolve(refuse(`The image could not be drawn: ${cause}.`));
    painter.once('message', (images: Result<Image[]>) => resolve(images));
    painter.once('error', ({ message }) => fail(message));
    painter.once('close', (code, signal) => fail(`its process ended with ${signal ?? code}`));
    painter.send(batch);
  });
}
