import { toBase64 } from '../../../../shared/base64.ts';
import { heightOf, type Matrix, widthOf } from '../../../../shared/mural/geometry.ts';
import { muralFrom, type Snapshot } from '../../../../shared/mural/mural.ts';
import { exportedStack } from '../../../../shared/mural/svg.ts';
import { ok, type Result } from '../../../../shared/result.ts';
import { serve } from '../../../../shared/worker.ts';
import { newContext } from '../../../mural/paint/canvas.ts';
import { paintGround } from '../../../mural/paint/ground.ts';
import { newPaintCache, paintStackNow } from '../../../mural/paint/marks.ts';
import { decodePhotos } from '../../../mural/paint/photos.ts';

/** The longer side, in pixels. */
const SIDE = 1_080;
const QUALITY = 0.8;

/** From a snapshot as JSON to a WebP in base 64. */
export async function paint(snapshot: string): Promise<Result<string>> {
  // The host is this same program, and has parsed all that it sends.
  const mural = muralFrom(JSON.parse(snapshot) as Snapshot);
  const { sheet } = mural;
  const scale = SIDE / Math.max(widthOf(sheet), heightOf(sheet));
  const view: Matrix = [scale, 0, 0, scale, -sheet.minX * scale, -sheet.minY * scale];
  const context = newContext(Math.round(widthOf(sheet) * scale), Math.round(heightOf(sheet) * scale));
  context.imageSmoothingQuality = 'high';
  context.setTransform(...view);
  paintGround(context, sheet);
  await decodePhotos(mural.art.values());
  paintStackNow(context, exportedStack(mural, sheet), newPaintCache(mural), view);
  const image = await context.canvas.convertToBlob({ type: 'image/webp', quality: QUALITY });
  return ok(toBase64(new Uint8Array(await image.arrayBuffer())));
}

serve(self, paint);
