import { messageOf } from '../../../shared/result.ts';
import { newContext } from '../../mural/paint/canvas.ts';
import { newPaintCache, paintStackNow } from '../../mural/paint/marks.ts';
import { decodePhotos } from '../../mural/paint/photos.ts';
import type { PaintRequest } from './split-painting.ts';

async function paint({ stack, art, view, width, height }: PaintRequest): Promise<ImageBitmap> {
  await decodePhotos(art.values());
  const context = newContext(width, height);
  paintStackNow(context, stack, newPaintCache(art), view);
  return context.canvas.transferToImageBitmap();
}

addEventListener('message', ({ data: port }: MessageEvent<MessagePort>) => {
  port.onmessage = ({ data }: MessageEvent<PaintRequest>) =>
    paint(data).then(
      (sheet) => port.postMessage(sheet, [sheet]),
      (error: unknown) => port.postMessage(messageOf(error)),
    );
});
