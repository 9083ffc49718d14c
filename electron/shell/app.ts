import { app, dialog } from 'electron';
import { messageOf } from '../../shared/result.ts';
import { createKeeper } from '../keeping/keeper.ts';
import { createLan } from '../lan/guest-server.ts';
import { answerBridge } from './bridge.ts';
import { logErrors } from './crashes.ts';
import { joinDesktop } from './desktop.ts';
import { lockDown } from './lockdown.ts';
import { placeAsBefore } from './placement.ts';
import { keepProfileIn } from './profile.ts';
import { APP_ADDRESS, registerScheme, serveScheme } from './scheme.ts';
import { bringForward, createWindow } from './window.ts';

export interface Places {
  data: string;
  renderer: string;
  preload: string;
}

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
  await app.whenReady();

  const lan = createLan(places.renderer, process.env);
  if (!lan.ok) throw new Error(lan.reason);
  const keeper = createKeeper(places.data, lan.value);
  await keeper.open();
  app.on('quit', keeper.close);
  serveScheme(places.renderer);

  const window = createWindow(places.preload, placeAsBefore);
  answerBridge(window, address, keeper, places.preload, joinDesktop(window, keeper));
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
