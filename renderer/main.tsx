import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import { App } from './app.tsx';
import { isGuest } from './connection/connection.ts';
import { RecoveryBoundary } from './features/backups/recovery-screen.tsx';
import { followPause } from './features/safety/pause-state.ts';
import { loadSettings } from './mural/easel/settings.ts';
import { GuestApp } from './screens/guest/guest-app.tsx';
import { hasStorage, NoStorage } from './screens/guest/no-storage.tsx';
import { followStatus } from './screens/guest/status.ts';
import { guardDoubleTaps } from './ui/double-tap.ts';
import { keepFocus } from './ui/focus.ts';
import { loadLocal } from './ui/local-store.ts';

async function start(): Promise<ReactElement> {
  if (isGuest && !hasStorage()) return <NoStorage />;
  if (isGuest) followStatus();
  await Promise.all([loadSettings(), loadLocal()]);
  followPause();
  return isGuest ? (
    <GuestApp />
  ) : (
    <RecoveryBoundary>
      <App />
    </RecoveryBoundary>
  );
}

guardDoubleTaps();
keepFocus();
const page = await start();
const root = document.getElementById('root');
if (root) createRoot(root).render(page);
