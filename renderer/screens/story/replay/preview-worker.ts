import { invert } from '../../../../shared/mural/geometry.ts';
import { newContext } from '../../../mural/paint/canvas.ts';
import { decodePhotos } from '../../../mural/paint/photos.ts';
import type { Preview } from './previews.ts';
import { type History, momentAt, timelineOf } from './timeline.ts';
import { timelinePainter } from './timeline-painter.ts';

const PREVIEWS = 100;
const SIDE = 1_200;

addEventListener('message', async ({ data: history }: MessageEvent<History>) => {
  const timeline = timelineOf(history);
  await decodePhotos(timeline.start.art);
  const { width, height, view, paintMoment } = timelinePainter(timeline, history.mural.sheet, SIDE);
  const context = newContext(width, height, false);
  for (let count = 0; count <= PREVIEWS; count++) {
    const time = timeline.seconds * (count / PREVIEWS);
    paintMoment(context, momentAt(timeline, time));
    const jpeg = await context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
    postMessage({ time, reach: timeline.seconds / PREVIEWS / 2, jpeg, at: invert(view) } satisfies Preview);
  }
  close();
});
