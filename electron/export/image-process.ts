// Started by images.ts: takes one job, and answers with its images.

import { makeAll } from '../../shared/export/bundle.ts';
import { makeImage } from '../../shared/export/image.ts';
import { messageOf, refuse } from '../../shared/result.ts';
import type { ImageBatch } from './images.ts';
import { resvgRasteriser } from './resvg-rasteriser.ts';

process.once('message', async ({ source, requests }: ImageBatch) => {
  const rasterise = resvgRasteriser();
  const images = await makeAll(requests, (request) => makeImage(source, request, rasterise)).catch((error: unknown) =>
    refuse(`The image could not be drawn: ${messageOf(error)}.`),
  );
  process.send?.(images, () => process.disconnect());
});
