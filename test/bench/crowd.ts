import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { newId } from '../../shared/id.ts';
import { adding } from '../../shared/mural/editing.ts';
import type { Stroke } from '../../shared/mural/marks.ts';
import { packSamples, unpackSamples } from '../../shared/mural/samples.ts';
import type { Seriphin } from './seriphin.ts';
import { SAMPLES, seededStrokes } from './strokes.ts';

const TRAILS_A_SECOND = 30;
const SAMPLES_A_TRAIL = SAMPLES / TRAILS_A_SECOND;
/** A guest stops by itself after this many strokes in one spell. */
const MOST_STROKES = 20;
/** No pigment is like it, so a guest's stroke can be found on the screen. */
const GREEN = '#00ff00';

export const isGreen = ([red, green, blue]: number[]) => green - Math.max(red, blue) > 100;

/** Lets in the device that asked last, to watch and draw. */
export async function admit(host: Pick<Seriphin, 'call'>) {
  const { open } = await host.call('invite.read');
  await host.call('invite.seat', { device: open.devices.at(-1).id, seat: null });
}

/** A device with no page. */
export async function arrive(host: Pick<Seriphin, 'call'>, url: URL, campaign: string) {
  const socket = new WebSocket(`ws://127.0.0.1:${url.port}/socket`, { headers: { host: url.host } });
  await once(socket, 'open');
  const awaited = new Map();
  let [ref, topZ, bytes] = [0, 0, 0];
  const hear = (marks: Stroke[]) => {
    topZ = marks.reduce((top, { z }) => Math.max(top, z), topZ);
  };
  socket.on('message', (text) => {
    const { ref, result, notice } = JSON.parse(String(text));
    if (!result) bytes += text.length;
    if (notice?.type === 'mural') hear(notice.changes.flatMap(({ mark }) => mark ?? []));
    awaited.get(ref)?.(result);
    awaited.delete(ref);
  });
  socket.on('close', (code) => {
    for (const answer of awaited.values()) answer({ ok: false, reason: `A guest was hung up on, with ${code}.` });
  });
  const call = (call: string, params: object) =>
    new Promise((resolve) => {
      if (socket.readyState !== WebSocket.OPEN) return resolve({ ok: false, reason: 'A guest is not connected.' });
      awaited.set(++ref, resolve);
      socket.send(JSON.stringify({ ref, call, params }));
    });

  await call('guest.hello', { token: null });
  await call('guest.knock', { name: 'A guest', seat: null });
  await admit(host);
  hear((await call('table.open', { campaign, patches: true })).value.mural.marks);

  /** Takes a second. As on a device, the depth is chosen at pen-down, and no answer is waited for. */
  async function draw(shape: Stroke) {
    const stroke = { ...shape, color: GREEN, z: ++topZ };
    const samples = unpackSamples(stroke.samples);
    const [start, answers] = [performance.now(), []];
    for (let count = 0; count < TRAILS_A_SECOND; count++) {
      const from = count * SAMPLES_A_TRAIL;
      const strokes = [{ ...stroke, samples: packSamples(samples.slice(from, from + SAMPLES_A_TRAIL)) }];
      answers.push(call('mural.trail', { campaign, trail: { from, strokes } }));
      await pause(Math.max(0, start + ((count + 1) * 1_000) / TRAILS_A_SECOND - performance.now()));
    }
    answers.push(call('mural.draw', { campaign, id: newId(), changes: adding([stroke]) }));
    answers.push(call('mural.trail', { campaign, trail: null }));
    return answers;
  }
  /** The bytes of all its notices so far. The answer to a call comes behind any that are on their way. */
  const received = () => call('pause.read', {}).then(() => bytes);
  return { draw, received, leave: () => socket.terminate() };
}

/** Admitted guests, who draw all over the hide when they are asked to. */
export async function gather(host: Seriphin, url: URL, campaign: string, size: number) {
  const guests = [];
  while (guests.length < size) guests.push(await arrive(host, url, campaign));
  const drawn: Stroke[] = [];
  let seed = 1;

  /** Does something while all of them draw without a break, each at another point of a stroke. */
  async function during<T>(action: () => Promise<T>) {
    let isOver = false;
    const answers = [];
    const drawing = guests.map(async (guest, index) => {
      const shapes = seededStrokes(MOST_STROKES, ++seed);
      await pause((index * 1_000) / size);
      for (const shape of shapes) {
        if (isOver) return;
        answers.push(...(await guest.draw(shape)));
        drawn.push(shape);
      }
    });
    try {
      return await action();
    } finally {
      isOver = true;
      await Promise.all(drawing);
      for (const { ok, reason } of await Promise.all(answers)) assert(ok, reason);
    }
  }

  function leave() {
    for (const guest of guests) guest.leave();
  }
  return { drawn, during, leave };
}
