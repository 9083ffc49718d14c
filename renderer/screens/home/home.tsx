import { HardDriveDownload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MenuButton } from '../../desktop/menu.tsx';
import { AboutButton } from '../../features/about/about-button.tsx';
import { ImportFiles } from '../../features/archive/import-files.tsx';
import { CampaignFileDialog } from '../../features/archive/save-campaign-file.tsx';
import { RestoreButton, TroubleBanner } from '../../features/backups/restore-button.tsx';
import { OpenTableBanner } from '../../features/invite/invite-entry.tsx';
import { PHOTO_FILES } from '../../features/photo/inspect.ts';
import { Button } from '../../ui/button.tsx';
import { chooseFile } from '../../ui/files.tsx';
import { Gallery } from './gallery.tsx';
import { BlankSkinButton, NewGameButton, PracticeButton } from './new-campaign.tsx';
import { NewFromPhoto } from './new-from-photo.tsx';
import './home.css';

export function Home(): ReactElement {
  const [isBackingUp, setBackingUp] = useState(false);
  const [photo, setPhoto] = useState<File | null>(null);
  return (
    <div className="home">
      <header className="home-head">
        <MenuButton />
        <h1>Seriphin</h1>
        <div className="home-chores row">
          <ImportFiles onPhoto={setPhoto} />
          <Button look="quiet" onClick={() => setBackingUp(true)}>
            <HardDriveDownload size={20} strokeWidth={1.75} aria-hidden />
            Back up
          </Button>
          <RestoreButton />
          <AboutButton />
        </div>
        <div className="row">
          <PracticeButton />
          <Button onClick={() => chooseFile(PHOTO_FILES).then(setPhoto)}>From a photo</Button>
          <BlankSkinButton />
          <NewGameButton game="scarlet-wake" />
          <NewGameButton game="chronicles" />
        </div>
      </header>
      <TroubleBanner />
      <OpenTableBanner />
      <Gallery />
      {photo && <NewFromPhoto file={photo} onClose={() => setPhoto(null)} />}
      {isBackingUp && <CampaignFileDialog campaign={null} onClose={() => setBackingUp(false)} />}
    </div>
  );
}
