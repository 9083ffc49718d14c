import { app, BrowserWindow, type Session, type Size, screen, type WebContents } from 'electron';

const USUAL_SIZE: Size = { width: 1600, height: 1000 };
const TABLE_COLOUR = '#1f1a16';

/** `--window-size=1280x720`, or as much of the usual size as the screen has room for. */
function openingSize(): Size & { useContentSize: boolean } {
  const asked = /^(\d{3,4})[x,](\d{3,4})$/.exec(app.commandLine.getSwitchValue('window-size'));
  if (asked) return { width: Number(asked[1]), height: Number(asked[2]), useContentSize: true };
  const room = screen.getPrimaryDisplay().workAreaSize;
  const width = Math.min(USUAL_SIZE.width, room.width);
  return { width, height: Math.min(USUAL_SIZE.height, room.height), useContentSize: false };
}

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

export function createWindow(preload: string): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Seriphin',
    minWidth: 600,
    minHeight: 500,
    backgroundColor: TABLE_COLOUR,
    // The spelling checker would fetch dictionaries, only to underline every invented name.
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  // Hidden, not auto-hidden: Alt is a drawing key, and must not bring up a bar that moves the mural.
  window.setMenuBarVisibility(false);
  const { width, height, useContentSize } = openingSize();
  if (useContentSize) window.setContentSize(width, height);
  else window.setSize(width, height);
  window.center();
  limitPermissions(window.webContents.session);
  keepOnPage(window.webContents);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
