import { once } from 'node:events';
import { WebSocket } from 'ws';

/** A device with no page, which asks for a seat. */
export async function knock(url: string, name: string, seat: number | null) {
  const socket = new WebSocket(`ws://127.0.0.1:${new URL(url).port}/socket`);
  await once(socket, 'open');
  const send = (call, params) => socket.send(JSON.stringify({ ref: 1, call, params }));
  const device = { socket, send, standing: null };
  socket.on('message', (text) => {
    device.standing = JSON.parse(String(text)).notice?.standing ?? device.standing;
  });
  send('guest.hello', { token: null });
  send('guest.knock', { name, seat });
  return device;
}
