import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '../../shared/protocol/bridge.ts';
import { CONNECT, SAVE_FILE } from './channels.ts';

const { port1: port, port2: hostsEnd } = new MessageChannel();
ipcRenderer.postMessage(CONNECT, null, [hostsEnd]);

const bridge: Bridge = {
  send: (text) => port.postMessage(text),
  listen: (onMessage) => {
    port.addEventListener('message', ({ data }: MessageEvent<string>) => onMessage(data));
    port.start();
  },
  saveFile: (name, bytes) => ipcRenderer.invoke(SAVE_FILE, { name, bytes }),
};

contextBridge.exposeInMainWorld('seriphin', bridge);
