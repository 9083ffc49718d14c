import { PDFiumLibrary } from '@hyzyla/pdfium';
import { messageOf, ok, type Result, refuse } from '../../../../shared/result.ts';
import { damaged, MAX_PHOTO_SIDE } from '../../../ui/inspect-photo.ts';
import type { Pixels } from '../paper.ts';
import type { Decoded, Job } from './job.ts';

/** Draws one page on white, as large as a photo is kept. */
export async function decode({ file, page }: Job, wasm: Uint8Array): Promise<Result<Decoded<Pixels>>> {
  const library = await PDFiumLibrary.init({ wasmBinary: wasm });
  try {
    const pdf = await library.loadDocument(new Uint8Array(await file.arrayBuffer()));
    const sheet = pdf.getPage(page);
    const { originalWidth, originalHeight } = sheet.getOriginalSize();
    const scale = MAX_PHOTO_SIDE / Math.max(originalWidth, originalHeight);
    const { data, width, height } = await sheet.render({ scale, render: 'bitmap' });
    return ok({ image: { data: new Uint8ClampedArray(data), width, height }, pages: pdf.getPageCount() });
  } catch (error) {
    if (!/password/i.test(messageOf(error))) return damaged(file.name);
    return refuse(`"${file.name}" is locked with a password. Save a copy without one, and choose that.`);
  } finally {
    library.destroy();
  }
}
