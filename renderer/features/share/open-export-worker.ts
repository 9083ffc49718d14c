import type { ExportSource, Image, ImageRequest } from '../../../shared/export/image.ts';
import { type Result, refuse } from '../../../shared/result.ts';
import type { Progress } from './canvas-rasteriser.ts';
import type { FromWorker, ToWorker } from './export-worker.ts';
import { helperCount } from './split-painting.ts';

/** Makes images off the page's thread, one job at a time. */
export interface ExportWorker {
  source: ExportSource;
  /** Gives null if `signal` ended it, or if a later job took its place. */
  run(
    requests: ImageRequest[],
    onProgress: (progress: Progress) => void,
    signal: AbortSignal,
  ): Promise<Result<Image[]> | null>;
  close(): void;
}

/** The worker that makes the images, and then those that help it to paint. */
function hire(source: ExportSource): [Worker, ...Worker[]] {
  const chief = new Worker(new URL('./export-worker.ts', import.meta.url), { type: 'module' });
  const helpers = Array.from({ length: helperCount(source.mural.marks.size) }, () => {
    const worker = new Worker(new URL('./helper-worker.ts', import.meta.url), { type: 'module' });
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(port1, [port1]);
    return { worker, port: port2 };
  });
  const helperWorkers = helpers.map(({ port }) => port);
  chief.postMessage({ source, helperWorkers } satisfies ToWorker, helperWorkers);
  return [chief, ...helpers.map(({ worker }) => worker)];
}

export function openExportWorker(source: ExportSource): ExportWorker {
  let workers: [Worker, ...Worker[]] | null = null;
  let abandon: (() => void) | null = null;

  /** Nothing else interrupts an encoder. */
  function close(): void {
    for (const worker of workers ?? []) worker.terminate();
    abandon?.();
    workers = abandon = null;
  }

  return {
    source,
    close,
    run(requests, onProgress, signal) {
      if (abandon) close();
      return new Promise((resolve) => {
        const giveUp = (): void => resolve(null);
        abandon = giveUp;
        signal.addEventListener('abort', () => abandon === giveUp && close());
        workers ??= hire(source);
        const [chief] = workers;
        chief.postMessage({ requests } satisfies ToWorker);
        chief.onmessage = ({ data }: MessageEvent<FromWorker>) => {
          if ('progress' in data) return onProgress(data.progress);
          abandon = null;
          resolve(data.images);
        };
        const fail = ({ message }: ErrorEvent): void => {
          resolve(refuse(`The image could not be made: ${message ?? 'its painter did not start'}.`));
          close();
        };
        for (const worker of workers) worker.onerror = fail;
      });
    },
  };
}
