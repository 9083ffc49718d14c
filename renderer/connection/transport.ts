import type { Bridge } from '../../shared/protocol/bridge.ts';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/calls.ts';
import { HUNG_UP, MAX_GUEST_MESSAGE_BYTES } from '../../shared/protocol/guests.ts';

declare global {
  interface Window {
    seriphin?: Bridge;
  }
}

export interface Listener {
  onOpen(): void;
  onMessage(text: string): void;
  /** With the host's reason, if it hung up. */
  onLost(reason: string): void;
}

export interface Transport {
  /** In bytes. */
  longestMessage: number;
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
  function restart(reason = ''): void {
    current?.listening.abort();
    current?.socket.close();
    current = null;
    onLost(reason);
    clearTimeout(timer);
    timer = setTimeout(open, pause);
    pause = Math.min(RETRY_MS.most, pause * 2);
  }

  function open(): void {
    if (current) return;
    const [socket, listening] = [new WebSocket(address), new AbortController()];
    current = { socket, listening };
    clearTimeout(timer);
    timer = setTimeout(() => restart(), OPENING_MS);
    const opened = (): void => {
      clearTimeout(timer);
      pause = RETRY_MS.first;
      onOpen();
    };
    socket.addEventListener('open', opened, listening);
    socket.addEventListener('message', (event) => onMessage(String(event.data)), listening);
    socket.addEventListener('close', ({ code, reason }) => restart(code === HUNG_UP ? reason : ''), listening);
  }

  addEventListener('online', open);
  addEventListener('offline', () => isGuest && restart());
  document.addEventListener('visibilitychange', open);
  open();
  const longestMessage = isGuest ? MAX_GUEST_MESSAGE_BYTES : MAX_MESSAGE_BYTES;
  return { longestMessage, send: (text) => current?.socket.send(text), restart };
}

/** IPC in the app's own window. In a browser, a WebSocket that comes back by itself. */
export function openTransport(listener: Listener): Transport {
  const bridge = window.seriphin;
  if (!bridge) return overSocket(listener);
  bridge.listen(listener.onMessage);
  queueMicrotask(listener.onOpen);
  return { longestMessage: Infinity, send: (text) => bridge.send(text), restart() {} };
}
