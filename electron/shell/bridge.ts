import type { BrowserWindow, IpcMainEvent, IpcMainInvokeEvent } from 'electron';
import { type Result, refuse } from '../../shared/result.ts';
import type { Host } from '../table/host.ts';
import { CONNECT, PRINT_PDF, SAVE_FILE, SAVE_FOLDER } from './channels.ts';
import { printPdf } from './print-pdf.ts';
import { saveFile, saveFolder } from './save-file.ts';

/** The main process's side of the preload. It answers only the top frame of this window, showing `address`. */
export function answerBridge(window: BrowserWindow, address: string, host: Host): void {
  const { ipc } = window.webContents;
  const isOurs = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    senderFrame?.parent === null && senderFrame.url.startsWith(address);

  ipc.on(CONNECT, (event) => {
    const [port] = event.ports;
    if (!port || !isOurs(event)) return;
    const connection = host.connect((text) => port.postMessage(text));
    port.on('message', ({ data }) => {
      if (typeof data === 'string') connection.receive(data);
    });
    port.on('close', () => connection.close());
    port.start();
  });

  function answer(channel: string, handle: (request: unknown) => Promise<Result<unknown>>): void {
    ipc.handle(channel, (event, request: unknown) =>
      isOurs(event) ? handle(request) : refuse('Only Seriphin’s own page may save or print.'),
    );
  }
  answer(SAVE_FILE, (request) => saveFile(window, request));
  answer(SAVE_FOLDER, (request) => saveFolder(window, request));
  answer(PRINT_PDF, printPdf);
}
