import { fork } from 'node:child_process';
import { join } from 'node:path';
import { type Result, refuse } from '../../shared/result.ts';
import type { Image, ImageOrder, Subject } from '../../shared/share/image.ts';

export interface ImageJob {
  subject: Subject;
  orders: ImageOrder[];
}

/** resvg aborts its whole process on some drawings, and is slow to give memory back, so it gets one of its own. */
export function makeImages(job: ImageJob): Promise<Result<Image[]>> {
  return new Promise((resolve) => {
    // Under Electron, fork runs the child as Node.
    const painter = fork(join(import.meta.dirname, 'image-process.js'), {
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const fail = (cause: string): void => resolve(refuse(`The image could not be drawn: ${cause}.`));
    painter.once('message', (images: Result<Image[]>) => resolve(images));
    painter.once('error', ({ message }) => fail(message));
    painter.once('close', (code, signal) => fail(`its process ended with ${signal ?? code}`));
    painter.send(job);
  });
}
