import { type Result, refuse } from '../../shared/result.ts';
import type { Image, ImageOrder, Subject } from '../../shared/share/image.ts';
import type { Progress } from './canvas-camera.ts';
import type { FromWorker, ToWorker } from './press-worker.ts';

/** Makes images off the page's thread, one job at a time. */
export interface Press {
  /** Gives null if it was stopped, or if a later job took its place. */
  run(orders: ImageOrder[], onProgress: (progress: Progress) => void): Promise<Result<Image[]> | null>;
  /** Ends the job in hand at once. */
  stop(): void;
  close(): void;
}

export function openPress(subject: Subject): Press {
  let worker: Worker | null = null;
  let abandon: (() => void) | null = null;

  function send(message: ToWorker): Worker {
    const isNew = !worker;
    worker ??= new Worker(new URL('./press-worker.ts', import.meta.url), { type: 'module' });
    if (isNew) send({ subject });
    worker.postMessage(message);
    return worker;
  }

  /** Nothing else interrupts an encoder. */
  function close(): void {
    worker?.terminate();
    abandon?.();
    worker = abandon = null;
  }

  function stop(): void {
    if (abandon) close();
  }

  return {
    stop,
    close,
    run(orders, onProgress) {
      stop();
      return new Promise((resolve) => {
        abandon = () => resolve(null);
        const working = send({ orders });
        working.onmessage = ({ data }: MessageEvent<FromWorker>) => {
          if ('progress' in data) return onProgress(data.progress);
          abandon = null;
          resolve(data.images);
        };
        working.onerror = ({ message }) => {
          resolve(refuse(`The image could not be made: ${message ?? 'its painter did not start'}.`));
          close();
        };
      });
    },
  };
}
