import { once } from 'node:events';
import { createServer } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { openGatewayLater } from '../../../electron/guests/gateway.ts';
import { createLan } from '../../../electron/server/guest-server.ts';
import { HUNG_UP } from '../../../shared/protocol/guests.ts';
import { reasonOf, unwrap } from '../../fixtures/client.ts';
import { dial, hostOnLan, invite, openTable, WAR } from '../../fixtures/lan.ts';
import { dash } from '../../fixtures/strokes.ts';

async function occupy(port) {
  const server = createServer().listen(Number(port), '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return server;
}

test('a device knocks, is seated, and gives way when another takes its seat', async () => {
  const { knock, admit, ask, window, campaign, port } = await openTable();
  const phone = await knock(1);
  expect(phone.last('standing').is).toBe('knocking');
  expect(window.last('invite').open).toEqual({
    campaign,
    game: 'chronicles',
    title: 'Salt',
    seats: ['Ada', 'Bram', 'Cleo'],
    network: '127.0.0.1',
    url: `http://table.test:${port}/`,
    drawers: 'all',
    devices: [{ id: phone.id, name: 'A phone', seat: 1, admitted: false, connected: true }],
  });
  await ask('invite.seat', { device: phone.id, seat: 2 });
  await phone.call('ping');
  expect(phone.last('standing')).toEqual({ is: 'admitted', campaign, seat: 2, mayDraw: true });
  const spare = await admit(2);
  await phone.call('ping');
  expect(phone.last('standing').seat).toBeNull();
  expect(spare.last('company')).toMatchObject({ devices: [{ seat: 2, connected: true }], screens: 2 });
  spare.socket.close();
  await expect.poll(() => window.last('company')).toMatchObject({ devices: [{ connected: false }], screens: 1 });
});

test('a trail goes to the other screens, is never stored, and lifts when its connection drops', async () => {
  const { admit, window, campaign, store } = await openTable();
  const [pen, other] = [await admit(0), await admit(1)];
  const trail = { from: 0, strokes: [dash('wet')] };
  unwrap(await pen.call('mural.trail', { campaign, trail }));
  pen.socket.terminate();
  await expect.poll(() => other.heard('trail').map((notice) => notice.trail)).toEqual([trail, null]);
  expect(window.heard('trail')).toEqual(other.heard('trail'));
  expect(pen.heard('trail')).toEqual([]);
  expect(store.sql("SELECT 1 FROM marks WHERE id = 'wet'").get()).toBeUndefined();
});

test('a device takes back its request, writing nothing, or gives up its seat', async () => {
  const { knock, admit, ask, store } = await openTable();
  const [seated, waiting] = [await admit(0), await knock(1)];
  expect(waiting.last('standing')).toMatchObject({ is: 'knocking', asksFor: 1 });
  const changes = () => store.sql('SELECT total_changes()').pluck().get();
  const before = changes();
  unwrap(await waiting.call('guest.leave'));
  expect([waiting.last('standing').is, changes()]).toEqual(['stranger', before]);
  unwrap(await seated.call('guest.leave'));
  expect([seated.last('standing').is, (await ask('invite.read')).open.devices]).toEqual(['stranger', []]);
});

test('a removed device is a stranger at once, on every connection', async () => {
  const { admit, arrive, ask, gesture } = await openTable();
  const phone = await admit(1);
  const tab = await arrive(phone.token);
  await ask('invite.remove', { device: phone.id });
  await ask('mural.draw', gesture());
  for (const device of [phone, tab]) {
    expect(reasonOf(await device.draw())).toMatch(/not let this device in/);
    expect([device.last('standing').is, device.heard('mural')]).toEqual(['stranger', []]);
  }
  expect((await arrive(phone.token)).standing.is).toBe('stranger');
});

test('closing the table hangs up, stops listening and revokes every token', async () => {
  const table = await openTable();
  const phone = await table.admit(1);
  await table.ask('invite.close');
  expect(await phone.closed).toEqual({ code: HUNG_UP, reason: 'The table is closed.' });
  await expect(dial(table.port)).rejects.toThrow('ECONNREFUSED');
  expect(table.window.last('invite').open).toBeNull();
  expect((await (await hostOnLan(table)).ask('invite.read')).open).toBeNull();
  expect((await (await invite(table, table.campaign)).arrive(phone.token)).standing.is).toBe('stranger');
});

test('opening the same campaign again keeps the devices, and opening another does not', async () => {
  const table = await openTable();
  const phone = await table.admit(1);
  await invite(table, table.campaign);
  unwrap(await phone.draw());
  const next = await invite(table, { ...WAR, title: 'Ash' });
  expect([next.port, (await phone.draw()).ok]).toEqual([table.port, false]);
  expect(phone.last('standing')).toMatchObject({ is: 'stranger', title: 'Ash' });
});

test('deleting the open campaign closes the table', async () => {
  const { admit, ask, campaign } = await openTable();
  const phone = await admit(1);
  await ask('archive.bin', { campaign, binned: true });
  await ask('archive.emptyBin');
  expect((await phone.closed).reason).toBe('The table is closed.');
});

test('after a restart the table is open at the same address, and a gesture sent again counts once', async () => {
  const table = await openTable();
  await table.ask('invite.drawers', { drawers: 'artist' });
  const tablet = await table.admit(0);
  unwrap(await tablet.draw('once'));
  const { open } = await table.ask('invite.read');
  await table.host.close();

  const { ask, store } = await hostOnLan(table);
  const back = await table.arrive(tablet.token);
  expect(back.standing).toMatchObject({ is: 'admitted', seat: 0 });
  expect((await ask('invite.read')).open).toEqual(open);
  unwrap(await back.draw('once'));
  expect(store.sql("SELECT count(*) FROM gestures WHERE command_id = 'once'").pluck().get()).toBe(1);
  expect(store.db.serialize().includes(tablet.token)).toBe(false);
});

test('a port or a network that has gone is named, and devices resume when it is back', async () => {
  const table = await openTable();
  const { token } = await table.admit(1);
  await table.host.close();

  const elsewhere = await hostOnLan({ ...table, env: { SERIPHIN_LAN: '127.0.0.2' } });
  expect(await elsewhere.ask('invite.read')).toMatchObject({
    open: null,
    trouble: expect.stringContaining('no longer on a network as 127.0.0.1'),
  });
  await elsewhere.host.close();

  const squatter = await occupy(table.port);
  const { ask, window } = await hostOnLan(table);
  expect((await ask('invite.read')).trouble).toContain(`Port ${table.port} cannot be used`);
  squatter.close();
  await expect.poll(() => window.last('invite')?.open, { timeout: 20_000 }).toBeTruthy();
  expect(window.last('invite').trouble).toBeUndefined();
  expect((await table.arrive(token)).standing.seat).toBe(1);
});

test('a network that goes while the table is open is named', async () => {
  const { host, ask } = await openTable();
  host.gateway.lan.networks = () => [];
  expect((await ask('invite.read')).trouble).toContain('no longer on a network as 127.0.0.1');
});

test('the usual port is taken if it is free, and another if not', async () => {
  const squatter = await occupy(0);
  const usual = String(squatter.address().port);
  const hosting = await hostOnLan({ env: { SERIPHIN_LAN_PORT: usual } });
  expect((await invite(hosting)).port).not.toBe(usual);
  await hosting.ask('invite.close');
  squatter.close();
  expect((await invite(hosting)).port).toBe(usual);
});

test('only a network on offer is bound', async () => {
  const { ask, window } = await hostOnLan();
  const { id: campaign } = await ask('campaigns.create', WAR);
  expect(reasonOf(await window.call('invite.open', { campaign, network: '127.0.0.2' }))).toMatch(/not on a network/);
  expect(reasonOf(await window.call('invite.open', { campaign: 'lost' }))).toMatch(/no campaign/);
  expect(await ask('invite.read')).toEqual({ networks: [{ name: 'table.test', address: '127.0.0.1' }], open: null });
});

test('with no campaign named, devices wait for the first that the host opens', async () => {
  const { host, ask, window } = await hostOnLan();
  const { port } = unwrap(await openGatewayLater(host.gateway));
  expect((await (await dial(port)).closed).reason).toMatch(/not opened a campaign yet/);
  const { id: campaign } = await ask('campaigns.create', WAR);
  await ask('table.open', { campaign });
  await expect.poll(() => window.last('invite')?.open).toMatchObject({ campaign, url: `http://table.test:${port}/` });
});

test('lines and veils reach the devices and the campaign file, but no post; no device reaches the file', async () => {
  const { admit, ask, campaign, store, gesture } = await openTable();
  const phone = await admit(1);
  const bounds = { lines: ['Harm to children'], veils: ['Torture'] };
  await ask('table.bounds', { campaign, bounds });
  unwrap(await phone.draw());
  expect(phone.last('company').bounds).toEqual(bounds);
  expect(JSON.stringify(await ask('share.kit', { campaign }))).not.toContain('Torture');

  const there = await hostOnLan();
  async function carry() {
    await ask('files.export', { campaign });
    const { bytes } = await ask('files.download');
    await there.ask('files.upload', { name: 'salt', part: 0, bytes });
    await there.ask('files.import', { name: 'salt', asCopy: false });
    await there.ask('table.open', { campaign });
    return gunzipSync(Buffer.from(bytes, 'base64')).toString();
  }
  const file = await carry();
  expect(there.window.last('company').bounds).toEqual(bounds);
  const [{ hash }] = JSON.parse(store.sql('SELECT body FROM invitation').pluck().get()).admitted;
  for (const secret of [phone.token, hash, 'A phone']) expect(file).not.toContain(secret);

  await there.ask('table.bounds', { campaign, bounds: { lines: ['Plague'], veils: [] } });
  await ask('mural.draw', gesture());
  await carry();
  expect(there.window.last('company').bounds).toEqual({ ...bounds, lines: ['Plague', 'Harm to children'] });
});

test('private networks are offered, with a home’s first', () => {
  const at = (address, more = {}) => [{ address, family: 'IPv4', internal: false, ...more }];
  const lan = createLan('', {}, () => ({
    lo: at('127.0.0.1', { internal: true }),
    docker0: at('172.17.0.1'),
    tailscale0: at('100.101.102.103'),
    eth0: at('203.0.113.9'),
    eth1: at('10.0.0.4'),
    wlan0: [...at('fe80::1', { family: 'IPv6' }), ...at('192.168.1.20')],
  }));
  expect(
    unwrap(lan)
      .networks()
      .map(({ name }) => name),
  ).toEqual(['wlan0', 'eth1', 'docker0', 'tailscale0']);
});

test.each([
  { SERIPHIN_LAN: 'table.test' },
  { SERIPHIN_LAN: '0.0.0.0' },
  { SERIPHIN_LAN: 'a b=127.0.0.1' },
  { SERIPHIN_LAN: '127.0.0.1,' },
  { SERIPHIN_LAN_PORT: '70000' },
])('%j is refused by name', (env) => {
  expect(reasonOf(createLan('', env, () => ({})))).toContain(`${Object.keys(env)[0]} takes`);
});
