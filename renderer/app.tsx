import type { ReactElement } from 'react';
import { InviteOverlay } from './features/invite/invite-entry.tsx';
import { Pausable } from './features/safety/pause.tsx';
import { BackgroundExports } from './features/share/background-export.tsx';
import { DisplayScreen } from './screens/display/display-screen.tsx';
import { Home } from './screens/home/home.tsx';
import { MenuActions } from './screens/home/menu-actions.tsx';
import { StoryScreen } from './screens/story/story-screen.tsx';
import { TableScreen } from './screens/table/table-screen.tsx';
import { useRoute } from './ui/route.ts';
import { Toasts } from './ui/toasts.tsx';

export function App(): ReactElement {
  const route = useRoute();
  return (
    <>
      {route.screen === 'display' ? (
        <DisplayScreen key={route.campaign} campaign={route.campaign} />
      ) : (
        <Pausable>
          {route.screen === 'home' && <Home />}
          {route.screen === 'table' && <TableScreen key={route.campaign} campaign={route.campaign} />}
          {route.screen === 'campaign' && <StoryScreen key={route.campaign} campaign={route.campaign} />}
          <InviteOverlay />
          <MenuActions />
        </Pausable>
      )}
      <BackgroundExports />
      <Toasts />
    </>
  );
}
