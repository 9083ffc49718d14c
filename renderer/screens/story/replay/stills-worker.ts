import { invert } from '../../../../shared/mural/geometry.ts';
import { newContext } from '../../../mural/paint/marks.ts';
import { decodePhotos } from '../../../mural/paint/photos.ts';
import { projectorFor } from './projector.ts';
import { type History, momentAt, reelOf } from './reel.ts';
import type { Still } from './stills.ts';

const STILLS = 100;
const SIDE = 1_200;

addEventListener('message', async ({ data: history }: MessageEvent<History>) => {
  const reel = reelOf(history);
  await decodePhotos(reel.start.art);
  const { width, height, view, project } = projectorFor(reel, history.mural.sheet, SIDE);
  const context = newContext(width, height, false);
  for (let count = 0; count <= STILLS; count++) {
    const time = reel.seconds * (count / STILLS);
    project(context, momentAt(reel, time));
    const jpeg = await context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
    postMessage({ time, reach: reel.seconds / STILLS / 2, jpeg, at: invert(view) } satisfies Still);
  }
  close();
});
