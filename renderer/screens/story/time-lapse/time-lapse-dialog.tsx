import { type ReactElement, useEffect, useRef, useState } from 'react';
import { nameCharacters } from '../../../../shared/characters.ts';
import type { Story } from '../../../../shared/protocol/story.ts';
import { type Result, refuse } from '../../../../shared/result.ts';
import { saveFile } from '../../../desktop/save-file.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice } from '../../../ui/fields.tsx';
import type { History } from '../replay/timeline.ts';
import { prepareContent, startFilming, type TimeLapseContent } from './content.ts';
import { CANNOT_ENCODE } from './request.ts';

const LENGTHS = [10, 30, 60].map((value) => ({ value, label: `${value} seconds` }));
const SIZES = [
  { value: 800, label: 'Small' },
  { value: 1_280, label: 'Medium' },
  { value: 1_920, label: 'Large' },
];

interface TimeLapseDialogProps {
  title: string;
  story: Story;
  history: History;
  onClose(): void;
}

function VideoPreview({ video, title }: { video: Blob; title: string }): ReactElement {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(video);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [video]);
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
  const [options, setOptions] = useState({ seconds: 30, longerSide: 1_280 });
  const [progress, setProgress] = useState<number | null>(null);
  const [video, setVideo] = useState<Result<Blob> | null>(null);
  const stop = useRef<() => void>(null);

  useEffect(() => {
    if ('VideoEncoder' in window) void prepareContent(title, story, history).then(setContent);
    else setContent(refuse(CANNOT_ENCODE));
    return () => stop.current?.();
  }, [title, story, history]);

  function start({ missing: _, ...request }: TimeLapseContent): void {
    setVideo(null);
    setProgress(0);
    stop.current = startFilming({ ...request, ...options }, (news) => {
      setProgress('progress' in news ? news.progress : null);
      if ('result' in news) setVideo(news.result);
    });
  }

  function cancel(): void {
    stop.current?.();
    setProgress(null);
  }

  function changeOptions(change: Partial<typeof options>): void {
    setOptions({ ...options, ...change });
    setVideo(null);
  }

  const refusal = [content, video].find((result) => result?.ok === false);
  return (
    <Dialog title="Time-lapse" open onOpenChange={onClose}>
      <p className="muted">
        The mural as it grew, with a caption for each part of the story. Guides and secrets are left out.
      </p>
      <fieldset className="stack" disabled={progress !== null || content?.ok === false}>
        <Choice
          label="Length"
          options={LENGTHS}
          value={options.seconds}
          onChange={(seconds) => changeOptions({ seconds })}
        />
        <Choice
          label="Size"
          options={SIZES}
          value={options.longerSide}
          onChange={(longerSide) => changeOptions({ longerSide })}
        />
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
          <Button onClick={cancel}>Cancel</Button>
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
