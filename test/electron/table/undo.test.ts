import { expect, test } from 'vitest';
import { randomTurn } from '../../../electron/games/chronicles/random-player.ts';
import { chanceFrom } from '../../../electron/table/chance.ts';
import type { View } from '../../../shared/games/chronicles/view.ts';
import { newId } from '../../../shared/id.ts';
import { connect, reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';

const SWAP = { type: 'swap-card' };

function startWar() {
  const { host, store, restarted } = startHost();
  const setup = { players: ['Ada', 'Bram', 'Cleo'], artist: 0 };
  const { id: campaign } = unwrap(connect(host).call('campaigns.create', { title: 'Salt', game: 'chronicles', setup }));
  store.sql("UPDATE campaigns SET seed = 'fixed'").run();
  const { call } = sitAt(host, campaign);
  const { chance } = chanceFrom('players', 0);
  const table = () => unwrap(call('campaigns.view', { campaign }));
  const view = () => table().view as View;
  const now = () => ({ campaign, id: newId(), step: table().step });
  const play = (seat, command, more = {}) => call('table.play', { ...now(), seat, command, ...more });
  return {
    table,
    view,
    play,
    undo: () => unwrap(call('table.undo', { ...now(), agreed: true, keepAsides: true })),
    redo: () => call('table.redo', now()),
    reopened: () => sitAt(restarted(), campaign).open().table,
    playTo(stage: string) {
      while (view().stage !== stage) unwrap(play(null, null, randomTurn(view(), [null, 0, 1, 2], chance, false)));
    },
  };
}

const votesOf = ({ seats }: View) => seats.map(({ votes }) => votes);

test('the moves of one tap are taken, refused and undone whole', () => {
  const { play, playTo, undo, view } = startWar();
  playTo('swap');
  expect(play(0, SWAP, { further: [{ seat: 1, command: { type: 'accept' } }] }).ok).toBe(false);
  expect(votesOf(view())).toEqual([3, 3, 3]);
  unwrap(play(0, SWAP, { further: [{ seat: 1, command: SWAP }] }));
  expect(votesOf(view())).toEqual([2, 2, 3]);
  undo();
  expect(votesOf(view())).toEqual([3, 3, 3]);
});

test('notes and corrections outlive an undo, each on its own line, and redo brings all back', () => {
  const { play, playTo, undo, redo, view, table, reopened } = startWar();
  const retell = (line, text) => unwrap(play(null, { type: 'correct', correction: { of: 'narration', line, text } }));
  const narrations = () => view().chronicle.flatMap(({ narration }) => narration || []);
  playTo('swap');
  const earlier = narrations();
  unwrap(play(0, SWAP));
  retell(view().chronicle.at(-1).id, 'Of the swap.');
  unwrap(play(null, { type: 'note', narration: 'A hern.' }));
  const note = view().chronicle.at(-1).id;
  unwrap(play(null, { type: 'note', narration: 'Rain.' }));
  retell(note, 'A heron.');
  unwrap(play(null, { type: 'correct', correction: { of: 'player', seat: 2, text: 'Clio' } }));
  const before = view();

  undo();
  expect([votesOf(view()), view().seats[2].name]).toEqual([[3, 3, 3], 'Clio']);
  expect(narrations()).toEqual([...earlier, 'A heron.', 'Rain.']);
  undo();
  expect([view().stage, narrations().slice(-2)]).toEqual(['purpose', ['A heron.', 'Rain.']]);
  expect(table().redo.steps).toHaveLength(2);

  unwrap(redo());
  unwrap(redo());
  expect(view()).toEqual(before);
  expect(reasonOf(redo())).toMatch(/nothing to redo/);
  undo();
  unwrap(play(1, SWAP));
  expect(table().redo).toBeNull();
  expect(reopened()).toEqual(table());
});

test('acts made at once both go through unless they conflict', () => {
  const { play, playTo, undo, view, table } = startWar();
  playTo('swap');
  const { step } = table();
  unwrap(play(null, { type: 'note', narration: 'Rain.' }));
  unwrap(play(0, SWAP, { step }));
  unwrap(play(1, SWAP, { step }));
  expect(votesOf(view())).toEqual([2, 2, 3]);
  expect(reasonOf(play(0, SWAP, { step }))).toMatch(/moved on/);
  expect(reasonOf(play(null, { type: 'deal' }, { step }))).toMatch(/moved on/);
  undo();
  expect(reasonOf(play(2, SWAP, { step }))).toMatch(/moved on/);
});

test('a ballot that was held up does not count in the next scene', () => {
  const { play, playTo, view, table } = startWar();
  playTo('ballot');
  const { step } = table();
  playTo('purpose');
  playTo('ballot');
  const [nominee] = view().seats[0].may.nominate.nominees;
  expect(reasonOf(play(0, { type: 'nominate', nominee }, { step }))).toMatch(/moved on/);
  unwrap(play(0, { type: 'nominate', nominee }));
});
