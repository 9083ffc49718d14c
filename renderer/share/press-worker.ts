import { messageOf, type Result, refuse } from '../../shared/result.ts';
import { makeAll } from '../../shared/share/bundle.ts';
import { type Image, type ImageOrder, makeImage, type Subject } from '../../shared/share/image.ts';
import { decodePhotos } from '../mural/paint/photos.ts';
import { canvasCamera, type Progress } from './canvas-camera.ts';

/** The subject is sent once, since a large mural is slow to copy. */
export type ToWorker = { subject: Subject; hands: MessagePort[] } | { orders: ImageOrder[] };
export type FromWorker = { progress: Progress } | { images: Result<Image[]> };

let subject: Subject | undefined;
let hands: MessagePort[] = [];

function tell(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function make(of: Subject, orders: ImageOrder[]): Promise<Result<Image[]>> {
  return makeAll(orders, (order) => {
    const place = orders.indexOf(order);
    const amongMany = { doing: `Image ${place + 1} of ${orders.length}`, done: place / orders.length };
    return makeImage(
      of,
      order,
      canvasCamera(hands, (progress) => tell({ progress: orders.length > 1 ? amongMany : progress })),
    );
  }).catch((error: unknown) => refuse(`The image could not be made: ${messageOf(error)}.`));
}

addEventListener('message', async ({ data }: MessageEvent<ToWorker>) => {
  if ('subject' in data) ({ subject, hands } = data);
  else if (subject) {
    await decodePhotos(subject.mural.art.values());
    const images = await make(subject, data.orders);
    tell({ images }, images.ok ? images.value.map(({ bytes }) => bytes.buffer) : []);
  }
});
