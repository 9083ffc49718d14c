import { type ChildProcess, fork, type SpawnOptions, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Image } from '../../shared/export/image.ts';
import { type Result, refuse } from '../../shared/result.ts';
import { openWorker } from '../../shared/worker.ts';
import type { draw, ImageBatch } from './image-process.ts';

export const IMAGE_PROCESS = '--image-process';
export const NO_SANDBOX = '--no-sandbox';
const NO_RUNTIME = 'Windows lacks VCRUNTIME140.dll: install Microsoft’s Visual C++ Redistributable, and try again.';

/** `fork` would run Electron as Node, which the packaged app refuses. That starts a second copy of itself. */
function startProcess(): ChildProcess {
  const options: SpawnOptions = { serialization: 'advanced', stdio: ['ignore', 'ignore', 'inherit', 'ipc'] };
  if (process.type !== 'browser') return fork(join(import.meta.dirname, 'image-process.js'), options);
  return spawn(process.execPath, [IMAGE_PROCESS, ...process.argv.filter((word) => word === NO_SANDBOX)], options);
}

/** @napi-rs/image links to it, and without it blames npm. */
function lacksRuntime(): boolean {
  const { SystemRoot = '' } = process.env;
  return process.platform === 'win32' && !existsSync(join(SystemRoot, 'System32', 'vcruntime140.dll'));
}

/** resvg aborts its whole process on some drawings, and is slow to give memory back, so it gets one of its own. */
export async function makeImages(batch: ImageBatch): Promise<Result<Image[]>> {
  const worker = openWorker<typeof draw>('The image could not be drawn', startProcess);
  const images = await worker.call(batch).finally(worker.close);
  return !images.ok && lacksRuntime() ? refuse(`${images.reason} ${NO_RUNTIME}`) : images;
}
