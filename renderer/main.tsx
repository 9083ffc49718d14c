import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import { App } from './app.tsx';
import { isGuest } from './connection/connection.ts';
import { GuestApp } from './guest/guest-app.tsx';
import { hasStorage, NoStorage } from './guest/no-storage.tsx';
import { followStanding } from './guest/standing.ts';
import { SafetyNet } from './keeping/safety-net.tsx';
import { loadSettings } from './mural/easel/settings.ts';
import { keepFocus } from './ui/focus.ts';

async function start(): Promise<ReactElement> {
  if (isGuest && !hasStorage()) return <NoStorage />;
  if (isGuest) followStanding();
  await loadSettings();
  return isGuest ? (
    <GuestApp />
  ) : (
    <SafetyNet>
      <App />
    </SafetyNet>
  );
}

keepFocus();
const page = await start();
const root = document.getElementById('root');
if (root) createRoot(root).render(page);
