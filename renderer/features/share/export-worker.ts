import { makeAll } from '../../../shared/export/bundle.ts';
import { type ExportSource, type Image, type ImageRequest, makeImage } from '../../../shared/export/image.ts';
import { messageOf, type Result, refuse } from '../../../shared/result.ts';
import { decodePhotos } from '../../mural/paint/photos.ts';
import { canvasRasteriser, type Progress } from './canvas-rasteriser.ts';

/** The subject is sent once, since a large mural is slow to copy. */
export type ToWorker = { source: ExportSource; helperWorkers: MessagePort[] } | { requests: ImageRequest[] };
export type FromWorker = { progress: Progress } | { images: Result<Image[]> };

let source: ExportSource | undefined;
let helperWorkers: MessagePort[] = [];

function tell(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function make(of: ExportSource, requests: ImageRequest[]): Promise<Result<Image[]>> {
  return makeAll(requests, (request) => {
    const place = requests.indexOf(request);
    const amongMany = { doing: `Image ${place + 1} of ${requests.length}`, done: place / requests.length };
    return makeImage(
      of,
      request,
      canvasRasteriser(helperWorkers, (progress) => tell({ progress: requests.length > 1 ? amongMany : progress })),
    );
  }).catch((error: unknown) => refuse(`The image could not be made: ${messageOf(error)}.`));
}

addEventListener('message', async ({ data }: MessageEvent<ToWorker>) => {
  if ('source' in data) ({ source, helperWorkers } = data);
  else if (source) {
    await decodePhotos(source.mural.art.values());
    const images = await make(source, data.requests);
    tell({ images }, images.ok ? images.value.map(({ bytes }) => bytes.buffer) : []);
  }
});
