import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { nameCharacters } from '../../../../shared/characters.ts';
import type { Story } from '../../../../shared/protocol/story.ts';
import { type Result, refuse } from '../../../../shared/result.ts';
import { openWorker } from '../../../../shared/worker.ts';
import { saveFile } from '../../../desktop/save-file.ts';
import { useObjectUrls } from '../../../features/share/use-images.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice } from '../../../ui/fields.tsx';
import type { History } from '../replay/timeline.ts';
import { prepareContent, type TimeLapseContent } from './content.ts';
import { CANNOT_ENCODE } from './request.ts';
import type { encode } from './time-lapse-worker.ts';

const LENGTHS = [10, 30, 60].map((value) => ({ value, label: `${value} seconds` }));
const SIZES = [
  { value: 800, label: 'Small' },
  { value: 1_280, label: 'Medium' },
  { value: 1_920, label: 'Large' },
];

const worker = openWorker<typeof encode>(
  'The time-lapse could not be made',
  () => new Worker(new URL('./time-lapse-worker.ts', import.meta.url), { type: 'module' }),
);

interface TimeLapseDialogProps {
  title: string;
  story: Story;
  history: History;
  onClose(): void;
}

function VideoPreview({ video, title }: { video: Blob; title: string }): ReactElement {
  const [address] = useObjectUrls(useMemo(() => [video], [video]));
  return (
    <>
      <video
        className="time-lapse-preview"
        src={address}
        aria-label="The time-lapse"
        controls
        controlsList="nodownload nofullscreen noplaybackrate"
        disablePictureInPicture
        muted
      />
      <Button look="primary" onClick={async () => saveFile(`${title}.webm`, new Uint8Array(await video.arrayBuffer()))}>
        Save WebM, {(video.size / 1e6).toFixed(1)} MB
      </Button>
    </>
  );
}

export function TimeLapseDialog({ title, story, history, onClose }: TimeLapseDialogProps): ReactElement {
  const [content, setContent] = useState<Result<TimeLapseContent> | null>(null);
  const [options, setOptions] = useState({ seconds: 30, size: 1_280 });
  const [progress, setProgress] = useState<number | null>(null);
  const [video, setVideo] = useState<Result<Blob> | null>(null);

  useEffect(() => {
    if ('VideoEncoder' in window) void prepareContent(title, story, history).then(setContent);
    else setContent(refuse(CANNOT_ENCODE));
    return worker.close;
  }, [title, story, history]);

  async function start({ missing: _, ...request }: TimeLapseContent): Promise<void> {
    setVideo(null);
    setProgress(0);
    const made = await worker.call({ ...request, ...options }, { onProgress: setProgress });
    setProgress(null);
    if (!made.isCancelled) setVideo(made);
  }

  function choose(changes: Partial<typeof options>): void {
    setOptions({ ...options, ...changes });
    setVideo(null);
  }

  const refusal = [content, video].find((result) => result?.ok === false);
  return (
    <Dialog title="Time-lapse" open onOpenChange={onClose}>
      <p className="muted">
        The mural as it grew, with a caption for each part of the story. Guides and secrets are left out.
      </p>
      <fieldset className="stack" disabled={progress !== null || content?.ok === false}>
        <Choice label="Length" options={LENGTHS} value={options.seconds} onChange={(seconds) => choose({ seconds })} />
        <Choice label="Size" options={SIZES} value={options.size} onChange={(size) => choose({ size })} />
      </fieldset>
      {content?.ok && content.value.missing.length > 0 && (
        <p className="warning">
          The fonts lack {nameCharacters(content.value.missing)}. The captions show them as empty boxes.
        </p>
      )}
      {refusal?.ok === false && (
        <p className="warning" role="alert">
          {refusal.reason}
        </p>
      )}
      {progress !== null ? (
        <div className="time-lapse-progress">
          <progress aria-label="Making the time-lapse" value={progress} />
          <Button onClick={worker.close}>Cancel</Button>
        </div>
      ) : video?.ok ? (
        <VideoPreview video={video.value} title={title} />
      ) : (
        <Button look="primary" disabled={!content?.ok} onClick={() => content?.ok && start(content.value)}>
          Make the time-lapse
        </Button>
      )}
    </Dialog>
  );
}
