import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import { App } from './app.tsx';
import { loadSettings } from './mural/easel/settings.ts';

await loadSettings();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
