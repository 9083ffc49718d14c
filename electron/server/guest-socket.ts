import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { HUNG_UP } from '../../shared/protocol/guests.ts';
import type { Accept } from '../guests/lan.ts';
import { LIMITS } from '../guests/limits.ts';

/** How long a device has to hear why it was hung up on. */
const FAREWELL_MS = 1000;
const HEADER_BYTES = 14;
const PONG_BYTES = 6;

/** Joins a guest's socket to the host, and holds it to the limits that only a transport can see. */
export function openSocket(socket: WebSocket, stream: Duplex, accept: Accept): void {
  let largest = 0;
  let silentBeats = 0;
  let strangerBeats = 0;
  /** Bytes that have come since the last whole message. */
  let unfinished = 0;

  function hangUp(reason: string): void {
    socket.close(HUNG_UP, reason);
    setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
  }

  const connection = accept({
    hangUp,
    send(text) {
      if (socket.bufferedAmount > LIMITS.unread + largest) return socket.terminate();
      largest = Math.max(largest, text.length);
      socket.send(text);
    },
  });

  function dismiss(reason: string): void {
    connection.close();
    hangUp(reason);
  }

  function isTooLong(bytes: number): boolean {
    const isOver =
      socket.readyState === socket.OPEN && bytes > LIMITS.strangerMessage && connection.is() !== 'admitted';
    if (isOver) dismiss('That message is too large from a device that the host has not let in.');
    return isOver;
  }

  const heart = setInterval(() => {
    strangerBeats = connection.is() === 'stranger' ? strangerBeats + 1 : 0;
    if (++silentBeats > LIMITS.silentBeats) socket.terminate();
    else if (strangerBeats > LIMITS.strangerBeats) dismiss('This device did not ask to join.');
    else {
      unfinished -= PONG_BYTES;
      socket.ping();
    }
  }, LIMITS.heartbeatMs).unref();

  // ws has one size limit for a socket's whole life, so a stranger's is kept by counting what arrives.
  stream.on('data', ({ length }: Buffer) => {
    silentBeats = 0;
    unfinished += length;
    // By then ws has handed over any message that these bytes finished.
    setImmediate(() => isTooLong(unfinished - HEADER_BYTES));
  });
  socket.on('message', (data) => {
    unfinished = 0;
    const text = data.toString();
    if (!isTooLong(text.length)) connection.receive(text);
  });
  socket.on('close', () => {
    clearInterval(heart);
    connection.close();
  });
  // By now ws has begun to close the socket, with a code that says why.
  socket.on('error', () => dismiss('That message could not be read.'));
}
