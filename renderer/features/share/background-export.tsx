import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { Image, ImageRequest } from '../../../shared/export/image.ts';
import { newId } from '../../../shared/id.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toasts.tsx';
import type { Progress } from './canvas-rasteriser.ts';
import { type ExportWorker, openExportWorker } from './open-export-worker.ts';

/** An export that was asked for, and whose dialog was closed before it was made. */
interface BackgroundExport {
  progress: Progress;
  cancel(): void;
}

const useBackgroundExports = create<Record<string, BackgroundExport>>(() => ({}));

export async function exportInBackground(
  { source }: ExportWorker,
  requests: ImageRequest[],
  use: (images: Image[]) => void,
): Promise<void> {
  const [id, worker] = [newId(), openExportWorker(source)];
  const show = (progress: Progress): void =>
    useBackgroundExports.setState({ [id]: { progress, cancel: worker.close } });
  show({ doing: 'Painting', done: null });
  const made = await worker.call(requests, { onProgress: show }).finally(worker.close);
  useBackgroundExports.setState(({ [id]: _, ...others }) => others, true);
  if (made.ok) use(made.value);
  else if (!made.isCancelled) toast(made.reason);
}

export function BackgroundExports(): ReactElement {
  return (
    <div className="background-exports">
      {Object.entries(useBackgroundExports()).map(([id, { progress, cancel }]) => (
        <div key={id} className="row">
          Exporting
          <progress aria-label="Exporting" value={progress.done ?? undefined} />
          <Button onClick={cancel}>Cancel</Button>
        </div>
      ))}
    </div>
  );
}
