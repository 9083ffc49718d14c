import { makeAll } from '../../../shared/export/bundle.ts';
import { type ExportSource, type Image, type ImageRequest, makeImage } from '../../../shared/export/image.ts';
import type { Result } from '../../../shared/result.ts';
import { openWorker, serve } from '../../../shared/worker.ts';
import { decodePhotos } from '../../mural/paint/photos.ts';
import { canMakeWebp, canvasRasteriser, type Progress } from './canvas-rasteriser.ts';
import type { HelperWorker } from './helper-worker.ts';

/** The first message. It is sent once, since a large mural is slow to copy. */
export interface ExportSetup {
  source: ExportSource;
  helperPorts: MessagePort[];
}

let source: ExportSource;
let helperWorkers: HelperWorker[];

export async function makeImages(
  requests: ImageRequest[],
  report: (progress: Progress) => void,
): Promise<Result<Image[]>> {
  await decodePhotos(source.mural.art.values());
  const hasWebp = await canMakeWebp();
  return makeAll(requests, (request) => {
    const place = requests.indexOf(request);
    const amongMany = { doing: `Image ${place + 1} of ${requests.length}`, done: place / requests.length };
    return makeImage(
      source,
      request,
      canvasRasteriser(helperWorkers, requests.length > 1 ? () => report(amongMany) : report),
      hasWebp,
    );
  });
}

self.onmessage = ({ data }: MessageEvent<ExportSetup>) => {
  source = data.source;
  helperWorkers = data.helperPorts.map((port) => openWorker('a part was not painted', () => port));
  serve(self, makeImages, (images) => images.map(({ bytes }) => bytes.buffer));
};
