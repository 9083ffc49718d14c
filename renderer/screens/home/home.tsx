import { HardDriveDownload } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { GAME_INFOS } from '../../../shared/games/registry.ts';
import { MenuButton } from '../../desktop/menu.tsx';
import { ImportFiles } from '../../features/archive/import-files.tsx';
import { addPhoto } from '../../features/archive/photos.ts';
import { RestoreButton, TroubleBanner } from '../../features/backups/restore-button.tsx';
import { OpenTableBanner } from '../../features/invite/invite-entry.tsx';
import { PauseButton } from '../../features/safety/pause-button.tsx';
import { GAME_UIS } from '../../games/registry.ts';
import { rehearse } from '../../mural/paint/rehearsal.ts';
import { Button } from '../../ui/button.tsx';
import { chooseFile } from '../../ui/files.tsx';
import { PHOTO_FILES } from '../../ui/inspect-photo.ts';
import { Gallery } from './gallery.tsx';
import { runAction } from './menu-actions.tsx';
import './home.css';

export function Home(): ReactElement {
  useEffect(rehearse, []);
  return (
    <div className="home">
      <header className="home-head">
        <MenuButton />
        <h1>Seriphin</h1>
        <div className="home-chores row">
          <PauseButton />
          <ImportFiles />
          <Button look="quiet" onClick={() => runAction({ type: 'back-up' })}>
            <HardDriveDownload size={20} strokeWidth={1.75} aria-hidden />
            Back up
          </Button>
          <RestoreButton />
          <Button look="quiet" onClick={() => runAction({ type: 'about' })}>
            About
          </Button>
        </div>
        <div className="row">
          {Object.entries(GAME_UIS).map(([id, ui]) => ui?.PracticeButton && <ui.PracticeButton key={id} />)}
          <Button onClick={() => chooseFile(PHOTO_FILES).then(addPhoto)}>From a photo</Button>
          <Button onClick={() => runAction({ type: 'blank-skin' })}>Blank SKIN</Button>
          {GAME_INFOS.toReversed().map(({ id: game, newLabel }) => (
            <Button
              key={game}
              look="primary"
              className={`new-${game}`}
              onClick={() => runAction({ type: 'new-game', game })}
            >
              {newLabel}
            </Button>
          ))}
        </div>
      </header>
      <TroubleBanner />
      <OpenTableBanner />
      <Gallery />
    </div>
  );
}
