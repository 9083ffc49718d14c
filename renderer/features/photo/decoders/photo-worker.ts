// The one script that may run WebAssembly: electron/server/pages.ts knows it by this file's name.
import pdfiumAddress from '@hyzyla/pdfium/pdfium.wasm?url';
import magickAddress from '@imagemagick/magick-wasm/magick.wasm?url';
import { ok, type Result } from '../../../../shared/result.ts';
import { serve } from '../../../../shared/worker.ts';
import type { Decoded, Job } from './job.ts';

async function fetchBytes(address: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}

export async function decode(job: Job): Promise<Result<Decoded<ImageBitmap>>> {
  const decoded =
    job.format === 'pdf'
      ? await (await import('./pdf.ts')).decode(job, await fetchBytes(pdfiumAddress))
      : await (await import('./magick.ts')).decode(job, await fetchBytes(magickAddress));
  if (!decoded.ok) return decoded;
  const { image, pages } = decoded.value;
  const source = image instanceof Blob ? image : new ImageData(image.data, image.width);
  return ok({ image: await createImageBitmap(source), pages });
}

serve(self, decode, ({ image }) => [image]);
