import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import { App } from './app.tsx';
import { isGuest } from './connection/connection.ts';
import { GuestApp } from './guest/guest-app.tsx';
import { followStanding } from './guest/standing.ts';
import { loadSettings } from './mural/easel/settings.ts';

if (isGuest) followStanding();
await loadSettings();
const root = document.getElementById('root');
if (root) createRoot(root).render(isGuest ? <GuestApp /> : <App />);
