import { join } from 'node:path';
import { BrowserWindow } from 'electron';
import { SAFE_PREFERENCES } from './lockdown.ts';
import { placeAfresh } from './placement.ts';

const TABLE_COLOUR = '#1f1a16';

export function createWindow(preload: string, place = placeAfresh): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Seriphin',
    icon: join(import.meta.dirname, 'icon.png'),
    show: false,
    minWidth: 600,
    minHeight: 360,
    backgroundColor: TABLE_COLOUR,
    webPreferences: { ...SAFE_PREFERENCES, preload },
  });
  // Hidden, not auto-hidden: a pen’s button may send Alt, which must not bring up a bar that moves the mural.
  window.setMenuBarVisibility(false);
  place(window);
  window.show();
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
