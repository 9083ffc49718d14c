import type { Matrix } from '../../../shared/mural/geometry.ts';
import type { Support } from '../../../shared/mural/paint.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { serve, type WorkerClient } from '../../../shared/worker.ts';
import { newContext } from '../../mural/paint/canvas.ts';
import { newPaintCache, paintStackNow, type Stack } from '../../mural/paint/marks.ts';
import { decodePhotos } from '../../mural/paint/photos.ts';

/** Some of a picture's marks, to be painted on a clear canvas. */
interface PaintRequest {
  stack: Stack;
  support: Support;
  view: Matrix;
  width: number;
  height: number;
}

export type HelperWorker = WorkerClient<typeof paint>;

/** It gives pixels, since Firefox cannot send an `ImageBitmap` through a port. */
async function paint({
  stack,
  support,
  view,
  width,
  height,
}: PaintRequest): Promise<Result<Uint8ClampedArray<ArrayBuffer>>> {
  await decodePhotos(support.art.values());
  const context = newContext(width, height);
  paintStackNow(context, stack, newPaintCache(support), view);
  return ok(context.getImageData(0, 0, width, height).data);
}

self.onmessage = ({ data: port }: MessageEvent<MessagePort>) => serve(port, paint, ({ buffer }) => [buffer]);
