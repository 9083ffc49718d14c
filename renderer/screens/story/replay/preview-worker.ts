import { invert, type Matrix } from '../../../../shared/mural/geometry.ts';
import { ok, type Result } from '../../../../shared/result.ts';
import { serve } from '../../../../shared/worker.ts';
import { newContext } from '../../../mural/paint/canvas.ts';
import { decodePhotos } from '../../../mural/paint/photos.ts';
import { type History, momentAt, timelineOf } from './timeline.ts';
import { timelinePainter } from './timeline-painter.ts';

/** The whole mural at one time. It stands in for the times within `reach` while the scrubber moves. */
export interface Preview {
  time: number;
  reach: number;
  jpeg: Blob;
  /** From its pixels to the sheet. */
  at: Matrix;
}

const PREVIEWS = 100;
const SIDE = 1_200;

export async function paint(history: History, report: (preview: Preview) => void): Promise<Result<null>> {
  const timeline = timelineOf(history);
  await decodePhotos(timeline.start.art);
  const { width, height, view, paintMoment } = timelinePainter(timeline, history.mural.sheet, SIDE);
  const context = newContext(width, height, false);
  for (let count = 0; count <= PREVIEWS; count++) {
    const time = timeline.seconds * (count / PREVIEWS);
    paintMoment(context, momentAt(timeline, time));
    const jpeg = await context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
    report({ time, reach: timeline.seconds / PREVIEWS / 2, jpeg, at: invert(view) });
  }
  return ok(null);
}

serve(self, paint);
