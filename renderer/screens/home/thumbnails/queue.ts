import { call } from '../../../connection/connection.ts';

interface ThumbnailRequest {
  campaign: string;
  show(image: string): void;
}

/** The cards in sight that still wait, in the order that they came into it. */
const waiting = new Set<ThumbnailRequest>();
let isServing = false;

function paintIn(worker: Worker, mural: string): Promise<string | null> {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<string | null>) => resolve(data);
    worker.onerror = () => resolve(null);
    worker.postMessage(mural);
  });
}

/** One mural at a time, so that a card which leaves the screen before its turn costs nothing. */
async function serve(): Promise<void> {
  isServing = true;
  let worker: Worker | undefined;
  for (const request of waiting) {
    waiting.delete(request);
    const { campaign } = request;
    const toPaint = await call('archive.toPaint', { campaign });
    if (!toPaint.ok) continue;
    worker ??= new Worker(new URL('./thumbnail-worker.ts', import.meta.url), { type: 'module' });
    const image = await paintIn(worker, toPaint.value.mural);
    if (!image) {
      // A worker that failed to start would never answer again.
      worker.terminate();
      worker = undefined;
      continue;
    }
    request.show(image);
    await call('archive.keepThumbnail', { campaign, sequence: toPaint.value.sequence, image });
  }
  worker?.terminate();
  isServing = false;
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
    if (!isServing) serve();
  });
  return () => {
    isWanted = false;
    waiting.delete(request);
  };
}
