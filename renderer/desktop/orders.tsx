import { type ReactElement, useEffect, useState } from 'react';
import type { Order } from '../../shared/protocol/orders.ts';
import { AboutDialog } from '../about/about-dialog.tsx';
import { beginBlankSkin } from '../archive/begin.ts';
import { ImportDialog, openCampaignFile } from '../archive/files/import-files.tsx';
import { CampaignFileDialog } from '../archive/files/save-campaign-file.tsx';
import { NewGameDialog } from '../archive/new-campaign.tsx';
import { go } from '../route.ts';
import { showMenuOnF10 } from './menu.tsx';

/** Carries out what the menus and the system ask, over whichever screen is shown. */
export function Orders(): ReactElement {
  const [shown, setShown] = useState<Order['type'] | null>(null);
  const close = (): void => setShown(null);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('hashchange', () => setShown(null), listening);
    addEventListener('keydown', showMenuOnF10, listening);
    const stop = window.seriphin?.takeOrders((order) => {
      setShown(order.type);
      if (order.type === 'blank-skin') void beginBlankSkin();
      if (order.type === 'open') go({ screen: 'table', campaign: order.campaign });
      if (order.type === 'import') void openCampaignFile(order.file);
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
