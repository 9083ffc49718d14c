import { makeAll } from '../../shared/export/bundle.ts';
import { type ExportSource, type Image, type ImageRequest, makeImage } from '../../shared/export/image.ts';
import type { Result } from '../../shared/result.ts';
import { serve } from '../../shared/worker.ts';
import { resvgRasteriser } from './resvg-rasteriser.ts';

export type ImageBatch = { source: ExportSource; requests: ImageRequest[] };

export function draw({ source, requests }: ImageBatch): Promise<Result<Image[]>> {
  const rasterise = resvgRasteriser();
  return makeAll(requests, (request) => makeImage(source, request, rasterise));
}

serve(process, draw);
process.once('disconnect', () => process.exit());
