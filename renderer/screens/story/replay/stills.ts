import type { Matrix } from '../../../../shared/mural/geometry.ts';
import type { History } from './reel.ts';

/** The whole mural at one time. It stands in for the times within `reach` while the scrubber moves. */
export interface Still {
  time: number;
  reach: number;
  jpeg: Blob;
  /** From its pixels to the sheet. */
  at: Matrix;
}

export interface Stills {
  near(time: number): Still | undefined;
  stop(): void;
}

/** Thousands of strokes cannot be repainted as fast as a hand scrubs, so a worker paints stills ahead of it. */
export function takeStills(history: History): Stills {
  const stills: Still[] = [];
  const worker = new Worker(new URL('./stills-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Still>) => stills.push(data);
  worker.postMessage(history);
  return {
    near: (time) => stills.find((still) => time <= still.time + still.reach),
    stop: () => worker.terminate(),
  };
}
