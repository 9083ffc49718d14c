import { expect, test } from 'vitest';
import { readMural } from '../../../electron/store/murals.ts';
import { chanceFrom } from '../../../electron/table/chance.ts';
import { applyChange } from '../../../shared/mural/changes.ts';
import { adding, patching, removing, transforming } from '../../../shared/mural/editing.ts';
import { translation } from '../../../shared/mural/geometry.ts';
import { gesturesOf } from '../../../shared/mural/gestures.ts';
import { cut } from '../../../shared/mural/ink/cut.ts';
import { blankSnapshot, muralFrom, newLayer } from '../../../shared/mural/mural.ts';
import { createReplica } from '../../../shared/mural/replica.ts';
import { refitted } from '../../../shared/mural/rescue.ts';
import { undoing, undoStepOf } from '../../../shared/mural/undo.ts';
import { MAX_GUEST_MESSAGE_BYTES } from '../../../shared/protocol/guests.ts';
import { refuse } from '../../../shared/result.ts';
import { connect, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { strokeThrough } from '../../fixtures/strokes.ts';

const microtasks = () => new Promise(setImmediate);
let lastZ = 0;
const line = (id, layer = 'ink') => ({
  ...strokeThrough(
    id,
    [0, 100, 200, 300].map((x) => ({ x, y: 50 })),
    { size: 2 },
  ),
  layer,
  z: ++lastZ,
});

/** A screen with an undo stack, whose messages wait in a queue each way. */
function artistAt(host, campaign) {
  const mural = muralFrom(blankSnapshot());
  const [awaited, undos, redos] = [new Map(), [], []];
  let [wire, lastRef] = [null, 0];
  const call = (call, params) =>
    new Promise((resolve) => {
      if (!wire) return resolve(null);
      awaited.set(++lastRef, resolve);
      wire.up.push({ ref: lastRef, call, params });
    });
  const replica = createReplica({
    mural,
    show: (changes) => changes.filter((change) => applyChange(mural, change).ok),
    send: (gesture) => call('mural.draw', { campaign, ...gesture }),
    fetch: async () => (await call('table.open', { campaign }))?.value.mural ?? null,
    onAnswer() {},
  });
  function perform(changes, stack) {
    const inverse = [];
    const applied = changes.filter((change) => {
      const result = applyChange(mural, change);
      return result.ok && inverse.unshift(result.value);
    });
    if (applied.length > 0) stack.push(undoStepOf(mural, inverse));
    for (const gesture of gesturesOf(applied)) replica.submit(gesture);
    return applied;
  }
  const artist = {
    mural,
    replica,
    hasPen: true,
    longest: 0,
    isQuiet: () => !wire || wire.up.length + wire.down.length === 0,
    act: (...changes) => perform(refitted(mural, changes.flat()), undos),
    undo: () => (undos.length > 0 ? perform(undoing(mural, undos.pop()), redos) : []),
    redo: () => (redos.length > 0 ? perform(undoing(mural, redos.pop()), undos) : []),
    cutAt(x, marks = [...mural.marks.values()]) {
      const sweep = { from: { x, y: 0 }, to: { x, y: 100 }, radius: 5 };
      const swaps = marks.map((mark) => [mark, cut(mark, sweep)]).filter(([mark, [first]]) => first !== mark);
      return artist.act(swaps.flatMap(([mark, pieces]) => [...removing([mark]), ...adding(pieces)]));
    },
    send() {
      const message = wire?.up.shift();
      if (!message) return;
      const text = JSON.stringify(message);
      artist.longest = Math.max(artist.longest, text.length);
      if (message.call !== 'mural.draw' || artist.hasPen) wire.connection.receive(text);
      else wire.down.push(JSON.stringify({ ref: message.ref, result: refuse('No pen.') }));
    },
    receive() {
      const message = JSON.parse(wire?.down.shift() ?? '{}');
      if (message.notice?.type === 'mural') replica.hear(message.notice.changes);
      awaited.get(message.ref)?.(message.result);
      awaited.delete(message.ref);
    },
    drop() {
      wire?.connection.close();
      wire = null;
      for (const settle of awaited.values()) settle(null);
      awaited.clear();
    },
    reconnect() {
      if (wire) return;
      const down = [];
      wire = { up: [], down, connection: host.connect((text) => down.push(text)) };
      replica.resume();
    },
  };
  artist.reconnect();
  return artist;
}

async function tableOf(count) {
  const { store, host } = startHost();
  const client = connect(host);
  const { id } = unwrap(client.call('campaigns.create', { title: 'Crowd', game: 'blank', setup: null }));
  const artists = Array.from({ length: count }, () => artistAt(host, id));
  const stored = () => muralFrom(unwrap(readMural(store, id)));
  async function settle() {
    do {
      for (const artist of artists) {
        artist.send();
        artist.receive();
        await microtasks();
      }
    } while (!artists.every((artist) => artist.isQuiet()));
    return stored();
  }
  await settle();
  return { artists, settle, log: () => unwrap(client.call('mural.log', { campaign: id, after: 0 })) };
}

const newLayerOn = (id) => ({ op: 'addLayer', layer: newLayer(id, id), index: 9 });
const homes = ({ marks }) => Object.fromEntries([...marks.values()].map(({ id, layer }) => [id, layer]));

test('what a tablet drew offline lands on its own new layer, or on Ink if the layer was deleted', async () => {
  const {
    artists: [host, tablet],
    settle,
  } = await tableOf(2);
  host.act(newLayerOn('doomed'));
  await settle();
  tablet.drop();
  tablet.act(adding([line('late', 'doomed')]));
  tablet.act(newLayerOn('theirs'));
  tablet.act(adding([line('a', 'theirs')]));
  host.act({ op: 'removeLayer', id: 'doomed' }, newLayerOn('ours'), adding([line('b', 'ours')]));
  await settle();
  tablet.reconnect();
  expect(homes(await settle())).toEqual({ late: 'ink', a: 'theirs', b: 'ours' });
});

test('ink that is refused stays on its screen, is saved when the pen returns, and can be undone meanwhile', async () => {
  const {
    artists: [tablet],
    settle,
  } = await tableOf(1);
  tablet.hasPen = false;
  tablet.act(adding([line('regretted')]));
  await settle();
  tablet.undo();
  await settle();
  expect(tablet.replica.backlog()).toEqual({ unsaved: 0, refused: false });
  tablet.act(adding([line('a')]));
  tablet.act(adding([line('b')]));
  expect(homes(await settle())).toEqual({});
  expect([homes(tablet.mural), tablet.replica.backlog()]).toEqual([
    { a: 'ink', b: 'ink' },
    { unsaved: 2, refused: true },
  ]);
  tablet.hasPen = true;
  tablet.replica.retry();
  expect(homes(await settle())).toEqual({ a: 'ink', b: 'ink' });
});

test('an undo leaves the layer, the ink and the colour that someone else has added since', async () => {
  const {
    artists: [host, tablet],
    settle,
  } = await tableOf(2);
  const mark = line('a');
  host.act(adding([mark]));
  host.act(newLayerOn('shared'));
  host.act(patching([mark], { color: '#111111', z: -1 }));
  host.act({ op: 'setLayer', id: 'ink', patch: { locked: true } });
  await settle();
  tablet.act(
    newLayerOn('theirs'),
    adding([line('b', 'theirs'), line('c', 'shared')]),
    patching([mark], { color: '#222222' }),
  );
  await settle();
  for (let count = 0; count < 3; count++) host.undo();
  const mural = await settle();
  expect(homes(mural)).toEqual({ a: 'ink', b: 'theirs', c: 'shared' });
  expect(mural.marks.get('a')).toEqual({ ...mark, color: '#222222' });
  expect(mural.layers.filter(({ locked }) => locked)).toEqual([]);
});

test.each([
  [0, 1, false],
  [1, 0, false],
  [0, 1, true],
  [1, 0, true],
])('two people cut one stroke, and undo it in the order %i, %i (cut at once: %s)', async (first, second, atOnce) => {
  const { artists, settle } = await tableOf(2);
  const mark = line('a');
  artists[0].act(adding([mark]));
  await settle();
  artists[0].cutAt(100);
  if (!atOnce) await settle();
  artists[1].cutAt(200);
  expect((await settle()).marks.size).toBe(atOnce ? 2 : 3);
  artists[first].undo();
  const between = await settle();
  if (!atOnce) expect(between.marks.size).toBe(2);
  artists[second].undo();
  expect([...(await settle()).marks.values()]).toEqual([mark]);
});

test('a deletion larger than a guest may send is undone, and moving it all costs the log next to nothing', async () => {
  const {
    artists: [tablet],
    settle,
    log,
  } = await tableOf(1);
  const long = strokeThrough(
    '',
    Array.from({ length: 8_000 }, (_, index) => ({ x: (index % 2) * 90, y: index / 9 })),
  );
  const marks = Array.from({ length: 300 }, (_, z) => ({ ...long, id: `s${z}`, z }));
  expect(JSON.stringify(marks).length).toBeGreaterThan(MAX_GUEST_MESSAGE_BYTES);
  tablet.act(adding(marks));
  tablet.act(removing(marks));
  tablet.undo();
  tablet.act(transforming(marks.slice(1), translation(2, 0)));
  const mural = await settle();
  expect([mural.marks.size, mural.marks.get('s0').at[4], mural.marks.get('s9').at[4]]).toEqual([300, 0, 2]);
  expect(tablet.longest).toBeLessThan(MAX_GUEST_MESSAGE_BYTES);
  expect(log().at(-1).changes).toEqual([{ op: 'moveRest', except: ['s0'], by: translation(2, 0) }]);
}, 60_000);

test.each(['a', 'b', 'c', 'd'])(
  'no stroke vanishes unless someone erased it (seed %s)',
  async (seed) => {
    const { artists, settle } = await tableOf(4);
    const { chance } = chanceFrom(seed, 0);
    const pick = (items) => items[chance(items.length || 1)];
    // A stroke is known by its depth, which its pieces share.
    const [drawn, erased] = [new Set(), new Set()];
    let layers = 0;
    const ownLayer = ({ mural }) => pick(mural.layers.filter(({ id }) => id.startsWith('layer')))?.id ?? 'none';
    const anyMark = ({ mural }) => [pick([...mural.marks.values()]) ?? []].flat();
    const erasing = (artist, act) => {
      const before = new Map(artist.mural.marks);
      const applied = act();
      const added = applied.flatMap((change) => change.mark?.z ?? []);
      for (const { op, id } of applied)
        if (op === 'remove' && !added.includes(before.get(id).z)) erased.add(before.get(id).z);
    };
    const acts = [
      [6, (artist) => drawn.add(artist.act(adding([line(`s${lastZ}`, ownLayer(artist))]))[0].mark.z)],
      [1, (artist) => erasing(artist, () => artist.act(removing(anyMark(artist))))],
      [2, (artist) => erasing(artist, () => artist.cutAt(20 + chance(260), anyMark(artist)))],
      [1, (artist) => artist.act(patching(anyMark(artist), { color: `#00000${chance(9)}` }))],
      [1, (artist) => artist.act(anyMark(artist).map(({ id }) => ({ op: 'move', ids: [id], by: translation(1, 0) })))],
      [2, (artist) => artist.act(newLayerOn(`layer${++layers}`))],
      [1, (artist) => artist.act({ op: 'setLayer', id: ownLayer(artist), patch: { locked: !chance(2) } })],
      [1, (artist) => artist.act({ op: 'moveLayer', id: ownLayer(artist), index: chance(6) })],
      [
        2,
        (artist) => {
          const id = ownLayer(artist);
          const held = [...artist.mural.marks.values()].filter(({ layer }) => layer === id);
          artist.act(patching(held, { layer: 'ink' }), { op: 'removeLayer', id });
        },
      ],
      [3, (artist) => erasing(artist, artist.undo)],
      [1, (artist) => erasing(artist, artist.redo)],
      [1, (artist) => Object.assign(artist, { hasPen: chance(3) > 0 })],
      [1, (artist) => artist.drop()],
      [2, (artist) => artist.reconnect()],
      [20, (artist) => artist.send()],
      [40, (artist) => artist.receive()],
    ].flatMap(([weight, act]) => Array(weight).fill(act));
    const expectAllIn = ({ marks }, strokes) => {
      const there = new Set([...marks.values()].map(({ z }) => z));
      expect([...strokes].filter((z) => !there.has(z) && !erased.has(z))).toEqual([]);
    };

    for (let round = 0; round < 5; round++) {
      for (let turn = 0; turn < 300; turn++) {
        pick(acts)(pick(artists));
        await microtasks();
      }
      for (const artist of artists) Object.assign(artist, { hasPen: true }).reconnect();
      await settle();
      for (const { replica } of artists) replica.retry();
      const stored = await settle();
      expectAllIn(stored, drawn);
      for (const { mural, replica } of artists) {
        expect(replica.backlog().unsaved).toBe(0);
        expect({ ...mural, topZ: 0 }).toEqual({ ...stored, topZ: 0 });
      }
    }
    expect(drawn.size - erased.size).toBeGreaterThan(30);
  },
  60_000,
);
