import { app, type BrowserWindow } from 'electron';
import { createKeeper } from '../keeping/keeper.ts';
import { createLan } from '../lan/guest-server.ts';
import type { Places } from './app.ts';
import { answerBridge } from './bridge.ts';
import { joinDesktop } from './desktop.ts';

/** Puts the store, the rules and the menus behind the main window. */
export async function joinServices(window: BrowserWindow, address: string, places: Places): Promise<void> {
  const lan = createLan(places.renderer, process.env);
  if (!lan.ok) throw new Error(lan.reason);
  const keeper = createKeeper(places.data, lan.value);
  app.on('quit', keeper.close);
  await keeper.open();
  if (!window.isDestroyed()) answerBridge(window, address, keeper, places.preload, joinDesktop(window, keeper));
}
