import type { BrowserWindow, IpcMainEvent, IpcMainInvokeEvent } from 'electron';
import { refuse } from '../../shared/result.ts';
import type { Host } from '../table/host.ts';
import { CONNECT, SAVE_FILE } from './channels.ts';
import { saveFile } from './save-file.ts';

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

  ipc.handle(SAVE_FILE, (event, request: unknown) =>
    isOurs(event) ? saveFile(window, request) : refuse('Only Seriphin’s own page may save a file.'),
  );
}
