// The page makes the plainest images itself, between its frames. It has the hide, the grains and compiled code at hand,
// which would take a new worker as long as the image does.
import {
  type ExportSource,
  type Image,
  type ImageRequest,
  makeImage,
  makingSvg,
} from '../../../shared/export/image.ts';
import { messageOf, ok, type Result, refuse } from '../../../shared/result.ts';
import { bandedRasteriser } from './banded-png.ts';
import type { Progress } from './canvas-rasteriser.ts';
import type { ExportWorker } from './open-export-worker.ts';
import { MANY_MARKS } from './split-painting.ts';

const SLICE_MS = 40;
const WIDEST_PNG = 6_000;

interface Making {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/** A timer would be slowed to once a second in a hidden window. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => Object.assign(port1, { onmessage: resolve })).finally(() => port1.close());
}

/** Gives a function that lets the page go on once a slice of time is spent, and throws if `signal` has aborted. */
function pauser(signal: AbortSignal): () => Promise<void> {
  let deadline = 0;
  return async () => {
    if (performance.now() >= deadline) {
      await nextTask();
      deadline = performance.now() + SLICE_MS;
    }
    if (signal.aborted) throw new Error('it was cancelled');
  };
}

function isPlain({ mural }: ExportSource, { format, preset, ground, width }: ImageRequest): boolean {
  if (format !== 'png') return format === 'svg';
  return !preset && ground === 'own' && width !== null && width <= WIDEST_PNG && mural.marks.size < MANY_MARKS;
}

async function makeHere(source: ExportSource, request: ImageRequest, making: Making): Promise<Result<Image>> {
  const pause = pauser(making.signal);
  await pause();
  if (request.format === 'png') return makeImage(source, request, bandedRasteriser(pause, making.onProgress));
  for (const work = makingSvg(source, request); ; await pause()) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Here or in the worker, whichever is quicker. It never rejects. What it gives after `signal` aborts means nothing. */
export async function makeQuickly(
  worker: ExportWorker,
  requests: ImageRequest[],
  making: Making,
): Promise<Result<Image[]>> {
  const [request] = requests;
  if (!request || requests.length > 1 || !isPlain(worker.source, request)) return worker.call(requests, making);
  try {
    const image = await makeHere(worker.source, request, making);
    return image.ok ? ok([image.value]) : image;
  } catch (error) {
    return refuse(`The image could not be made: ${messageOf(error).replace(/\.$/, '')}.`);
  }
}
