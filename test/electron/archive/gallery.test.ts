import { expect, test } from 'vitest';
import { PAGE_SIZE } from '../../../shared/protocol/archive.ts';
import { lettered, newBlank, pageOf, titlesIn } from '../../fixtures/archive.ts';
import { connect, reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { playedWar } from '../../fixtures/played-war.ts';
import { dash } from '../../fixtures/strokes.ts';

test('the gallery sorts and filters, and shows no practice', () => {
  const home = startHost();
  const { host, store } = home;
  const first = newBlank(host, 'zinc');
  playedWar(home, { title: 'Salt' });
  newBlank(host, 'Élan');
  newBlank(host, 'Practice', true);
  store.sql("UPDATE campaigns SET updated_at = '2000-01-01T00:00:00.000Z'").run();
  unwrap(first.draw({ op: 'add', mark: dash('a') }));

  expect(titlesIn(host)).toEqual(['zinc', 'Élan', 'Salt']);
  expect(titlesIn(host, { sort: 'newest' })).toEqual(['Élan', 'Salt', 'zinc']);
  expect(titlesIn(host, { sort: 'oldest' })).toEqual(['zinc', 'Salt', 'Élan']);
  expect(titlesIn(host, { sort: 'title' })).toEqual(['Élan', 'Salt', 'zinc']);
  expect(titlesIn(host, { sort: 'dead' })[0]).toBe('Salt');
  expect(titlesIn(host, { finished: false })).toEqual(['zinc', 'Élan']);
  expect(titlesIn(host, { search: 'practice' })).toEqual([]);

  const { cards, victors, kept } = pageOf(host, { finished: true });
  expect([cards.length, kept, victors]).toEqual([1, 3, [cards[0].victor]]);
  expect(titlesIn(host, { victor: victors[0] })).toEqual(['Salt']);
  expect(titlesIn(host, { victor: 'Nobody' })).toEqual([]);
});

test('the pages hold each campaign once, and one past the end is the last', () => {
  const { host } = startHost();
  const titles = Array.from({ length: PAGE_SIZE + 2 }, (_, index) => `War ${index}`);
  for (const title of titles) newBlank(host, title);
  expect([0, 1].flatMap((page) => titlesIn(host, { sort: 'oldest', page }))).toEqual(titles);
  expect(pageOf(host, { page: 9 })).toMatchObject({ page: 1, found: titles.length, cards: { length: 2 } });
});

test('a duplicate has the same mural and log, and goes its own way', () => {
  const { host } = startHost();
  const original = sitAt(host);
  unwrap(original.call('campaigns.rename', { campaign: original.campaign, title: '🐉'.repeat(60) }));
  unwrap(original.play({ type: 'say', words: 'once' }));
  unwrap(original.draw({ op: 'add', mark: dash('a') }));
  const before = original.open();

  const { id, title } = unwrap(original.call('archive.duplicate', { campaign: original.campaign }));
  const copy = sitAt(host, id);
  expect(title).toBe(`${'🐉'.repeat(56)} (copy)`);
  expect(copy.open()).toEqual({ mural: before.mural, table: { ...before.table, id, title } });
  unwrap(copy.undo());
  unwrap(copy.draw({ op: 'remove', id: 'a' }));
  expect(original.open()).toEqual(before);
  expect(titlesIn(host, { search: 'copy' })).toEqual([title]);
});

test('the bin restores, and emptying it leaves nothing of what it held', () => {
  const { host, store } = startHost();
  const client = newBlank(host);
  const { campaign } = client;
  unwrap(client.draw({ op: 'add', mark: dash('a') }));
  newBlank(host, 'Kept');
  const bin = (binned) => unwrap(client.call('archive.bin', { campaign, binned }));

  bin(true);
  expect(client.notices()).toContainEqual({ type: 'archive' });
  expect([titlesIn(host), titlesIn(host, { binned: true, search: 'salt' })]).toEqual([['Kept'], ['Salt']]);
  expect(unwrap(client.call('campaigns.list', {}))).toHaveLength(1);
  bin(false);
  expect(pageOf(host)).toMatchObject({ kept: 2, binned: 0 });

  bin(true);
  unwrap(client.call('archive.emptyBin', {}));
  expect(pageOf(host)).toMatchObject({ kept: 1, binned: 0 });
  expect(reasonOf(client.call('table.open', { campaign }))).toMatch(/no campaign/);
  expect(reasonOf(client.call('archive.bin', { campaign, binned: false }))).toMatch(/no campaign/);
  const counts = ['marks', 'gestures', "search('salt')"].map((from) =>
    store.sql(`SELECT count(*) FROM ${from}`).pluck().get(),
  );
  expect(counts).toEqual([0, 0, 0]);
});

test('a thumbnail is kept until the mural changes', () => {
  const { host } = startHost();
  const client = newBlank(host);
  const { campaign } = client;
  const thumbnail = () => unwrap(connect(host).call('archive.thumbnail', { campaign }));
  expect(thumbnail()).toBeNull();
  unwrap(client.call('archive.keepThumbnail', { campaign, sequence: 0, image: 'AAEC' }));
  expect(thumbnail()).toEqual({ image: 'AAEC', isCurrent: true });

  unwrap(client.draw({ op: 'add', mark: dash('a') }));
  expect(thumbnail()).toEqual({ image: 'AAEC', isCurrent: false });
  const drawn = client.open().mural;
  unwrap(client.draw(...lettered('t', 'Erased'), { op: 'remove', id: 't' }));
  const { sequence, mural } = unwrap(client.call('archive.toPaint', { campaign }));
  expect([sequence, JSON.parse(mural)]).toEqual([2, drawn]);
});
