import { type ReactElement, useEffect, useState } from 'react';
import type { MenuAction } from '../../../shared/protocol/menu-actions.ts';
import { showMenuOnF10 } from '../../desktop/menu.tsx';
import { AboutDialog } from '../../features/about/about-dialog.tsx';
import { beginBlankSkin } from '../../features/archive/create-campaign.ts';
import { ImportDialog, openCampaignFile } from '../../features/archive/import-files.tsx';
import { CampaignFileDialog } from '../../features/archive/save-campaign-file.tsx';
import { go } from '../../ui/route.ts';
import { NewGameDialog } from './new-campaign.tsx';

/** Carries out what the menus and the system ask, over whichever screen is shown. */
export function MenuActions(): ReactElement {
  const [shown, setShown] = useState<MenuAction['type'] | null>(null);
  const close = (): void => setShown(null);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('hashchange', () => setShown(null), listening);
    addEventListener('keydown', showMenuOnF10, listening);
    const stop = window.seriphin?.onMenuAction((action) => {
      setShown(action.type);
      if (action.type === 'blank-skin') void beginBlankSkin();
      if (action.type === 'open') go({ screen: 'table', campaign: action.campaign });
      if (action.type === 'import') void openCampaignFile(action.file);
    });
    return () => {
      listening.abort();
      stop?.();
    };
  }, []);

  return (
    <>
      {shown === 'new-war' && <NewGameDialog game="chronicles" onClose={close} />}
      {shown === 'new-wake' && <NewGameDialog game="scarlet-wake" onClose={close} />}
      {shown === 'back-up' && <CampaignFileDialog campaign={null} onClose={close} />}
      {shown === 'about' && <AboutDialog onClose={close} />}
      <ImportDialog />
    </>
  );
}
