import { expect, test } from 'vitest';
import { unwrap } from '../../fixtures/client.ts';
import { hostOnLan, openTable, WAR } from '../../fixtures/lan.ts';

test('what is told and what is stored are the same whoever played the card', async () => {
  const { admit, window, ask, campaign, store } = await openTable();
  const players = [await admit(0), await admit(null), window];
  await ask('pause.read');
  const tables = store.sql("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const seen = new Set();
  for (const player of players) {
    unwrap(await player.call('table.pause', { campaign, paused: true }));
    const rows = tables.map((name) => store.sql(`SELECT * FROM ${name}`).all());
    seen.add(JSON.stringify([window.last('company'), window.last('pause'), rows]));
    expect(player.last('company').paused).toBe(true);
    unwrap(await players[0].call('table.pause', { campaign, paused: false }));
  }
  expect([seen.size, window.last('company').paused]).toEqual([1, false]);
});

test('the card reaches the host on Home and in another campaign, and goes from there to the devices', async () => {
  const { admit, arrive, window, ask } = await openTable();
  const [phone, stranger] = [await admit(1), await arrive()];
  for (const screen of [window, phone, stranger]) await screen.call('pause.read');
  await ask('table.close');
  unwrap(await phone.call('table.pause', { paused: true }));
  expect(window.last('pause')).toMatchObject({ paused: true, tables: [{ title: 'Salt' }] });
  await ask('table.pause', { paused: false });

  const { id: campaign } = await ask('campaigns.create', { ...WAR, title: 'Private' });
  await ask('table.open', { campaign });
  await ask('table.pause', { campaign, paused: true });
  await Promise.all([phone.call('ping'), stranger.call('ping')]);
  expect(window.last('pause').tables.map(({ title }) => title)).toEqual(['Private', 'Salt']);
  expect(phone.last('pause')).toMatchObject({ paused: true, tables: [{ title: 'Salt' }] });
  expect(stranger.heard('pause')).toEqual([]);
  expect(unwrap(await stranger.call('pause.read'))).toEqual({ paused: false, tables: [] });
});

test('neither closing the table nor a restart lifts the card, or brings it back', async () => {
  const table = await openTable();
  await table.ask('table.pause', { paused: true });
  await table.ask('invite.close');
  await table.host.close();
  const again = await hostOnLan(table);
  expect((await again.ask('pause.read')).paused).toBe(true);
  await again.ask('table.pause', { paused: false });
  expect((await (await hostOnLan(table)).ask('pause.read')).paused).toBe(false);
});

test('the card is played when nothing can be saved', async () => {
  const { admit, window, store } = await openTable();
  const phone = await admit(1);
  store.db.pragma('query_only = true');
  unwrap(await phone.call('table.pause', { paused: true }));
  expect(window.last('company').paused).toBe(true);
  store.db.pragma('query_only = false');
});
