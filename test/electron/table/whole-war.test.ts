import { expect, test } from 'vitest';
import { randomTurn } from '../../../electron/games/chronicles/random-player.ts';
import { listCampaigns } from '../../../electron/store/campaigns.ts';
import { chanceFrom } from '../../../electron/table/chance.ts';
import { loadTable } from '../../../electron/table/table.ts';
import type { View } from '../../../shared/games/chronicles/view.ts';
import { muralFrom } from '../../../shared/mural/mural.ts';
import { connect, sitAt, unwrap } from '../../fixtures/client.ts';
import { TEST_GAMES } from '../../fixtures/games.ts';
import { startHost } from '../../fixtures/home.ts';

test('a real war with slips and corrections keeps one mark for each proposal, and undoes to its start', () => {
  const { host, store, restarted } = startHost();
  const setup = { players: ['A', 'B', 'C'], artist: 0, drawnByHand: false };
  const { id } = unwrap(connect(host).call('campaigns.create', { title: 'Salt', game: 'chronicles', setup }));
  store.sql("UPDATE campaigns SET seed = 'fixed'").run();
  const client = sitAt(host, id);
  const start = client.open();
  const { chance } = chanceFrom('players', 0);

  let { table } = start;
  const hear = () => {
    for (const notice of client.notices()) if (notice.type === 'table') table = notice.table;
  };
  const undo = () =>
    unwrap(client.call('table.undo', { campaign: id, id: `u${table.step}`, step: table.step, agreed: true }));
  for (; !listCampaigns(store)[0]?.finished; hear()) {
    const turn = randomTurn(table.view as View, [null, 0, 1, 2], chance, chance(10) === 0);
    if (table.undo && chance(8) === 0) undo();
    else
      unwrap(
        client.call('table.play', {
          campaign: id,
          id: `p${table.step}`,
          step: table.step,
          seat: null,
          command: null,
          ...turn,
        }),
      );
  }

  const end = client.open();
  const reopened = sitAt(restarted(), id).open();
  expect([reopened.table, muralFrom(reopened.mural).marks]).toEqual([end.table, muralFrom(end.mural).marks]);
  const { proposals } = unwrap(loadTable(store, TEST_GAMES, id)).scenery;
  expect(end.mural.marks.map(({ tie }) => tie?.key).sort()).toEqual(proposals.map(({ key }) => key).sort());

  for (; table.undo; hear()) undo();
  // How much the app paints outlives an undo.
  unwrap(
    client.call('table.play', {
      campaign: id,
      id: 'all',
      step: table.step,
      seat: null,
      command: { type: 'set-painting', painting: 'everything' },
    }),
  );
  const looks = ({ marks }) =>
    Object.fromEntries(
      marks.map(({ tie, art, at, show }) => [tie.key, { art, at: at.map((n) => n.toFixed(2)), show }]),
    );
  const { mural } = client.open();
  expect([mural.sites, looks(mural)]).toEqual([[], looks(start.mural)]);
});
