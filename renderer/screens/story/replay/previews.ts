import type { Matrix } from '../../../../shared/mural/geometry.ts';
import type { History } from './timeline.ts';

/** The whole mural at one time. It stands in for the times within `reach` while the scrubber moves. */
export interface Preview {
  time: number;
  reach: number;
  jpeg: Blob;
  /** From its pixels to the sheet. */
  at: Matrix;
}

export interface Previews {
  near(time: number): Preview | undefined;
  stop(): void;
}

/** Thousands of strokes cannot be repainted as fast as a hand scrubs, so a worker paints stills ahead of it. */
export function paintPreviews(history: History): Previews {
  const previews: Preview[] = [];
  const worker = new Worker(new URL('./preview-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Preview>) => previews.push(data);
  worker.postMessage(history);
  return {
    near: (time) => previews.find((preview) => time <= preview.time + preview.reach),
    stop: () => worker.terminate(),
  };
}
