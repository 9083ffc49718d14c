import { app, type BrowserWindow, dialog } from 'electron';
import { addressOf, routeAt } from '../../shared/route.ts';
import { keepLog, log, logFileIn } from '../store/log.ts';
import type { HostSupervisor } from './supervisor.ts';

/** So many crashes within `LOOP_MS` are a loop. */
const LOOP = 3;
const LOOP_MS = 60_000;

/** Sends the errors of this process, of its helpers and of every page to the log. */
export function logErrors(folder: string): void {
  keepLog(folder);
  process.on('unhandledRejection', (error) => console.error('Unhandled:', error));
  app.on('child-process-gone', (_, { type, reason }) => reason !== 'clean-exit' && log(`${type} process: ${reason}`));
  app.on('web-contents-created', (_, page) => {
    page.on('unresponsive', () => log('The page stopped answering.'));
    page.on('console-message', ({ level, message, sourceId, lineNumber }) => {
      if (level === 'error') log(`Page: ${message} (${sourceId}:${lineNumber})`);
    });
  });
}

/** Brings a crashed page back to its screen. If that screen goes on crashing it goes Home, and then it gives up. */
export function reviveOnCrash(window: BrowserWindow, address: string, supervisor: HostSupervisor): void {
  const page = window.webContents;
  let crashes: number[] = [];

  async function revive(): Promise<void> {
    if (window.isDestroyed()) return;
    const { screen } = routeAt(new URL(page.getURL() || address).hash);
    if (crashes.length < LOOP) {
      if (screen !== 'display')
        supervisor.leaveRemark('The window crashed and was brought back. All that was saved is here.');
      return page.reload();
    }
    if (screen === 'display') return window.destroy();
    if (screen !== 'home' && crashes.length === LOOP) {
      supervisor.leaveRemark('That campaign kept crashing the window, so it was closed. All that was saved is kept.');
      return page.loadURL(address + addressOf({ screen: 'home' }));
    }
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: 'Seriphin’s window keeps crashing',
      detail: `All that was saved is kept. Closing other programs may help. The log is ${logFileIn(supervisor.folder)}.`,
      buttons: ['Try again', 'Quit'],
    });
    crashes = [];
    return response === 0 ? page.reload() : app.quit();
  }

  page.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    log(`The page's process ended: ${reason} (${exitCode}).`);
    crashes = [...crashes.filter((time) => performance.now() - time < LOOP_MS), performance.now()];
    // Chromium is still taking the dead process apart during this event.
    setTimeout(() => revive().catch((error: unknown) => console.error(error)));
  });
}
