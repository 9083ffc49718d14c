import { type ReactElement, useState } from 'react';
import { newId } from '../../../shared/id.ts';
import type { Art } from '../../../shared/mural/art.ts';
import { blankSnapshot, muralFrom } from '../../../shared/mural/mural.ts';
import { ask } from '../../connection/connection.ts';
import { createCampaign } from '../../features/archive/create-campaign.ts';
import { PhotoDialog } from '../../features/photo/photo-dialog.tsx';
import { type PhotoUse, placingPhoto } from '../../features/photo/placing.ts';
import { useDraft } from '../../ui/draft.tsx';
import { TextField } from '../../ui/fields.tsx';
import { go } from '../../ui/route.ts';

const UNTITLED = 'A war on paper';

/** Makes a campaign of a photo. */
export function NewFromPhoto({ file, onClose }: { file: File; onClose(): void }): ReactElement {
  const [title, setTitle, clear] = useDraft('title of a photo');
  const [isSaving, setSaving] = useState(false);

  async function create(art: Art, use: PhotoUse): Promise<void> {
    setSaving(true);
    const card = await createCampaign('blank', title.trim() || UNTITLED, use === 'keep' ? 'paper' : null);
    if (!card) return setSaving(false);
    clear();
    const changes = placingPhoto(muralFrom(blankSnapshot()), art, { use, hidesStoryMarks: false });
    await ask('mural.draw', { campaign: card.id, id: newId(), changes });
    go({ screen: use === 'keep' ? 'campaign' : 'table', campaign: card.id });
  }

  return (
    <PhotoDialog source={file} disabled={isSaving} onUse={create} onClose={onClose}>
      <TextField label="Title" placeholder={UNTITLED} maxLength={120} value={title} onChange={setTitle} />
    </PhotoDialog>
  );
}
