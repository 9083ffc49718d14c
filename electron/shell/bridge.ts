import type { BrowserWindow, IpcMainEvent, IpcMainInvokeEvent } from 'electron';
import { type Result, refuse } from '../../shared/result.ts';
import {
  CONNECT,
  OPEN_DISPLAY,
  PRINT_PDF,
  READ_PICTURE,
  SAVE_FILE,
  SAVE_FOLDER,
  SHOW_MENU,
  TAKE_MENU_ACTIONS,
} from './channels.ts';
import { readPicture } from './clipboard.ts';
import { reviveOnCrash } from './crashes.ts';
import type { Desktop } from './desktop.ts';
import { displayFor } from './display.ts';
import { printPdf } from './print-pdf.ts';
import { recoveryAnswers } from './recovery.ts';
import { saveFile, saveFolder } from './save-file.ts';
import type { HostSupervisor } from './supervisor.ts';
import { createWindow } from './window.ts';

function isOurs({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent, address: string): boolean {
  return senderFrame?.parent === null && senderFrame.url.startsWith(address);
}

function connectToHost(window: BrowserWindow, address: string, supervisor: HostSupervisor): void {
  reviveOnCrash(window, address, supervisor);
  window.webContents.ipc.on(CONNECT, (event) => {
    const [port] = event.ports;
    if (!port || !isOurs(event, address)) return;
    const connection = supervisor.connect((text) => port.postMessage(text));
    port.on('message', ({ data }) => {
      if (typeof data === 'string') connection.receive(data);
    });
    port.on('close', () => connection.close());
    port.start();
  });
}

/** The main process's side of the preload. It answers only the top frame of this window, showing `address`. */
export function answerBridge(
  window: BrowserWindow,
  address: string,
  supervisor: HostSupervisor,
  preload: string,
  desktop: Desktop,
): void {
  connectToHost(window, address, supervisor);

  /** It hears the host, and is given nothing else. */
  function newDisplay(): BrowserWindow {
    const display = createWindow(preload);
    connectToHost(display, address, supervisor);
    return display;
  }

  function answer(channel: string, handle: (request: unknown) => Promise<Result<unknown>>): void {
    window.webContents.ipc.handle(channel, (event, request: unknown) =>
      isOurs(event, address) ? handle(request) : refuse('Only Seriphin’s own page may ask for that.'),
    );
  }
  answer(SAVE_FILE, (request) => saveFile(window, request));
  answer(SAVE_FOLDER, (request) => saveFolder(window, request));
  answer(PRINT_PDF, printPdf);
  answer(READ_PICTURE, readPicture);
  answer(OPEN_DISPLAY, displayFor(window, address, newDisplay));
  answer(SHOW_MENU, desktop.showMenu);
  answer(TAKE_MENU_ACTIONS, desktop.onMenuAction);
  for (const [channel, handle] of Object.entries(recoveryAnswers(window, supervisor))) answer(channel, handle);
}
