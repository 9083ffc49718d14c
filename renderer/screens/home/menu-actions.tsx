import { type ReactElement, useEffect } from 'react';
import { create } from 'zustand';
import { infoOf } from '../../../shared/games/registry.ts';
import type { MenuAction } from '../../../shared/protocol/menu-actions.ts';
import { showMenuOnF10 } from '../../desktop/menu.tsx';
import { AboutDialog } from '../../features/about/about-dialog.tsx';
import { begin } from '../../features/archive/create-campaign.ts';
import { ImportDialog, openCampaignFile } from '../../features/archive/import-files.tsx';
import { NewGameForm } from '../../features/archive/new-game-form.tsx';
import { CampaignFileDialog } from '../../features/archive/save-campaign-file.tsx';
import { GAME_UIS } from '../../games/registry.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { go } from '../../ui/route.ts';
import { WaitingPhotos } from './new-from-photo.tsx';

const useLastAction = create<MenuAction | null>(() => null);
const close = (): void => useLastAction.setState(null, true);

/** Carries out what the menus, Home's buttons and the system ask. */
export function runAction(action: MenuAction): void {
  useLastAction.setState(action, true);
  if (action.type === 'blank-skin') void begin('blank', 'Untitled SKIN', null);
  if (action.type === 'open') go({ screen: 'table', campaign: action.campaign });
  if (action.type === 'import') void openCampaignFile(action.file);
}

/** The dialog that an action opens, over whichever screen is shown. */
export function MenuActions(): ReactElement {
  const action = useLastAction();
  const info = action?.type === 'new-game' && infoOf(action.game);
  const NewGame = info && GAME_UIS[info.id]?.NewGame;

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('hashchange', close, listening);
    addEventListener('keydown', showMenuOnF10, listening);
    const stop = window.seriphin?.takeOrders(runAction);
    return () => {
      listening.abort();
      stop?.();
    };
  }, []);

  return (
    <>
      {NewGame && (
        <Dialog key={info.id} title={info.newLabel} open onOpenChange={close}>
          <NewGameForm game={info.id} Form={NewGame} />
        </Dialog>
      )}
      {action?.type === 'back-up' && <CampaignFileDialog campaign={null} onClose={close} />}
      {action?.type === 'about' && <AboutDialog onClose={close} />}
      <ImportDialog />
      <WaitingPhotos />
    </>
  );
}
