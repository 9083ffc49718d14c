import type { ExportSource } from '../../../shared/export/image.ts';
import { openWorker, type WorkerClient } from '../../../shared/worker.ts';
import type { ExportSetup, makeImages } from './export-worker.ts';
import { helperCount } from './split-painting.ts';

export type ExportWorker = WorkerClient<typeof makeImages> & { source: ExportSource };

/** The page starts the helpers, since a worker that is busy painting cannot. */
function start(source: ExportSource): [Worker, ...Worker[]] {
  const main = new Worker(new URL('./export-worker.ts', import.meta.url), { type: 'module' });
  const helpers: Worker[] = [];
  const helperPorts = Array.from({ length: helperCount(source.mural.marks.size) }, () => {
    const helper = new Worker(new URL('./helper-worker.ts', import.meta.url), { type: 'module' });
    const { port1, port2 } = new MessageChannel();
    helper.postMessage(port1, [port1]);
    helpers.push(helper);
    return port2;
  });
  main.postMessage({ source, helperPorts } satisfies ExportSetup, helperPorts);
  return [main, ...helpers];
}

export function openExportWorker(source: ExportSource): ExportWorker {
  return { source, ...openWorker<typeof makeImages>('The image could not be made', () => start(source)) };
}
