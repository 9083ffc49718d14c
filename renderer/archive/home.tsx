import { HardDriveDownload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { AboutButton } from '../about/about-button.tsx';
import { Button } from '../ui/button.tsx';
import { ImportFiles } from './files/import-files.tsx';
import { CampaignFileDialog } from './files/save-campaign-file.tsx';
import { Gallery } from './gallery.tsx';
import { BlankSkinButton, NewWarButton } from './new-campaign.tsx';
import './home.css';

export function Home(): ReactElement {
  const [isBackingUp, setBackingUp] = useState(false);
  return (
    <div className="home">
      <header className="home-head">
        <h1>Seriphin</h1>
        <div className="home-chores row">
          <ImportFiles />
          <Button look="quiet" onClick={() => setBackingUp(true)}>
            <HardDriveDownload size={20} strokeWidth={1.75} aria-hidden />
            Back up
          </Button>
          <AboutButton />
        </div>
        <div className="row">
          <BlankSkinButton />
          <NewWarButton />
        </div>
      </header>
      <Gallery />
      {isBackingUp && <CampaignFileDialog campaign={null} onClose={() => setBackingUp(false)} />}
    </div>
  );
}
