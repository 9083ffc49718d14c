import { ImagePlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Art } from '../../../shared/mural/art.ts';
import { removing } from '../../../shared/mural/editing.ts';
import { showWhole } from '../../mural/easel/camera.ts';
import { useEasel, useEaselState } from '../../mural/easel/easel.ts';
import { commit } from '../../mural/easel/edits.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Check } from '../../ui/fields.tsx';
import { chooseFile, FileDrop } from '../../ui/files.tsx';
import { PHOTO_FILES, seemsCampaign } from '../../ui/inspect-photo.ts';
import { toast } from '../../ui/toasts.tsx';
import { PhotoDialog } from './photo-dialog.tsx';
import { type PhotoUse, photosOn, placingPhoto } from './placing.ts';

/** Puts a photo on the open mural, or changes the one that it has. A dropped campaign file is handed on. */
export function PhotoButton({ onCampaignFiles }: { onCampaignFiles(files: File[]): void }): ReactElement {
  const easel = useEasel();
  const hasStoryMarks = useEaselState((state) => state.tied.length > 0);
  const [source, setSource] = useState<File | Art | null>(null);
  const [hidesStoryMarks, setHidesStoryMarks] = useState(true);

  const pick = async (): Promise<void> => setSource(await chooseFile(PHOTO_FILES));

  function open(): void {
    const { mural } = easel.model;
    const art = mural.art.get(photosOn(mural)[0]?.art ?? '');
    if (art) setSource(art);
    else void pick();
  }

  function place(art: Art, use: PhotoUse): void {
    const placing = { use, hidesStoryMarks: hasStoryMarks && hidesStoryMarks && use === 'keep' };
    commit(easel, placingPhoto(easel.model.mural, art, placing));
    showWhole(easel);
    setSource(null);
  }

  async function take(files: File[]): Promise<void> {
    const areCampaigns = await Promise.all(files.map(seemsCampaign));
    onCampaignFiles(files.filter((_, index) => areCampaigns[index]));
    const [file, ...rest] = files.filter((_, index) => !areCampaigns[index]);
    if (file) setSource(file);
    if (rest.length > 0)
      toast(`A mural takes one photo at a time. Left out: ${rest.map(({ name }) => name).join(', ')}.`);
  }

  function remove(): void {
    commit(easel, removing(photosOn(easel.model.mural)));
    setSource(null);
  }

  return (
    <>
      <IconButton icon={ImagePlus} label="Photo" onClick={open} />
      <FileDrop hint="Drop a photo to keep or trace" onDrop={take} />
      {source && (
        <PhotoDialog source={source} onUse={place} onClose={() => setSource(null)}>
          {hasStoryMarks && (
            <Check
              label="If it is kept, hide the Story marks layer"
              value={hidesStoryMarks}
              onChange={setHidesStoryMarks}
            />
          )}
          {!(source instanceof File) && (
            <div className="row">
              <Button onClick={pick}>Choose another</Button>
              <Button look="danger" onClick={remove}>
                Remove it
              </Button>
            </div>
          )}
        </PhotoDialog>
      )}
    </>
  );
}
