import type { Bridge } from '../../shared/protocol/bridge.ts';

declare global {
  interface Window {
    seriphin?: Bridge;
  }
}

export interface Listener {
  onOpen(): void;
  onMessage(text: string): void;
  onLost(): void;
}

export interface Transport {
  send(text: string): void;
  /** Gives up on a socket that has gone silent, and opens another. */
  restart(): void;
}

const RETRY_MS = { first: 300, most: 3_000 };
const OPENING_MS = 5_000;

const key = new URLSearchParams(location.search).get('key');

/** A browser page without the host's key. */
export const isGuest = !window.seriphin && key === null;

function overSocket({ onOpen, onMessage, onLost }: Listener): Transport {
  const address = `ws://${location.host}/socket${key === null ? '' : `?key=${encodeURIComponent(key)}`}`;
  let current: { socket: WebSocket; listening: AbortController } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pause = RETRY_MS.first;

  // A socket on a dead network may take minutes to say that it has closed, so we do not wait for that.
  function restart(): void {
    current?.listening.abort();
    current?.socket.close();
    current = null;
    onLost();
    clearTimeout(timer);
    timer = setTimeout(open, pause);
    pause = Math.min(RETRY_MS.most, pause * 2);
  }

  function open(): void {
    if (current) return;
    const [socket, listening] = [new WebSocket(address), new AbortController()];
    current = { socket, listening };
    clearTimeout(timer);
    timer = setTimeout(restart, OPENING_MS);
    const opened = (): void => {
      clearTimeout(timer);
      pause = RETRY_MS.first;
      onOpen();
    };
    socket.addEventListener('open', opened, listening);
    socket.addEventListener('message', (event) => onMessage(String(event.data)), listening);
    socket.addEventListener('close', restart, listening);
  }

  addEventListener('online', open);
  addEventListener('offline', () => isGuest && restart());
  document.addEventListener('visibilitychange', open);
  open();
  return { send: (text) => current?.socket.send(text), restart };
}

/** IPC in the app's own window. In a browser, a WebSocket that comes back by itself. */
export function openTransport(listener: Listener): Transport {
  const bridge = window.seriphin;
  if (!bridge) return overSocket(listener);
  bridge.listen(listener.onMessage);
  queueMicrotask(listener.onOpen);
  return { send: (text) => bridge.send(text), restart() {} };
}
