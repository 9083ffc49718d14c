import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { createHost } from '../../../electron/host/host.ts';
import { newKey } from '../../../electron/server/guard.ts';
import { startServer } from '../../../electron/server/server.ts';
import { openStore } from '../../../electron/store/store.ts';
import { MAX_MESSAGE_BYTES } from '../../../shared/protocol/calls.ts';
import { emptyFolder } from '../../fixtures/home.ts';

const key = newKey();

async function serve() {
  const folder = emptyFolder();
  const renderer = join(folder, 'renderer');
  mkdirSync(join(renderer, 'assets'), { recursive: true });
  writeFileSync(join(renderer, 'index.html'), 'the page');
  writeFileSync(join(renderer, 'assets', 'app.js'), 'the script');
  writeFileSync(join(folder, 'outside.js'), 'not for browsers');
  const store = openStore(join(folder, 'data')).value;
  const server = (await startServer(createHost(store), { renderer, key, port: 0 })).value;
  onTestFinished(() => server.close().then(store.close));
  const { port, origin } = new URL(server.address);

  async function get(path, options = {}) {
    const [response] = await once(request({ host: '127.0.0.1', port, path, ...options }).end(), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  async function connect(path = `/socket?key=${key}`, headers = { origin }) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers });
    await once(socket, 'open');
    return socket;
  }
  return { address: server.address, port, get, connect };
}

async function ask(socket, message) {
  socket.send(message);
  return JSON.parse((await once(socket, 'message'))[0]);
}

const LIST = JSON.stringify({ ref: 1, call: 'campaigns.list', params: {} });

test('the address holds the key, and gives the page under a strict policy', async () => {
  const { address, port, get } = await serve();
  expect(address).toBe(`http://127.0.0.1:${port}/?key=${key}`);
  const page = await get(`/?key=${key}`);
  expect(page).toMatchObject({ status: 200, body: 'the page' });
  expect(page.headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
  expect(await get('/assets/app.js')).toMatchObject({ status: 200, body: 'the script' });
  expect((await get(`/?key=${key}`, { headers: { host: `localhost:${port}` } })).status).toBe(200);
});

test.each([
  ['no key', '', {}, 'key'],
  ['a wrong key', `?key=${newKey()}`, {}, 'key'],
  ['part of the key', `?key=${key.slice(0, -1)}`, {}, 'key'],
  ['another host name', `?key=${key}`, { host: 'elsewhere.test' }, 'host name'],
  ['another origin', `?key=${key}`, { origin: 'http://elsewhere.test' }, 'other sites'],
  ['another port as its origin', `?key=${key}`, { origin: 'http://127.0.0.1:1' }, 'other sites'],
  ['a null origin', `?key=${key}`, { origin: 'null' }, 'other sites'],
])('a request with %s gets neither page nor socket', async (_name, query, headers, cause) => {
  const { get, connect } = await serve();
  expect(await get(`/${query}`, { headers })).toMatchObject({ status: 403, body: expect.stringContaining(cause) });
  await expect(connect(`/socket${query}`, headers)).rejects.toThrow('403');
});

test('nothing outside the bundle is served, and odd requests are answered', async () => {
  const { get, connect } = await serve();
  const paths = [
    '/../outside.js',
    '/assets/..%2f..%2foutside.js',
    '/assets/..\\..\\outside.js',
    '/%',
    '//',
    '/a%00.js',
  ];
  for (const path of paths) expect((await get(`${path}?key=${key}`)).status, path).toBe(404);
  expect((await get('*', { method: 'OPTIONS' })).status).toBe(403);
  expect((await get(`/?key=${key}`, { method: 'POST' })).status).toBe(405);
  await expect(connect('/assets/app.js')).rejects.toThrow('404');
});

test('a socket carries calls, and outlives a malformed one', async () => {
  const socket = await (await serve()).connect();
  expect((await ask(socket, Uint8Array.of(255, 0))).result.reason).toContain('not JSON');
  expect(await ask(socket, LIST)).toEqual({ ref: 1, result: { ok: true, value: [] } });
});

test('a message past the limit closes its own socket and no other', async () => {
  const { connect } = await serve();
  const [greedy, other] = [await connect(), await connect()];
  greedy.send(Buffer.alloc(MAX_MESSAGE_BYTES + 1));
  expect((await once(greedy, 'close'))[0]).toBe(1009);
  expect((await ask(other, LIST)).result.ok).toBe(true);
});
