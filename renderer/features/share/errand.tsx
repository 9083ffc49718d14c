import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { Image, ImageRequest } from '../../../shared/export/image.ts';
import { newId } from '../../../shared/id.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toasts.tsx';
import type { Progress } from './canvas-rasteriser.ts';
import { openPress, type Press } from './press.ts';

/** An export that was asked for, and whose dialog was closed before it was made. */
interface Errand {
  progress: Progress;
  cancel(): void;
}

const useErrands = create<Record<string, Errand>>(() => ({}));

export async function runErrand(
  { source }: Press,
  requests: ImageRequest[],
  use: (images: Image[]) => void,
): Promise<void> {
  const [id, press, stopper] = [newId(), openPress(source), new AbortController()];
  const show = (progress: Progress): void => useErrands.setState({ [id]: { progress, cancel: () => stopper.abort() } });
  show({ doing: 'Painting', done: null });
  const made = await press.run(requests, show, stopper.signal);
  press.close();
  useErrands.setState(({ [id]: _, ...others }) => others, true);
  if (made?.ok) use(made.value);
  else if (made) toast(made.reason);
}

export function Errands(): ReactElement {
  return (
    <div className="errands">
      {Object.entries(useErrands()).map(([id, { progress, cancel }]) => (
        <div key={id} className="row">
          Exporting
          <progress aria-label="Exporting" value={progress.done ?? undefined} />
          <Button onClick={cancel}>Cancel</Button>
        </div>
      ))}
    </div>
  );
}
