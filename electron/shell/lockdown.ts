import { app, type Session, type WebContents, type WebPreferences } from 'electron';

/** Every window's. */
export const SAFE_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
};

function lockSession(session: Session): void {
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  session.setPermissionCheckHandler((_page, permission) => isAllowed(permission));
  session.setPermissionRequestHandler((_page, permission, answer) => answer(isAllowed(permission)));
  session.on('will-download', (event) => event.preventDefault());
  // A session fetches the dictionary of each of its languages, even if no window checks spelling.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
}

function lockPage(page: WebContents): void {
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-frame-navigate', (event) => {
    const isReload = event.isMainFrame && event.url === page.getURL();
    if (!isReload) event.preventDefault();
  });
  // No content security policy governs WebRTC.
  page.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}

/** Chromium finds no address at all, even one given in figures. Devices are served by Node, which this leaves alone. */
function keepOffline(address: string): void {
  const { protocol, hostname } = new URL(address);
  const devServer = protocol === 'http:' ? `, EXCLUDE ${hostname}` : '';
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${devServer}`);
  app.commandLine.appendSwitch('no-proxy-server');
}

/** Where the system denies the sandbox, an AppImage's own launcher turns it off, unasked. */
function insistOnSandbox(): void {
  if (!process.env.APPIMAGE || !app.isPackaged || process.getuid?.() === 0) return;
  if (!app.commandLine.hasSwitch('no-sandbox')) return;
  throw new Error(
    'This system denies an AppImage its sandbox. Install Seriphin’s .deb, or start the AppImage with the word “serve” to play in a browser.',
  );
}

/** Holds for every session and page that is ever made. Call it before the app is ready, with the page's address. */
export function lockDown(address: string): void {
  insistOnSandbox();
  keepOffline(address);
  app.on('session-created', lockSession);
  app.on('web-contents-created', (_event, page) => lockPage(page));
}
