import { dequal } from 'dequal';
import { ChevronLeft, ChevronRight, Maximize, RotateCw } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Art } from '../../../shared/mural/art.ts';
import { messageOf } from '../../../shared/result.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toasts.tsx';
import { CanvasCopy } from './canvas-copy.tsx';
import { AS_TAKEN, type Framing, turned, WHOLE } from './corners.ts';
import { Cropper } from './cropper.tsx';
import { framed } from './framed.ts';
import { photoToArt } from './photo-to-art.ts';
import type { PhotoUse } from './placing.ts';
import type { Photo } from './read-photo.ts';
import { usePhoto } from './use-photo.ts';
import { UPRIGHT } from './webp.ts';
import './photo.css';

/** In pixels. The result is made anew at each move of a corner. */
const [PICTURE_SIDE, RESULT_SIDE] = [1_400, 480];

interface PhotoDialogProps {
  /** A new file, or the photo that the mural has. */
  source: File | Art;
  onUse(art: Art, use: PhotoUse): void | Promise<void>;
  onClose(): void;
  /** Stands between the photo and the choice. */
  children?: ReactNode;
}

interface Choices {
  source: File | Art;
  page: number;
  /** As last known, so that the page buttons stay while a page is read. */
  pages: number;
  framing: Framing;
}

function Pages({ page, pages, onChange }: { page: number; pages: number; onChange(page: number): void }): ReactElement {
  return (
    <div className="row unwrapped photo-pages">
      <IconButton icon={ChevronLeft} label="Page before" disabled={page === 0} onClick={() => onChange(page - 1)} />
      <span role="status">
        Page {page + 1} of {pages}
      </span>
      <IconButton
        icon={ChevronRight}
        label="Next page"
        disabled={page === pages - 1}
        onClick={() => onChange(page + 1)}
      />
    </div>
  );
}

function usePreviews(
  photo: Photo | null,
  { turns, corners }: Framing,
): Record<'picture' | 'result', OffscreenCanvas | null> {
  const picture = useMemo(() => photo && framed(photo, { turns, corners: WHOLE }, PICTURE_SIDE).canvas, [photo, turns]);
  const result = useMemo(
    () => picture && framed({ image: picture, orientation: UPRIGHT }, { turns: 0, corners }, RESULT_SIDE).canvas,
    [picture, corners],
  );
  return { picture, result };
}

export function PhotoDialog({ source, onUse, onClose, children }: PhotoDialogProps): ReactElement {
  const fresh: Choices = { source, page: 0, pages: 1, framing: AS_TAKEN };
  const [chosen, choose] = useState(fresh);
  const choices = chosen.source === source ? chosen : fresh;
  const { page, framing } = choices;
  const reading = usePhoto(source, page);
  const photo = reading?.ok ? reading.value : null;
  const pages = photo?.pages ?? choices.pages;
  const { picture, result } = usePreviews(photo, framing);
  const [isBusy, setBusy] = useState(false);
  const frame = (next: Framing): void => choose({ ...choices, framing: next });

  // Closing the dialog while the art is made calls the whole thing off.
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => {
      isOpen.current = false;
    };
  }, []);

  async function confirm(use: PhotoUse): Promise<void> {
    if (!photo) return;
    setBusy(true);
    try {
      // Ink that was drawn over the mural's own photo must still meet it.
      const art = !(source instanceof File) && dequal(framing, AS_TAKEN) ? source : await photoToArt(photo, framing);
      if (isOpen.current) await onUse(art, use);
    } catch (error) {
      if (isOpen.current) toast(`The photo could not be used: ${messageOf(error)}`);
    }
    setBusy(false);
  }

  const choice = (use: PhotoUse, name: string, meaning: string): ReactElement => (
    <Button look={use === 'keep' ? 'primary' : 'plain'} disabled={!photo || isBusy} onClick={() => confirm(use)}>
      {name}
      <small>{meaning}</small>
    </Button>
  );
  const refusal = reading?.ok === false && (
    <p className="photo-refusal warning" role="alert">
      {reading.reason}
    </p>
  );
  // One bad page must not cost the others.
  const isRefused = Boolean(refusal) && pages === 1;
  return (
    <Dialog title="A mural on paper" wide={!isRefused} open onOpenChange={onClose}>
      {isRefused ? (
        refusal
      ) : (
        <div className="photo-desk">
          <div className="stack">
            <div className="photo-stage">
              {picture ? (
                <Cropper
                  picture={picture}
                  corners={framing.corners}
                  onChange={(corners) => frame({ ...framing, corners })}
                />
              ) : (
                refusal || <p role="status">Reading the photo…</p>
              )}
            </div>
            <div className="row">
              <Button disabled={!photo} onClick={() => frame(turned(framing))}>
                <RotateCw size={20} strokeWidth={1.75} aria-hidden />
                Turn it
              </Button>
              <Button disabled={dequal(framing.corners, WHOLE)} onClick={() => frame({ ...framing, corners: WHOLE })}>
                <Maximize size={20} strokeWidth={1.75} aria-hidden />
                Whole photo
              </Button>
              {pages > 1 && (
                <Pages page={page} pages={pages} onChange={(next) => choose({ ...fresh, page: next, pages })} />
              )}
            </div>
          </div>
          <div className="stack">
            <p className="muted">Drag the four corners to the paper’s corners, and it is straightened.</p>
            <div className="photo-result">
              {result && <CanvasCopy of={result} role="img" aria-label="The mural on paper" />}
            </div>
            {children}
            <div className="photo-uses">
              {choice('keep', 'Keep it as the mural', 'Shown and shared; you can draw on it')}
              {choice('trace', 'Trace it', 'A faint guide that is never exported')}
            </div>
            <p className="muted photo-note">Only the picture is kept: where and when it was taken are dropped.</p>
          </div>
        </div>
      )}
    </Dialog>
  );
}
