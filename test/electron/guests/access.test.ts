import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { randomTurn } from '../../../electron/games/chronicles/random-player.ts';
import { LIMITS } from '../../../electron/guests/limits.ts';
import { chanceFrom } from '../../../electron/table/chance.ts';
import { newId } from '../../../shared/id.ts';
import { calls } from '../../../shared/protocol/calls.ts';
import { reasonOf, unwrap } from '../../fixtures/client.ts';
import { dial, holdTime, openTable, WAR } from '../../fixtures/lan.ts';
import { dash } from '../../fixtures/strokes.ts';

const note = { type: 'note', narration: 'It rained.' };
const trail = { from: 0, strokes: [dash('wet')] };

/** Sound parameters for each call that some guest may make. */
function guestCalls({ campaign, gesture }) {
  return {
    ping: {},
    'guest.knock': { name: 'Eve', seat: null },
    'table.open': { campaign },
    'table.marks': {},
    'table.play': { campaign, id: newId(), step: 0, seat: 1, command: note },
    'table.peek': { campaign, seat: 1 },
    'table.pause': { campaign, paused: true },
    'pause.read': {},
    'table.close': {},
    'mural.draw': gesture(),
    'mural.trail': { campaign, trail },
    'library.symbols': {},
    'library.symbol': { symbol: 'city' },
    'library.search': { query: 'axe' },
    'library.letter': { text: 'Salt', face: 'title', align: 'left' },
    'guest.leave': {},
    'guest.hello': { token: null },
  };
}

const OUTSIDE = ['ping', 'guest.knock', 'guest.leave', 'guest.hello', 'pause.read'];

test.each([
  ['stranger', (table) => table.arrive(), (name) => OUTSIDE.includes(name)],
  ['device that knocks', (table) => table.knock(1), (name) => OUTSIDE.includes(name)],
  ['watcher', (table) => table.admit(null), (name) => !['guest.knock', 'table.play', 'table.peek'].includes(name)],
  ['seated guest', (table) => table.admit(1), (name) => name !== 'guest.knock'],
])('a %s may make its own calls and no other', async (_, join, may) => {
  holdTime();
  const table = await openTable();
  const device = await join(table);
  const open = guestCalls(table);
  for (const name of Object.keys(calls).filter((name) => !(name in open))) {
    vi.advanceTimersByTime(500);
    expect([name, reasonOf(await device.call(name, open['table.open']))]).toEqual([name, 'Only the host can do that.']);
  }
  for (const [name, params] of Object.entries(open)) {
    expect([name, (await device.call(name, params)).ok]).toEqual([name, may(name)]);
  }
});

test('a guest reaches no other campaign, and hears nothing of one or of the archive', async () => {
  const table = await openTable();
  const [guest, stranger] = [await table.admit(1), await table.arrive()];
  const { id: campaign } = await table.ask('campaigns.create', { ...WAR, title: 'Private' });
  for (const [name, params] of Object.entries(guestCalls(table)).filter(([, params]) => 'campaign' in params)) {
    expect(reasonOf(await guest.call(name, { ...params, campaign }))).toBe('That campaign is not open.');
  }
  await table.ask('mural.draw', { ...table.gesture(), campaign });
  await table.ask('archive.duplicate', { campaign });
  await table.ask('library.rename', { symbol: 'war:10', name: 'Ten' });
  await table.ask('mural.draw', table.gesture('public'));
  await Promise.all([guest.call('ping'), stranger.call('ping')]);

  const kinds = ({ frames }) => [...new Set(frames.flatMap((frame) => JSON.parse(frame).notice?.type ?? []))];
  expect(kinds(guest)).toEqual(['standing', 'company', 'library', 'mural']);
  expect(guest.heard('mural')).toMatchObject([{ changes: [{ mark: { id: 'public' } }] }]);
  expect(kinds(stranger)).toEqual([]);
  expect(stranger.standing).toEqual({
    is: 'stranger',
    title: 'Salt',
    seats: WAR.setup.players.map((name) => ({ name, taken: name === 'Bram' })),
  });
});

test('a guest plays as its own seat whatever it claims, and never for the table', async () => {
  const { campaign, admit, store, ask } = await openTable();
  const guest = await admit(1);
  const play = (seat, command, step) => guest.call('table.play', { campaign, id: newId(), step, seat, command });
  unwrap(await play(0, note, 0));
  unwrap(await play(null, note, 1));
  expect(store.sql('SELECT seat FROM steps').pluck().all()).toEqual([1, 1]);
  const { view } = (await ask('table.open', { campaign })).table;
  const { seat, command } = randomTurn(view, [null, 0, 2], chanceFrom('players', 0).chance);
  expect(reasonOf(await play(seat, command, 2))).toMatch(/^That is for /);
  expect(reasonOf(await play(null, { type: 'set-votes', seat: 1, votes: 9 }, 2))).toMatch(/for the whole table/);
});

test('a seat’s secrets are its device’s alone until the host takes the seat back', async () => {
  const { campaign, admit, window, ask } = await openTable();
  const guest = await admit(1);
  const peeks = (who) => Promise.all([0, 1].map(async (seat) => (await who.call('table.peek', { campaign, seat })).ok));
  expect([await peeks(window), await peeks(guest)]).toEqual([
    [true, false],
    [false, true],
  ]);
  await ask('invite.seat', { device: guest.id, seat: null });
  expect([await peeks(window), await peeks(guest)]).toEqual([
    [true, true],
    [false, false],
  ]);
});

const box = { minX: 0, minY: 0, maxX: 1, maxY: 1 };
const art = { op: 'art', art: { id: 'photo', box, shapes: [], photo: 'data:image/png;base64,AAAA' } };
function add(id) {
  const { brush: _brush, samples: _samples, ...common } = dash(id);
  return { op: 'add', mark: { ...common, kind: 'picture', art: 'photo' } };
}

test('a photo that the host took off the mural is sent to no guest until it is put back', async () => {
  const { campaign, admit, ask } = await openTable();
  const draw = (...changes) => ask('mural.draw', { campaign, id: newId(), changes });
  await draw(art, add('wrong'));
  await draw({ op: 'remove', id: 'wrong' });
  const guest = await admit(null);
  expect(guest.frames.join()).not.toContain(art.art.photo);
  await draw(add('wrong'));
  expect(unwrap(await guest.call('table.open', { campaign })).mural.art).toContainEqual(art.art);
});

test('a guest draws under a name of its own, and neither adds nor removes a photo', async () => {
  const { campaign, admit, ask, store } = await openTable();
  const [one, other] = [await admit(0), await admit(null)];
  unwrap(await one.draw());
  unwrap(await other.draw());
  const authors = store.sql("SELECT author FROM gestures WHERE author <> 'rules'").pluck().all();
  expect(authors).toEqual([`device:${one.id}`, `device:${other.id}`]);

  await ask('mural.draw', { campaign, id: 'hosts', changes: [art, add('first')] });
  for (const change of [art, add('second'), { op: 'remove', id: 'first' }]) {
    expect(reasonOf(await one.call('mural.draw', { campaign, id: newId(), changes: [change] }))).toMatch(/photo/);
  }
});

test('the host gives the pen to the artist or to all, and lets a stroke under way be finished', async () => {
  const { campaign, admit, ask } = await openTable();
  const [artist, idle, busy] = [await admit(0), await admit(1), await admit(null)];
  unwrap(await busy.call('mural.trail', { campaign, trail }));
  await ask('invite.drawers', { drawers: 'artist' });
  expect([(await artist.draw()).ok, (await idle.draw()).ok, (await busy.draw()).ok]).toEqual([true, false, true]);
  expect(reasonOf(await idle.call('mural.trail', { campaign, trail }))).toMatch(/pen/);
  expect([artist, idle, busy].map((device) => device.last('standing').mayDraw)).toEqual([true, false, false]);
  expect((await (await admit(2)).draw()).ok).toBe(false);
  await ask('invite.drawers', { drawers: 'all' });
  unwrap(await idle.draw());
});

test('the pen moves with the Scribe, whose outbox is still taken however long it was away', async () => {
  holdTime();
  const { campaign, admit, arrive, ask, window } = await openTable();
  await ask('invite.drawers', { drawers: 'scribe' });
  const [first, second] = [await admit(0), await admit(1)];
  expect([(await first.draw()).ok, (await second.draw()).ok]).toEqual([true, false]);
  first.socket.terminate();
  await expect.poll(() => window.last('invite').open.devices[0].connected).toBe(false);

  const { chance } = chanceFrom('players', 0);
  let { table } = await ask('table.open', { campaign });
  for (; table.view.scene?.scribe !== 1; table = window.last('table')) {
    const turn = randomTurn(table.view, [null, 0, 1, 2], chance);
    await ask('table.play', { campaign, id: newId(), step: table.step, ...turn });
  }
  unwrap(await second.draw());
  expect(second.last('standing').mayDraw).toBe(true);

  const wait = async (device) => {
    for (let waited = 0; waited <= LIMITS.graceMs; waited += LIMITS.heartbeatMs) {
      vi.advanceTimersByTime(LIMITS.heartbeatMs);
      await device.call('ping');
    }
  };
  await wait(second);
  const back = await arrive(first.token);
  expect(back.standing.mayDraw).toBe(false);
  unwrap(await back.draw());
  await wait(back);
  expect(reasonOf(await back.draw())).toMatch(/pen/);
  expect(reasonOf(await (await arrive(first.token)).draw())).toMatch(/pen/);
});

test('a Blank SKIN has no seats, and its guests draw only when all may', async () => {
  const { admit, arrive, ask, window } = await openTable({ title: 'Hide', game: 'blank', setup: null });
  const stranger = await arrive();
  expect(stranger.standing.seats).toEqual([]);
  expect(reasonOf(await stranger.call('guest.knock', { name: 'Eve', seat: 0 }))).toMatch(/no such seat/);
  const guest = await admit(null);
  expect(reasonOf(await window.call('invite.seat', { device: guest.id, seat: 0 }))).toMatch(/no such seat/);
  unwrap(await guest.draw());
  for (const drawers of ['artist', 'scribe']) {
    await ask('invite.drawers', { drawers });
    expect((await guest.draw()).ok).toBe(false);
  }
});

test('the page needs no key, a key gives nothing, and other names and sites are refused', async () => {
  const { port } = await openTable();
  const host = `table.test:${port}`;
  async function get(headers) {
    const [response] = await once(request({ host: '127.0.0.1', port, headers }).end(), 'response');
    return {
      status: response.statusCode,
      policy: response.headers['content-security-policy'],
      body: await text(response),
    };
  }
  const page = await get({ host });
  expect(page).toMatchObject({ status: 200, body: 'the page' });
  expect(page.policy).toContain(`connect-src 'self' blob: data: ws://${host}`);
  for (const headers of [
    { host: `other.test:${port}`, origin: `http://other.test:${port}` },
    { host: 'table.test' },
    { host, origin: 'http://other.test' },
    { host, origin: 'null' },
  ]) {
    expect((await get(headers)).status).toBe(403);
    await expect(dial(port, { headers })).rejects.toThrow('403');
  }
  const keyed = await dial(port, { path: '/socket?key=0123456789abcdef' });
  expect(reasonOf(await keyed.call('campaigns.list'))).toBe('Only the host can do that.');
});
