import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { messageOf } from '../../shared/result.ts';
import { GAMES } from '../games/registry.ts';
import { createLan } from '../lan/guest-server.ts';
import { openWithSample } from '../sample/first-run.ts';
import { createHost } from '../table/host.ts';
import { answerBridge } from './bridge.ts';
import { joinDesktop } from './desktop.ts';
import { placeAsBefore } from './placement.ts';
import { APP_ADDRESS, registerScheme, serveScheme } from './scheme.ts';
import { bringForward, createWindow } from './window.ts';

export interface Places {
  data: string;
  renderer: string;
  preload: string;
}

/** The single-instance lock lies in Electron's profile, so each data folder may have a window of its own. */
function keepProfileIn(data: string): void {
  const profile = join(data, 'profile');
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 });
    accessSync(profile, constants.W_OK);
  } catch (error) {
    throw new Error(`The data folder ${data} cannot be written to: ${messageOf(error)}.`);
  }
  app.setPath('userData', profile);
}

async function start(places: Places): Promise<void> {
  keepProfileIn(places.data);
  if (!app.requestSingleInstanceLock()) {
    console.error('Seriphin is already open.');
    return app.quit();
  }
  registerScheme();
  await app.whenReady();

  const store = openWithSample(places.data);
  if (!store.ok) throw new Error(store.reason);
  app.on('quit', () => store.value.close());
  const lan = createLan(places.renderer, process.env);
  if (!lan.ok) throw new Error(lan.reason);
  const host = createHost(store.value, GAMES, lan.value);
  await host.resume();
  app.on('will-quit', () => void host.close());
  serveScheme(places.renderer);

  const address = (!app.isPackaged && process.env.SERIPHIN_DEV_ADDRESS) || APP_ADDRESS;
  const window = createWindow(places.preload, placeAsBefore);
  answerBridge(window, address, host, places.preload, joinDesktop(window, store.value));
  app.on('second-instance', () => bringForward(window));
  app.on('window-all-closed', () => app.quit());
  // Quitting or reloading while the page loads rejects this, and is no reason to stop.
  await window.loadURL(address).catch((error: unknown) => console.error(messageOf(error)));
}

export function runApp(places: Places): void {
  start(places).catch(async (error: unknown) => {
    console.error(messageOf(error));
    await app.whenReady();
    await dialog.showMessageBox({ type: 'error', message: 'Seriphin cannot start', detail: messageOf(error) });
    app.exit(1);
  });
}
