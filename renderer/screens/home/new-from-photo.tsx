import type { ReactElement } from 'react';
import { newId } from '../../../shared/id.ts';
import type { Art } from '../../../shared/mural/art.ts';
import { blankSnapshot, muralFrom } from '../../../shared/mural/mural.ts';
import { counted } from '../../../shared/words.ts';
import { ask } from '../../connection/connection.ts';
import { createCampaign } from '../../features/archive/create-campaign.ts';
import { useReports } from '../../features/archive/import-files.tsx';
import { dropPhoto, usePhotos } from '../../features/archive/photos.ts';
import { PhotoDialog } from '../../features/photo/photo-dialog.tsx';
import { type PhotoUse, placingPhoto } from '../../features/photo/placing.ts';
import { useDraft } from '../../ui/draft.tsx';
import { TextField } from '../../ui/fields.tsx';
import { go } from '../../ui/route.ts';

const UNTITLED = 'A war on paper';

/** Makes a campaign of a photo. */
function NewFromPhoto({ file, waiting, onClose }: { file: File; waiting: number; onClose(): void }): ReactElement {
  const [title, setTitle, clear] = useDraft('title of a photo');

  async function create(art: Art, use: PhotoUse): Promise<void> {
    const card = await createCampaign('blank', title.trim() || UNTITLED, use === 'keep' ? 'paper' : null);
    if (!card) return;
    clear();
    const changes = placingPhoto(muralFrom(blankSnapshot()), art, { use, hidesStoryMarks: false });
    await ask('mural.draw', { campaign: card.id, id: newId(), changes });
    onClose();
    if (waiting === 0) go({ screen: use === 'keep' ? 'campaign' : 'table', campaign: card.id });
  }

  return (
    <PhotoDialog source={file} onUse={create} onClose={onClose}>
      {waiting > 0 && (
        <p className="muted" role="status">
          This is <bdi>{file.name}</bdi>. {counted(waiting, 'more photo')} will follow.
        </p>
      )}
      <TextField label="Title" placeholder={UNTITLED} maxLength={120} value={title} onChange={setTitle} />
    </PhotoDialog>
  );
}

/** One photo at a time, once any report of an import has been read. */
export function WaitingPhotos(): ReactElement | null {
  const [first, ...rest] = usePhotos((state) => state.photos);
  const isReporting = useReports((state) => state.reports !== null);
  if (!first || isReporting) return null;
  return <NewFromPhoto key={first.key} file={first.file} waiting={rest.length} onClose={() => dropPhoto(first.key)} />;
}
