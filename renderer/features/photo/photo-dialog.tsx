import { RotateCw } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Art } from '../../../shared/mural/art.ts';
import { messageOf, type Result, refuse } from '../../../shared/result.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { photoToArt } from './photo-to-art.ts';
import type { PhotoUse } from './placing.ts';
import './photo.css';

interface PhotoDialogProps {
  /** A new file, or the photo that the mural has. */
  source: File | Art;
  disabled?: boolean;
  onUse(art: Art, use: PhotoUse): void;
  onClose(): void;
  /** Stands between the photo and the choice. */
  children?: ReactNode;
}

/** Null while the file is being read. */
function usePhotoArt(source: File | Art, turns: number): Result<Art> | null {
  const [done, setDone] = useState<{ file: File; turns: number; result: Result<Art> } | null>(null);
  useEffect(() => {
    if (!(source instanceof File)) return;
    let isWanted = true;
    void photoToArt(source, turns)
      .catch((error) => refuse(`"${source.name}" could not be read: ${messageOf(error)}`))
      .then((result) => isWanted && setDone({ file: source, turns, result }));
    return () => {
      isWanted = false;
    };
  }, [source, turns]);
  if (!(source instanceof File)) return { ok: true, value: source };
  return done?.file === source && done.turns === turns ? done.result : null;
}

export function PhotoDialog({ source, disabled, onUse, onClose, children }: PhotoDialogProps): ReactElement {
  const [turned, setTurned] = useState({ source, turns: 0 });
  const turns = turned.source === source ? turned.turns : 0;
  const converted = usePhotoArt(source, turns);
  const art = converted?.ok ? converted.value : null;
  const choice = (use: PhotoUse, name: string, meaning: string): ReactElement => (
    <Button
      look={use === 'keep' ? 'primary' : 'plain'}
      disabled={!art || disabled}
      onClick={() => art && onUse(art, use)}
    >
      {name}
      <small>{meaning}</small>
    </Button>
  );
  return (
    <Dialog title="A mural on paper" open onOpenChange={onClose}>
      {converted?.ok === false ? (
        <p className="photo-refusal warning" role="alert">
          {converted.reason}
        </p>
      ) : (
        <>
          <div className="photo-preview">
            {art ? <img src={art.photo} alt="The mural on paper" /> : <p role="status">Reading the photo…</p>}
            {art && source instanceof File && (
              <IconButton
                icon={RotateCw}
                label="Turn it"
                onClick={() => setTurned({ source, turns: (turns + 1) % 4 })}
              />
            )}
          </div>
          {children}
          <div className="photo-uses">
            {choice('keep', 'Keep it as the mural', 'Shown and shared; you can draw on it')}
            {choice('trace', 'Trace it', 'A faint guide that is never exported')}
          </div>
          <p className="muted photo-note">Only the picture is kept: where and when it was taken are dropped.</p>
        </>
      )}
    </Dialog>
  );
}
