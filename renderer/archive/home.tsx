import { HardDriveDownload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { AboutButton } from '../about/about-button.tsx';
import { MenuButton } from '../desktop/menu.tsx';
import { OpenTableBanner } from '../invite/door.tsx';
import { RestoreButton, TroubleBanner } from '../keeping/restore-button.tsx';
import { PHOTO_FILES } from '../photo/inspect.ts';
import { NewFromPhoto } from '../photo/new-from-photo.tsx';
import { Button } from '../ui/button.tsx';
import { chooseFile } from '../ui/files.tsx';
import { ImportFiles } from './files/import-files.tsx';
import { CampaignFileDialog } from './files/save-campaign-file.tsx';
import { Gallery } from './gallery.tsx';
import { BlankSkinButton, NewGameButton, PracticeButton } from './new-campaign.tsx';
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
