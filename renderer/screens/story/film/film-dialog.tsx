import { type ReactElement, useEffect, useRef, useState } from 'react';
import { nameCharacters } from '../../../../shared/characters.ts';
import type { Story } from '../../../../shared/protocol/story.ts';
import { type Result, refuse } from '../../../../shared/result.ts';
import { saveFile } from '../../../desktop/save-file.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice } from '../../../ui/fields.tsx';
import type { History } from '../replay/reel.ts';
import { type Script, startFilming, writeScript } from './filming.ts';
import { CANNOT_ENCODE } from './job.ts';

const LENGTHS = [10, 30, 60].map((value) => ({ value, label: `${value} seconds` }));
const SIDES = [
  { value: 800, label: 'Small' },
  { value: 1_280, label: 'Medium' },
  { value: 1_920, label: 'Large' },
];

interface FilmDialogProps {
  title: string;
  story: Story;
  history: History;
  onClose(): void;
}

function Film({ video, title }: { video: Blob; title: string }): ReactElement {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(video);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [video]);
  return (
    <>
      <video
        className="film-preview"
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

export function FilmDialog({ title, story, history, onClose }: FilmDialogProps): ReactElement {
  const [script, setScript] = useState<Result<Script> | null>(null);
  const [cut, setCut] = useState({ seconds: 30, side: 1_280 });
  const [progress, setProgress] = useState<number | null>(null);
  const [film, setFilm] = useState<Result<Blob> | null>(null);
  const stop = useRef<() => void>(null);

  useEffect(() => {
    if ('VideoEncoder' in window) void writeScript(title, story, history).then(setScript);
    else setScript(refuse(CANNOT_ENCODE));
    return () => stop.current?.();
  }, [title, story, history]);

  function start({ missing: _, ...job }: Script): void {
    setFilm(null);
    setProgress(0);
    stop.current = startFilming({ ...job, ...cut }, (news) => {
      setProgress('progress' in news ? news.progress : null);
      if ('result' in news) setFilm(news.result);
    });
  }

  function cancel(): void {
    stop.current?.();
    setProgress(null);
  }

  function recut(change: Partial<typeof cut>): void {
    setCut({ ...cut, ...change });
    setFilm(null);
  }

  const refusal = [script, film].find((result) => result?.ok === false);
  return (
    <Dialog title="Time-lapse" open onOpenChange={onClose}>
      <p className="muted">
        The mural as it grew, with a caption for each part of the story. Guides and secrets are left out.
      </p>
      <fieldset className="stack" disabled={progress !== null || script?.ok === false}>
        <Choice label="Length" options={LENGTHS} value={cut.seconds} onChange={(seconds) => recut({ seconds })} />
        <Choice label="Size" options={SIDES} value={cut.side} onChange={(side) => recut({ side })} />
      </fieldset>
      {script?.ok && script.value.missing.length > 0 && (
        <p className="warning">
          The fonts lack {nameCharacters(script.value.missing)}. The captions show them as empty boxes.
        </p>
      )}
      {refusal?.ok === false && (
        <p className="warning" role="alert">
          {refusal.reason}
        </p>
      )}
      {progress !== null ? (
        <div className="film-progress">
          <progress aria-label="Making the time-lapse" value={progress} />
          <Button onClick={cancel}>Cancel</Button>
        </div>
      ) : film?.ok ? (
        <Film video={film.value} title={title} />
      ) : (
        <Button look="primary" disabled={!script?.ok} onClick={() => script?.ok && start(script.value)}>
          Make the time-lapse
        </Button>
      )}
    </Dialog>
  );
}
