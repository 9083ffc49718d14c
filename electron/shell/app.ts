import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { app, dialog, nativeTheme } from 'electron';
import { lazy } from '../../shared/lazy.ts';
import { messageOf } from '../../shared/result.ts';
import { logErrors } from './crashes.ts';
import { lockDown } from './lockdown.ts';
import './opened-files.ts';
import { placeAsBefore } from './placement.ts';
import { keepProfileIn } from './profile.ts';
import { APP_ADDRESS, registerScheme, serveScheme } from './scheme.ts';
import type { Places } from './services.ts';
import { bringForward, createWindow } from './window.ts';

async function start(places: Places): Promise<void> {
  keepProfileIn(places.data);
  if (!app.requestSingleInstanceLock()) {
    console.error('Seriphin is already open.');
    return app.quit();
  }
  logErrors(places.data);
  const address = (!app.isPackaged && process.env.SERIPHIN_DEV_ADDRESS) || APP_ADDRESS;
  lockDown(address);
  registerScheme();
  enableCompileCache(join(app.getPath('userData'), 'compiled'));
  await app.whenReady();

  // Where the system lets an app choose, its menus and title bar match the table.
  nativeTheme.themeSource = 'dark';
  const window = createWindow(places.preload, placeAsBefore);
  app.on('second-instance', () => bringForward(window));
  app.on('window-all-closed', () => app.quit());

  // Most of the code loads once the page is asked for, while Chromium is starting a process to show it.
  const services = lazy(async () => (await import('./services.ts')).joinServices(window, address, places));
  serveScheme(places.renderer, services);
  if (address !== APP_ADDRESS) await services();
  // Quitting or reloading while the page loads rejects this, and is no reason to stop.
  await window.loadURL(address).catch((error: unknown) => console.error(messageOf(error)));
  await services();
  flushCompileCache();
}

export function runApp(places: Places): void {
  start(places).catch(async (error: unknown) => {
    console.error(messageOf(error));
    await app.whenReady();
    await dialog.showMessageBox({ type: 'error', message: 'Seriphin cannot start', detail: messageOf(error) });
    app.exit(1);
  });
}
