import { app, type BrowserWindow } from 'electron';
import { createLan } from '../server/guest-server.ts';
import { answerBridge } from './bridge.ts';
import { joinDesktop } from './desktop.ts';
import { createSupervisor } from './supervisor.ts';

export interface Places {
  data: string;
  renderer: string;
  preload: string;
}

/** Puts the store, the rules and the menus behind the main window. */
export async function joinServices(window: BrowserWindow, address: string, places: Places): Promise<void> {
  const lan = createLan(places.renderer, process.env);
  if (!lan.ok) throw new Error(lan.reason);
  const supervisor = createSupervisor(places.data, lan.value);
  app.on('quit', supervisor.close);
  await supervisor.open();
  if (!window.isDestroyed()) answerBridge(window, address, supervisor, places.preload, joinDesktop(window, supervisor));
}
