import { describe, expect, test } from 'vitest';
import { listCampaigns } from '../../../electron/store/campaigns.ts';
import { readMural } from '../../../electron/store/murals.ts';
import type { Art } from '../../../shared/mural/art.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import { blankSnapshot, newLayer } from '../../../shared/mural/mural.ts';
import { connect, reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost, storeIn } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

const say = (words: string) => ({ type: 'say', words }) as const;
const art: Art = { id: 'dot', box: { minX: 0, minY: 0, maxX: 9, maxY: 9 }, shapes: [{ d: 'M0 0H9V9Z' }] };
const addStamp: Change = { op: 'add', mark: { ...dash('stamp'), kind: 'stamp', art: art.id } };

describe('requests', () => {
  test.each([
    ['{"ref": 3,', -1, /not JSON/],
    ['null', -1, /not valid/],
    ['{"ref": 3}', 3, /“Call” is needed/],
    ['{"ref": 3, "call": "toString", "params": {}}', 3, /no call named "toString"/],
    ['{"ref": 3, "call": "table.open", "params": {"campaign": 7}}', 3, /“Campaign” is not of a kind/],
    ['{"ref": 3, "call": "table.open", "params": {"campaign": "lost"}}', 3, /no campaign with the id "lost"/],
  ])('%s is refused in plain words', (text, ref, reason) => {
    const reply = connect(startHost().host).send(text);
    expect(reply.ref).toBe(ref);
    expect(reasonOf(reply.result)).toMatch(reason);
  });

  test.each([
    [{ title: ' ', game: 'dice', setup: {} }, /A title is needed/],
    [{ title: 'Salt', game: 'chess', setup: {} }, /no game called "chess"/],
    [{ title: 'Salt', game: 'dice', setup: { titled: 1 } }, /set-up is not valid: “Titled”/],
  ])('%j makes no campaign', (params, reason) => {
    const { host, store } = startHost();
    expect(reasonOf(connect(host).call('campaigns.create', params))).toMatch(reason);
    expect(listCampaigns(store)).toEqual([]);
  });

  test('a Blank SKIN is an empty mural with no rules, and its title stays text', () => {
    const { host } = startHost();
    const client = connect(host);
    const card = unwrap(client.call('campaigns.create', { title: "'); -- 🔥", game: 'blank', setup: null }));
    expect(unwrap(client.call('campaigns.list', {}))).toEqual([card]);
    const table = sitAt(host, card.id);
    expect(table.open()).toMatchObject({ table: { title: "'); -- 🔥", undo: null }, mural: blankSnapshot() });
    expect(reasonOf(table.play({ type: 'roll' }))).toMatch(/no rules/);
  });

  test('settings are remembered', () => {
    const { host, restarted } = startHost();
    expect(unwrap(connect(host).call('settings.read', { key: 'hand' }))).toBeNull();
    for (const value of ['right', 'left']) connect(host).call('settings.write', { key: 'hand', value });
    expect(unwrap(connect(restarted()).call('settings.read', { key: 'hand' }))).toBe('left');
  });
});

describe('steps', () => {
  test('a step is saved, then told to those at the table, then answered', () => {
    const { host, folder } = startHost();
    const reader = storeIn(folder, { readOnly: true });
    const [player, elsewhere] = [sitAt(host), sitAt(host)];
    const [left, closed] = [sitAt(host, player.campaign), sitAt(host, player.campaign)];
    left.call('table.close', {});
    closed.close();
    const savedWhenTold: unknown[] = [];
    host
      .connect(() => savedWhenTold.push(listCampaigns(reader).find(({ id }) => id === player.campaign)?.progress))
      .receive(JSON.stringify({ ref: 1, call: 'table.open', params: { campaign: player.campaign } }));
    expect(new Set(savedWhenTold.splice(0))).toEqual(new Set(['0 lines']));

    player.play(say('hello'));
    expect(savedWhenTold).toEqual(['1 lines']);
    expect(player.heard.slice(-2)).toMatchObject([{ notice: { table: { step: 1, view: ['hello'] } } }, { result: {} }]);
    expect([elsewhere, left, closed].flatMap((client) => client.notices())).toEqual([]);
  });

  test('a connection that fails to send does not fail the step', () => {
    const { host } = startHost();
    const table = sitAt(host);
    const open = JSON.stringify({ ref: 1, call: 'table.open', params: { campaign: table.campaign } });
    host
      .connect((text) => {
        if (text.startsWith('{"notice"')) throw new Error('The window is gone');
      })
      .receive(open);
    const later = sitAt(host, table.campaign);
    expect(table.play(say('hello')).ok).toBe(true);
    expect(later.notices()).toHaveLength(1);
  });

  test.each([
    [{ type: 'cheat' }, /^No cheating\.$/],
    [{ type: 'dance' }, /That command is not valid: “Type”/],
    [{ type: 'crash' }, /could not do that: the view fell over/],
  ])('%j is refused and changes nothing', (command, reason) => {
    const { host, restarted } = startHost();
    const table = sitAt(host);
    const before = table.open();
    expect(reasonOf(table.play(say(''), { command }))).toMatch(reason);
    expect(table.notices()).toEqual([]);
    expect([table.open(), sitAt(restarted(), table.campaign).open()]).toEqual([before, before]);
  });

  test('a stale command is refused, unless it stands side by side with others', () => {
    const table = sitAt(startHost().host);
    table.play(say('first'));
    expect(reasonOf(table.play(say('late'), { step: 0 }))).toMatch(/moved on/);
    expect(reasonOf(table.undo({ step: 0 }))).toMatch(/moved on/);
    expect(reasonOf(table.play({ type: 'vote', secret: '' }, { step: 9 }))).toMatch(/moved on/);
    unwrap(table.play({ type: 'vote', secret: '' }, { step: 0 }));
    expect(table.open().table.view).toEqual(['first', 'voted']);
  });

  test('a step, an undo or a gesture sent again is applied once, even after a restart', () => {
    const { host, restarted } = startHost();
    const { campaign } = sitAt(host);
    const changes: Change[] = [{ op: 'add', mark: dash('a') }];
    for (const table of [host, host, restarted()].map((each) => () => sitAt(each, campaign))) {
      unwrap(table().play(say('one'), { id: 'one', step: 0 }));
      unwrap(table().play(say('two'), { id: 'two', step: 1 }));
      unwrap(table().undo({ id: 'back', step: 2 }));
      unwrap(table().call('mural.draw', { campaign, id: 'dash', changes }));
    }
    const { table, mural } = sitAt(restarted(), campaign).open();
    expect([table.view, mural.marks]).toEqual([['one', 'undid two'], [dash('a')]]);
  });

  test('another campaign’s view can be read without leaving the table', () => {
    const { host } = startHost();
    const [here, there] = [sitAt(host), sitAt(host)];
    there.play({ type: 'vote', secret: 'crown' }, { seat: 2 });
    const read = unwrap(here.call('campaigns.view', { campaign: there.campaign }));
    expect(read).toEqual(there.open().table);
    here.play({ type: 'vote', secret: 'sword' }, { seat: 1 });
    expect(here.heard).toContainEqual({
      notice: { type: 'table', table: expect.objectContaining({ id: here.campaign }) },
    });
    expect(JSON.stringify(here.heard)).not.toContain('crown');
  });

  test('a secret leaves only by a peek at its own seat, and the seed never', () => {
    const { host, store } = startHost();
    const table = sitAt(host);
    const { campaign } = table;
    table.play({ type: 'vote', secret: 'crown' }, { seat: 2 });
    table.open();
    table.call('campaigns.list', {});
    expect(unwrap(table.call('table.peek', { campaign, seat: 1 }))).toBeNull();
    expect(JSON.stringify(table.heard)).not.toContain('crown');
    expect(unwrap(table.call('table.peek', { campaign, seat: 2 }))).toBe('crown');
    expect(JSON.stringify(table.heard)).not.toContain(store.sql('SELECT seed FROM campaigns').pluck().get());
  });
});

describe('undo', () => {
  test('every undo stays in the chronicle and the log, however far back the table goes', () => {
    const { host, restarted } = startHost();
    const table = sitAt(host);
    for (const words of ['a', 'b']) table.play(say(words));
    table.undo();
    table.play(say('c'));
    table.undo();
    expect(table.open().table).toMatchObject({ view: ['a', 'undid b', 'undid c'], undo: { label: 'a' } });
    table.undo();
    expect(table.open().table).toMatchObject({ view: ['undid b', 'undid c', 'undid a'], step: 6, undo: null });
    expect(reasonOf(table.undo())).toMatch(/nothing to undo/);
    expect(sitAt(restarted(), table.campaign).open()).toEqual(table.open());
  });

  test('a roll is undone only by agreement, and falls the same way again', () => {
    const { host, restarted } = startHost();
    const table = sitAt(host);
    table.play({ type: 'roll' });
    table.play({ type: 'roll' });
    const [first, second] = table.open().table.view as string[];
    expect(first).not.toBe(second);
    expect(reasonOf(table.undo())).toMatch(/must agree/);
    unwrap(table.undo({ agreed: true }));
    const later = sitAt(restarted(), table.campaign);
    later.play({ type: 'roll' });
    expect(later.open().table.view).toEqual([first, `undid ${second}`, second]);
  });
});

describe('gestures', () => {
  test('every kind of change is saved, logged and told to the others', () => {
    const { host, store } = startHost();
    const artist = sitAt(host);
    const friend = sitAt(host, artist.campaign);
    const first: Change[] = ['a', 'b'].map((id) => ({ op: 'add', mark: dash(id) }));
    const second: Change[] = [
      { op: 'layers', layers: [...blankSnapshot().layers, newLayer('sky', 'Sky')] },
      { op: 'sheet', sheet: { minX: 0, minY: 0, maxX: 3_000, maxY: 1_560 } },
      { op: 'set', id: 'a', patch: { layer: 'sky' } },
      { op: 'remove', id: 'b' },
      { op: 'art', art },
      addStamp,
    ];
    unwrap(artist.draw(...first));
    expect(artist.notices()).toEqual([]);
    expect(friend.notices()).toEqual([{ type: 'mural', campaign: artist.campaign, changes: first }]);
    artist.play(say('hello'));
    unwrap(artist.draw(...second));

    const { mural } = friend.open();
    expect(mural.marks).toMatchObject([{ id: 'a', layer: 'sky' }, { id: 'stamp' }]);
    expect(unwrap(readMural(store, artist.campaign))).toEqual(mural);
    expect(store.sql("SELECT sequence, author, step, changes ->> '$[0].op' FROM gestures").raw().all()).toEqual([
      [1, 'host', 0, 'add'],
      [2, 'host', 1, 'layers'],
    ]);
  });

  test('a refused gesture leaves nothing behind, not even its art', () => {
    const table = sitAt(startHost().host);
    const refused = table.draw({ op: 'art', art }, addStamp, { op: 'remove', id: 'gone' });
    expect(reasonOf(refused)).toMatch(/no longer on the mural/);
    expect(table.open().mural).toEqual(blankSnapshot());
  });
});

test('a full disk is named, changes nothing, and play goes on once there is room', () => {
  const { host, store, restarted } = startHost();
  const table = sitAt(host, undefined, { titled: true });
  const before = table.open();
  const big = { ...art, shapes: [{ d: 'M0 0H9V9Z'.repeat(20_000) }] };
  const attempts = [
    () => table.draw({ op: 'art', art: big }, addStamp),
    () => table.play(say('long '.repeat(40_000))),
    () => table.call('campaigns.rename', { campaign: table.campaign, title: 'Ash and salt '.repeat(9) }),
  ];
  store.db.pragma('max_page_count = 1');
  for (const attempt of attempts)
    expect(reasonOf(attempt())).toMatch(/could not be saved: the disk is full. Free some space/);
  expect(table.notices()).toEqual([]);
  expect(table.open()).toEqual(before);

  store.db.pragma('max_page_count = 100000');
  for (const attempt of attempts) unwrap(attempt());
  expect(sitAt(restarted(), table.campaign).open().table).toEqual(table.open().table);
  expect(unwrap(readMural(store, table.campaign)).art).toContainEqual(big);
});
