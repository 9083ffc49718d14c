import { type ChildProcess, fork, type SpawnOptions, spawn } from 'node:child_process';
import { join } from 'node:path';
import type { Image } from '../../shared/export/image.ts';
import type { Result } from '../../shared/result.ts';
import { openWorker } from '../../shared/worker.ts';
import type { draw, ImageBatch } from './image-process.ts';

export const IMAGE_PROCESS = '--image-process';
export const NO_SANDBOX = '--no-sandbox';

/** `fork` would run Electron as Node, which the packaged app refuses. That starts a second copy of itself. */
function startProcess(): ChildProcess {
  const options: SpawnOptions = { serialization: 'advanced', stdio: ['ignore', 'ignore', 'inherit', 'ipc'] };
  if (process.type !== 'browser') return fork(join(import.meta.dirname, 'image-process.js'), options);
  return spawn(process.execPath, [IMAGE_PROCESS, ...process.argv.filter((word) => word === NO_SANDBOX)], options);
}

/** resvg aborts its whole process on some drawings, and is slow to give memory back, so it gets one of its own. */
export function makeImages(batch: ImageBatch): Promise<Result<Image[]>> {
  const worker = openWorker<typeof draw>('The image could not be drawn', startProcess);
  return worker.call(batch).finally(worker.close);
}
