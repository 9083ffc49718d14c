import { expect, test } from 'vitest';
import { GAMES } from '../../../electron/games/registry.ts';
import { create } from '../../../electron/table/play.ts';
import { connect, reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

const BLANK = { title: 'Salt', game: 'blank', setup: null };

test('a practice campaign plays, is never listed, and is gone at the next start', () => {
  const { host, store, folder } = startHost();
  const client = connect(host);
  const kept = unwrap(client.call('campaigns.create', BLANK));
  const { id } = unwrap(client.call('campaigns.create', { ...BLANK, practice: true }));
  unwrap(sitAt(host, id).draw({ op: 'add', mark: dash('a') }));
  expect(unwrap(client.call('campaigns.list', {}))).toEqual([kept]);

  store.close();
  const next = startHost(folder);
  expect(reasonOf(connect(next.host).call('table.open', { campaign: id }))).toMatch(/no campaign/);
  expect(next.store.sql('SELECT count(*) FROM marks').pluck().get()).toBe(0);
  expect(unwrap(connect(next.host).call('campaigns.list', {}))).toEqual([kept]);
});

test('the host may choose an id, once', () => {
  const services = { store: startHost().store, games: GAMES };
  expect(unwrap(create(services, BLANK, 'sample')).id).toBe('sample');
  expect(create(services, BLANK, 'sample').ok).toBe(false);
});
