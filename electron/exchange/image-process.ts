// Started by images.ts: takes one job, and answers with its images.
import { messageOf, refuse } from '../../shared/result.ts';
import { makeAll } from '../../shared/share/bundle.ts';
import { makeImage } from '../../shared/share/image.ts';
import type { ImageJob } from './images.ts';
import { resvgCamera } from './resvg-camera.ts';

process.once('message', async ({ subject, orders }: ImageJob) => {
  const camera = resvgCamera();
  const images = await makeAll(orders, (order) => makeImage(subject, order, camera)).catch((error: unknown) =>
    refuse(`The image could not be drawn: ${messageOf(error)}.`),
  );
  process.send?.(images, () => process.disconnect());
});
