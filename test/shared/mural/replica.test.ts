import { expect, test } from 'vitest';
import { readMural } from '../../../electron/store/murals.ts';
import { chanceFrom } from '../../../electron/table/chance.ts';
import { applyChange } from '../../../shared/mural/changes.ts';
import { blankSnapshot, muralFrom, newLayer } from '../../../shared/mural/mural.ts';
import { createReplica } from '../../../shared/mural/replica.ts';
import { connect, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

const microtasks = () => new Promise(setImmediate);

/** A screen whose messages wait in a queue each way, until the test lets them through or drops the line. */
function drawerAt(hostOf, campaign, name, chance, tally) {
  const mural = muralFrom(blankSnapshot());
  const awaited = new Map();
  let line = null;
  let [lastRef, lastId] = [0, 0];
  let draft = [];

  const show = (changes) => changes.filter((change) => applyChange(mural, change).ok);
  const call = (call, params) =>
    new Promise((resolve) => {
      if (!line) return resolve(null);
      awaited.set(++lastRef, resolve);
      line.up.push(JSON.stringify({ ref: lastRef, call, params }));
    });
  const replica = createReplica({
    mural,
    show,
    send: (gesture) => call('mural.draw', { campaign, ...gesture }),
    fetch: async () => (await call('table.open', { campaign }))?.value.mural ?? null,
    onAnswer: (_, { ok }) => tally[ok ? 'saved' : 'refused']++,
  });
  const submit = (changes) => changes.length > 0 && replica.submit({ id: `${name}.${++lastId}`, changes });

  // A few marks that everyone fights over, among strokes that nobody else touches.
  function anyChange() {
    const id = `shared${chance(4)}`;
    const layers = [...mural.layers.slice(0, 3), ...(chance(2) ? [newLayer('extra', name)] : [])];
    return [
      { op: 'add', mark: { ...dash(id), z: chance(99), layer: chance(3) ? 'ink' : 'extra' } },
      { op: 'set', id, patch: { z: chance(99) } },
      { op: 'set', id, patch: { color: `#00000${chance(9)}` } },
      { op: 'remove', id },
      { op: 'layers', layers },
    ][chance(5)];
  }

  return {
    mural,
    retry: replica.retry,
    isIdle: () => line.up.length + line.down.length + replica.backlog().unsaved === 0,
    stroke() {
      const id = `${name}-${++tally.strokes}`;
      submit(show([{ op: 'add', mark: dash(id) }]));
    },
    rub() {
      const shown = show([anyChange()]);
      replica.hold(shown);
      draft.push(...shown);
    },
    lift() {
      submit(draft);
      draft = [];
      replica.release();
    },
    send() {
      const text = line?.up.shift();
      if (text) line.connection.receive(text);
      if (text?.includes('mural.draw') && chance(10) === 0 && line.down.at(-1).includes('"ok":true'))
        line.connection.receive(text);
    },
    receive() {
      const message = JSON.parse(line?.down.shift() ?? '{}');
      if (message.notice?.type === 'mural') replica.hear(message.notice.changes);
      awaited.get(message.ref)?.(message.result);
      awaited.delete(message.ref);
    },
    drop() {
      line?.connection.close();
      line = null;
      for (const settle of awaited.values()) settle(null);
      awaited.clear();
    },
    reconnect() {
      if (line) return;
      const down = [];
      line = { up: [], down, connection: hostOf().connect((text) => down.push(text)) };
      replica.resume();
    },
  };
}

test.each(['a', 'b', 'c', 'd', 'e', 'f'])(
  'six drawers with delays, repeats and reconnects all end with the stored mural (seed %s)',
  async (seed) => {
    const { store, restarted, ...first } = startHost();
    let { host } = first;
    const { id } = unwrap(connect(host).call('campaigns.create', { title: 'Crowd', game: 'blank', setup: null }));
    const { chance } = chanceFrom(seed, 0);
    const tally = { strokes: 0, saved: 0, refused: 0 };
    const drawers = [0, 1, 2, 3, 4, 5].map((number) => drawerAt(() => host, id, `d${number}`, chance, tally));
    const everyone = async (act) => {
      for (const drawer of drawers) {
        drawer[act]();
        await microtasks();
      }
    };
    const settle = async () => {
      await everyone('lift');
      await everyone('reconnect');
      while (!drawers.every((drawer) => drawer.isIdle())) {
        await everyone('retry');
        await everyone('send');
        await everyone('receive');
      }
      const stored = { ...muralFrom(unwrap(readMural(store, id))), topZ: 0 };
      for (const { mural } of drawers) expect({ ...mural, topZ: 0 }).toEqual(stored);
      expect([...stored.marks.keys()].filter((key) => key.startsWith('d'))).toHaveLength(tally.strokes);
    };
    const acts = Object.entries({ stroke: 2, rub: 6, lift: 6, send: 12, receive: 30, drop: 1, reconnect: 3 });
    const deck = acts.flatMap(([act, weight]) => Array(weight).fill(act));

    await settle();
    for (let round = 0; round < 8; round++) {
      for (let turn = 0; turn < 250; turn++) {
        drawers[chance(6)][deck[chance(deck.length)]]();
        await microtasks();
      }
      if (round === 4) {
        await everyone('drop');
        host = restarted();
      }
      await settle();
    }
    expect([tally.saved > 50, tally.refused > 0]).toEqual([true, true]);
  },
);
