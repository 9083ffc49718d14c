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

async function paint({ stack, support, view, width, height }: PaintRequest): Promise<Result<ImageBitmap>> {
  await decodePhotos(support.art.values());
  const context = newContext(width, height);
  paintStackNow(context, stack, newPaintCache(support), view);
  return ok(context.canvas.transferToImageBitmap());
}

self.onmessage = ({ data: port }: MessageEvent<MessagePort>) => serve(port, paint, (bitmap) => [bitmap]);
