import type { ReactElement } from 'react';
import { Home } from './archive/home.tsx';
import { CampaignPage } from './campaign/campaign-page.tsx';
import { Orders } from './desktop/orders.tsx';
import { DisplayScreen } from './display/display-screen.tsx';
import { Door } from './invite/door.tsx';
import { useRoute } from './route.ts';
import { Errands } from './share/errand.tsx';
import { TableScreen } from './table/table-screen.tsx';
import { Toasts } from './ui/toasts.tsx';

export function App(): ReactElement {
  const route = useRoute();
  return (
    <>
      {route.screen === 'home' && <Home />}
      {route.screen === 'table' && <TableScreen key={route.campaign} campaign={route.campaign} />}
      {route.screen === 'campaign' && <CampaignPage key={route.campaign} campaign={route.campaign} />}
      {route.screen === 'display' ? <DisplayScreen key={route.campaign} campaign={route.campaign} /> : <Door />}
      {route.screen !== 'display' && <Orders />}
      <Errands />
      <Toasts />
    </>
  );
}
