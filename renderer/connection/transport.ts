import type { Bridge } from '../../shared/protocol/bridge.ts';

declare global {
  interface Window {
    seriphin?: Bridge;
  }
}

export type Send = (text: string) => void;

function overSocket(onMessage: (text: string) => void, onLost: () => void): Send {
  const key = new URLSearchParams(location.search).get('key') ?? '';
  const socket = new WebSocket(`ws://${location.host}/socket?key=${encodeURIComponent(key)}`);
  const waiting: string[] = [];
  socket.addEventListener('open', () => {
    for (const text of waiting.splice(0)) socket.send(text);
  });
  socket.addEventListener('message', (event) => onMessage(String(event.data)));
  socket.addEventListener('close', onLost);
  return (text) => (socket.readyState === WebSocket.CONNECTING ? waiting.push(text) : socket.send(text));
}

/** IPC in the app's own window, a WebSocket in a browser. */
export function openTransport(onMessage: (text: string) => void, onLost: () => void): Send {
  const bridge = window.seriphin;
  if (!bridge) return overSocket(onMessage, onLost);
  bridge.listen(onMessage);
  return (text) => bridge.send(text);
}
