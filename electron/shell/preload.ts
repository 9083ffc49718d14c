import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '../../shared/protocol/bridge.ts';
import type { MenuAction } from '../../shared/protocol/menu-actions.ts';
import {
  CONNECT,
  LIST_BACKUPS,
  MENU_ACTION,
  OPEN_DISPLAY,
  PRINT_PDF,
  READ_PICTURE,
  RESTORE_BACKUP,
  RETRY_OPENING,
  SAVE_FILE,
  SAVE_FOLDER,
  SHOW_MENU,
  SHOW_PLACE,
  TAKE_MENU_ACTIONS,
} from './channels.ts';

const { port1: port, port2: hostsEnd } = new MessageChannel();
ipcRenderer.postMessage(CONNECT, null, [hostsEnd]);

const bridge: Bridge = {
  send: (text) => port.postMessage(text),
  listen: (onMessage) => {
    port.addEventListener('message', ({ data }: MessageEvent<string>) => onMessage(data));
    port.start();
  },
  saveFile: (name, bytes) => ipcRenderer.invoke(SAVE_FILE, { name, bytes }),
  saveFolder: (name, files) => ipcRenderer.invoke(SAVE_FOLDER, { name, files }),
  printPdf: (html) => ipcRenderer.invoke(PRINT_PDF, html),
  readPicture: () => ipcRenderer.invoke(READ_PICTURE),
  openDisplay: (campaign) => ipcRenderer.invoke(OPEN_DISPLAY, campaign),
  keeping: {
    backups: () => ipcRenderer.invoke(LIST_BACKUPS),
    restore: (name) => ipcRenderer.invoke(RESTORE_BACKUP, name),
    retry: () => ipcRenderer.invoke(RETRY_OPENING),
    show: (place) => ipcRenderer.invoke(SHOW_PLACE, place),
  },
  showMenu: (at) => ipcRenderer.invoke(SHOW_MENU, at),
  takeOrders(handle) {
    const hear = (_event: unknown, action: MenuAction): void => handle(action);
    ipcRenderer.on(MENU_ACTION, hear);
    void ipcRenderer.invoke(TAKE_MENU_ACTIONS);
    return () => void ipcRenderer.off(MENU_ACTION, hear);
  },
};

contextBridge.exposeInMainWorld('seriphin', bridge);
