import type { PictureFormat } from '../../../shared/picture-format.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { openWorker } from '../../../shared/worker.ts';
import { damaged, inspectPhoto, isCommon } from '../../ui/inspect-photo.ts';
import type { Decoded, Job } from './decoders/job.ts';
import type { decode } from './decoders/photo-worker.ts';
import { type Orientation, takeOrientation, UPRIGHT } from './webp.ts';

/** Whoever reads one closes its image. */
export interface Photo extends Decoded<ImageBitmap> {
  format: PictureFormat;
  /** What its tags still ask for. */
  orientation: Orientation;
}

const startWorker = (): Worker =>
  new Worker(new URL('./decoders/photo-worker.ts', import.meta.url), { type: 'module' });

/** The worker ends with the job, because WebAssembly never gives memory back. */
async function readWithLibrary(job: Job, signal?: AbortSignal): Promise<Result<Photo>> {
  const worker = openWorker<typeof decode>(`"${job.file.name}" could not be read`, startWorker);
  const decoded = await worker.call(job, { signal }).finally(worker.close);
  return decoded.ok ? ok({ ...decoded.value, format: job.format, orientation: UPRIGHT }) : decoded;
}

async function readInBrowser({ file, format }: Job): Promise<Result<Photo>> {
  const bytes = await file.arrayBuffer();
  const orientation = format === 'webp' ? takeOrientation(bytes) : UPRIGHT;
  const image = await createImageBitmap(new Blob([bytes]), { imageOrientation: 'from-image' }).catch(() => null);
  return image ? ok({ image, pages: 1, format, orientation }) : damaged(file.name);
}

export async function readPhoto(file: File, page = 0, signal?: AbortSignal): Promise<Result<Photo>> {
  const format = await inspectPhoto(file);
  if (!format.ok) return format;
  const job = { file, format: format.value, page };
  return isCommon(job.format) ? readInBrowser(job) : readWithLibrary(job, signal);
}
