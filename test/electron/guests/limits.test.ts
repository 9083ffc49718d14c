import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../../electron/guests/limits.ts';
import { HUNG_UP, MAX_GUEST_MESSAGE_BYTES } from '../../../shared/protocol/guests.ts';
import { reasonOf, unwrap } from '../../fixtures/client.ts';
import { dial, holdTime, openTable } from '../../fixtures/lan.ts';
import { dash } from '../../fixtures/strokes.ts';

const TOO_FAST = { code: HUNG_UP, reason: 'This device sent too much too quickly.' };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const replies = ({ frames }) => frames.flatMap((frame) => JSON.parse(frame).result ?? []);

test('five people drawing fast, and a whole outbox sent with the hello, are within the limits', async () => {
  holdTime();
  const { admit, campaign, port, gesture, store } = await openTable();
  store.db.pragma('synchronous = OFF');
  const pens = [await admit(0), await admit(1), await admit(2), await admit(null), await admit(null)];
  const trail = { from: 0, strokes: [dash('wet')] };
  for (let second = 0; second < 5; second++) {
    const sent = pens.flatMap((pen) => [...times(30, () => pen.call('mural.trail', { campaign, trail })), pen.draw()]);
    (await Promise.all(sent)).forEach(unwrap);
    vi.advanceTimersByTime(1000);
  }
  const back = await dial(port);
  const sent = [
    back.call('guest.hello', { token: pens[0].token }),
    back.call('table.open', { campaign }),
    ...times(1000, () => back.call('mural.draw', gesture())),
  ];
  (await Promise.all(sent)).forEach(unwrap);
  expect(store.sql("SELECT count(*) FROM gestures WHERE author <> 'rules'").pluck().get()).toBe(1025);
});

test('going over the rate hangs up and refuses nothing, so what was unanswered can be sent again', async () => {
  holdTime();
  const { admit, arrive, campaign } = await openTable();
  const tablet = await admit(0);
  times(38, () => tablet.call('table.open', { campaign }));
  const ids = times(150, (index) => `stroke-${index}`);
  const answered = new Set();
  for (const id of ids) tablet.draw(id).then(() => answered.add(id));
  expect(await tablet.closed).toEqual(TOO_FAST);
  expect([answered.size, replies(tablet).filter(({ ok }) => !ok)]).toEqual([100, []]);

  const back = await arrive(tablet.token);
  await Promise.all(ids.filter((id) => !answered.has(id)).map(back.draw));
  const { marks } = unwrap(await back.call('table.open', { campaign })).mural;
  expect(marks.flatMap(({ id, kind }) => (kind === 'stroke' ? id : [])).sort()).toEqual(ids.sort());
});

test('a stranger may say little, and nonsense counts', async () => {
  holdTime();
  const stranger = await dial((await openTable()).port);
  times(LIMITS.rate.outside.most + 1, () => stranger.socket.send('{'));
  expect(await stranger.closed).toEqual(TOO_FAST);
  expect(replies(stranger).map(reasonOf)).toEqual(times(LIMITS.rate.outside.most, () => 'That request is not JSON.'));
});

test('a message past its limit closes the socket, and a stranger’s before it has ended', async () => {
  const { arrive, admit } = await openTable();
  for (const fin of [true, false]) {
    const stranger = await arrive();
    stranger.socket.send('x'.repeat(LIMITS.strangerMessage + 100), { fin });
    expect((await stranger.closed).reason).toMatch(/too large/);
  }
  const guest = await admit(0);
  unwrap(await guest.call('ping', { padding: 'x'.repeat(1_000_000) }));
  guest.socket.send('x'.repeat(MAX_GUEST_MESSAGE_BYTES + 1));
  expect((await guest.closed).code).toBe(1009);
});

test('sockets are limited for each address and in all, and one that closes makes room', async () => {
  const { port } = await openTable();
  const { all, perAddress } = LIMITS.sockets;
  const from = (index) => dial(port, { localAddress: `127.0.0.${1 + index}` });
  const [first] = await Promise.all(times(perAddress, () => from(0)));
  await expect(from(0)).rejects.toThrow('503');
  await Promise.all(times(all - perAddress, (index) => from(1 + Math.floor(index / perAddress))));
  await expect(from(9)).rejects.toThrow('503');
  first.socket.close();
  await vi.waitFor(() => from(0));
});

test('connections that ask for nothing are limited too, and keep no other address out', async () => {
  const { port } = await openTable();
  const idle = times(LIMITS.streams.perAddress, () => connect(Number(port), '127.0.0.1'));
  onTestFinished(() => {
    for (const stream of idle) stream.destroy();
  });
  await Promise.all(idle.map((stream) => once(stream, 'connect')));
  await expect(dial(port)).rejects.toThrow(/ECONNRESET|hang up|EPIPE/);
  unwrap(await (await dial(port, { localAddress: '127.0.0.2' })).call('ping'));
});

test('only so many may knock, and one who has left gives way', async () => {
  const { knock, arrive, window } = await openTable();
  const waiting = [];
  for (let count = 0; count < LIMITS.knocks; count++) waiting.push(await knock(null));
  const late = await arrive();
  const request = { name: 'Late', seat: null };
  expect(reasonOf(await late.call('guest.knock', request))).toMatch(/Too many devices are waiting/);
  unwrap(await waiting[0].call('guest.knock', request));
  waiting[1].socket.close();
  await expect.poll(async () => (await late.call('guest.knock', request)).ok).toBe(true);
  expect(window.last('invite').open.devices).toHaveLength(LIMITS.knocks);
});

test('a sleeping device is marked as away and an idle stranger is sent off, while the others stay', async () => {
  holdTime();
  const { admit, arrive, knock, window } = await openTable();
  const asleep = await admit(0, { autoPong: false });
  const [awake, knocking, stranger] = [await admit(1), await knock(2), await arrive()];
  const beat = async (...devices) => {
    vi.advanceTimersByTime(LIMITS.heartbeatMs);
    await Promise.all(devices.map((device) => device.call('ping')));
  };
  for (let beats = 0; beats < LIMITS.strangerBeats; beats++) await beat(awake, knocking, stranger);
  await asleep.closed;
  expect(window.last('invite').open.devices.map(({ connected }) => connected)).toEqual([false, true, true]);
  await beat(awake, knocking);
  expect((await stranger.closed).reason).toBe('This device did not ask to join.');
});

test('a device that stops reading is dropped before the host holds much for it', async () => {
  holdTime();
  const { admit, ask, campaign, window } = await openTable();
  (await admit(0)).socket.pause();
  const art = { id: 'big', box: { minX: 0, minY: 0, maxX: 1, maxY: 1 }, shapes: [{ d: 'M'.repeat(2_000_000) }] };
  for (let sent = 0; sent < LIMITS.unread + 20_000_000; sent += 2_000_000) {
    await ask('mural.draw', { campaign, id: `g${sent}`, changes: [{ op: 'art', art }] });
  }
  await expect.poll(() => window.last('company').devices).toEqual([{ seat: 0, connected: false }]);
});
