import { join } from 'node:path';
import { BrowserWindow, type Session, type WebContents } from 'electron';
import { placeAfresh } from './placement.ts';

const TABLE_COLOUR = '#1f1a16';

function limitPermissions(session: Session): void {
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  session.setPermissionCheckHandler((_page, permission) => isAllowed(permission));
  session.setPermissionRequestHandler((_page, permission, answer) => answer(isAllowed(permission)));
}

function keepOnPage(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-frame-navigate', (event) => {
    const isReload = event.isMainFrame && event.url === page.getURL();
    if (!isReload) event.preventDefault();
  });
}

export function createWindow(preload: string, place = placeAfresh): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Seriphin',
    icon: join(import.meta.dirname, 'icon.png'),
    show: false,
    minWidth: 600,
    minHeight: 500,
    backgroundColor: TABLE_COLOUR,
    // The spelling checker would fetch dictionaries, only to underline every invented name.
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  // Hidden, not auto-hidden: a pen’s button may send Alt, which must not bring up a bar that moves the mural.
  window.setMenuBarVisibility(false);
  place(window);
  window.show();
  limitPermissions(window.webContents.session);
  keepOnPage(window.webContents);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
