import { openWorker } from '../../../../shared/worker.ts';
import { call } from '../../../connection/connection.ts';
import type { paint } from './thumbnail-worker.ts';

interface ThumbnailRequest {
  campaign: string;
  show(image: string): void;
}

/** The cards in sight that still wait, in the order that they came into it. */
const waiting = new Set<ThumbnailRequest>();
let isPainting = false;

const worker = openWorker<typeof paint>(
  'A thumbnail could not be painted',
  () => new Worker(new URL('./thumbnail-worker.ts', import.meta.url), { type: 'module' }),
);

/** One mural at a time, so that a card which leaves the screen before its turn costs nothing. */
async function paintWaiting(): Promise<void> {
  isPainting = true;
  for (const request of waiting) {
    waiting.delete(request);
    const { campaign } = request;
    const toPaint = await call('archive.toPaint', { campaign });
    if (!toPaint.ok) continue;
    const image = await worker.call(toPaint.value.mural);
    if (image.ok) {
      request.show(image.value);
      await call('archive.keepThumbnail', { campaign, sequence: toPaint.value.sequence, image: image.value });
    } else console.warn(image.reason);
  }
  worker.close();
  isPainting = false;
}

/** Shows the thumbnail that was kept, and then a new one if the mural has changed. Gives the function that calls it off. */
export function wantThumbnail(campaign: string, show: ThumbnailRequest['show']): () => void {
  const request = { campaign, show };
  let isWanted = true;
  call('archive.thumbnail', { campaign }).then((kept) => {
    if (!isWanted || !kept.ok) return;
    if (kept.value) show(kept.value.image);
    if (kept.value?.isCurrent) return;
    waiting.add(request);
    if (!isPainting) paintWaiting();
  });
  return () => {
    isWanted = false;
    waiting.delete(request);
  };
}
