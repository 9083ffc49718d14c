import type { Rectangle, Size } from 'electron';

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** As much of `size` as the room holds, in its middle. */
export function centredIn(room: Rectangle, size: Size): Rectangle {
  const [width, height] = [Math.min(size.width, room.width), Math.min(size.height, room.height)];
  const [x, y] = [room.x + Math.floor((room.width - width) / 2), room.y + Math.floor((room.height - height) / 2)];
  return { x, y, width, height };
}

/** Moves and shrinks a window onto the screen that holds most of it. If none holds any, it goes to the main one. */
export function onScreen(wanted: Rectangle, screens: Rectangle[], main: Rectangle): Rectangle {
  const room = screens.reduce((best, one) => (overlap(wanted, one) > overlap(wanted, best) ? one : best), main);
  const centred = centredIn(room, wanted);
  if (overlap(wanted, room) === 0) return centred;
  const x = Math.min(Math.max(wanted.x, room.x), room.x + room.width - centred.width);
  const y = Math.min(Math.max(wanted.y, room.y), room.y + room.height - centred.height);
  return { ...centred, x, y };
}
