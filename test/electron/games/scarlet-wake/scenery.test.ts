import { expect, test } from 'vitest';
import { scarletWake } from '../../../../electron/games/scarlet-wake/scarlet-wake.ts';
import { createLibrary } from '../../../../electron/library/library.ts';
import { scratchStore } from '../../../../electron/store/store.ts';
import { NO_SCENERY, sceneryChanges } from '../../../../electron/table/scenery.ts';
import { defaultSplit } from '../../../../shared/games/scarlet-wake/split.ts';
import { applyChanges } from '../../../../shared/mural/changes.ts';
import { boundsOf } from '../../../../shared/mural/contours.ts';
import { encloses, grow, overlaps } from '../../../../shared/mural/geometry.ts';
import { blankSnapshot, muralFrom, stackOf } from '../../../../shared/mural/mural.ts';
import { blot } from '../../../fixtures/blot.ts';
import { connect, sitAt, unwrap } from '../../../fixtures/client.ts';
import { startHost } from '../../../fixtures/home.ts';
import { ADA, BRAM, CLEO, DOV, Wake, WORDS } from '../../../fixtures/wake.ts';

const WEAK = { style: 1, weapon: 1, luck: 1, crime: 1 };
const proposed = ({ state }, key: RegExp) =>
  scarletWake.scenery(state, 'Salt').proposals.filter((one) => key.test(one.key));
const tallied = (wake, key) =>
  proposed(wake, key).map(({ figure }) => figure.shapes.filter(({ opacity }) => !opacity).length);

function muralOf({ state }, title = 'Salt') {
  const [store, mural] = [scratchStore(), muralFrom(blankSnapshot())];
  unwrap(
    applyChanges(mural, sceneryChanges(createLibrary(store), mural, NO_SCENERY, scarletWake.scenery(state, title), 0)),
  );
  store.close();
  return mural;
}

test.each([3, 6])(
  'with %i players, the longest names and 150 Peons, nothing is crowded or off the paper',
  (players) => {
    const wake = new Wake({ players });
    const long = (text) => `${text} WOMWAM Mmm of the Western Marches`.repeat(2).slice(0, 40);
    for (const seat of wake.state.pcs.keys()) {
      wake.play(seat, {
        type: 'make-pc',
        name: long(seat),
        scores: { style: 2, weapon: 2, luck: 2, grudge: 2 },
        words: WORDS,
      });
      for (const place of [1, 2]) {
        const ranks = [place === 1 ? 150 : 75, 0, 0, 0, 0];
        wake.play(seat, {
          type: 'make-boss',
          place,
          name: long(`${seat}${place}`),
          retinue: 'men '.repeat(19),
          scores: WEAK,
          ranks,
        });
      }
    }
    wake.state = { ...wake.state, winners: [...wake.state.pcs.keys()] };
    const mural = muralOf(wake, 'Wide '.repeat(24).trim());
    const marks = [...mural.marks.values()].map((mark) => ({ key: mark.tie.key, box: boundsOf(mark, mural) }));
    expect(marks.filter(({ box }) => !encloses(grow(mural.sheet, -36), box))).toEqual([]);
    const apart = marks.filter(({ key }) => /:(frame|name|note|weapon|peons:\d+)$/.test(key));
    const crowded = apart.flatMap((one, index) =>
      apart.slice(index + 1).flatMap((other) => (overlaps(one.box, other.box) ? `${one.key} ${other.key}` : [])),
    );
    expect(crowded).toEqual([]);
    expect(proposed(wake, /^list:0:1:peons/)).toHaveLength(30);
  },
);

test('neighbours share one panel, and a thread ties those who are apart', () => {
  const wake = new Wake({ players: 4 }).begin({ sharers: [BRAM, DOV] });
  const keys = (pattern) => proposed(wake, pattern).map(({ key }) => key);
  expect(keys(/:1:frame/)).toEqual(['pc:1:frame', 'list:0:1:frame', 'list:2:1:frame', 'list:3:1:frame']);
  expect(keys(/thread/)).toEqual(['list:0:1:thread']);
  const [first, lone, second] = proposed(wake, /^list:\d:1:frame/).map(({ color }) => color);
  expect([second === first, lone === first]).toEqual([true, false]);
  expect(proposed(wake, /list:3:1:note/)[0].figure.lettering.text).toBe('hunted by Pale Heron, Iron Moth and Tin Stag');
});

test('Peons are tallied in fives, and mercy and a PC’s death have marks of their own', () => {
  const wake = new Wake().begin({ ranks: [7, 0, 0, 0, 0] });
  expect(tallied(wake, /list:0:1:peons/)).toEqual([0, 0]);
  wake.seek().signal(6).roll(20, 6).split();
  expect(tallied(wake, /list:0:1:peons/)).toEqual([5, 1]);
  wake.signal('bring-it-on').roll(20, 1).split();
  wake.act({ type: 'face-dilemma', boss: wake.boss().id }).roll(1, 5).act({ type: 'spare' });
  wake.state = { ...wake.state, pcs: wake.state.pcs.with(CLEO, { ...wake.state.pcs[CLEO], dead: true }) };
  expect(proposed(wake, /killed|spared|dead|seal|outcome/).map(({ key }) => key)).toEqual([
    'pc:2:dead',
    'list:0:1:spared',
  ]);
});

test('Lists change and a Boss falls round the artist’s ink, and undo withdraws the strike', () => {
  const { host } = startHost();
  const setup = { players: ['Ada', 'Bram', 'Cleo'].map((name) => ({ name })), layout: { name: 'grid', version: 1 } };
  const table = sitAt(
    host,
    unwrap(connect(host).call('campaigns.create', { title: 'Salt', game: 'scarlet-wake', setup })).id,
  );
  const play = (seat, command) => unwrap(table.play(command, { seat }));
  const view = () => table.open().table.view;
  const keys = () =>
    table
      .open()
      .mural.marks.flatMap(({ tie }) => tie?.key ?? [])
      .sort();
  const ink = blot('ink', 750, 400, 100);
  unwrap(table.draw({ op: 'add', mark: ink }));
  expect(table.open().mural.sheet.material).toBe('paper');

  const bare = keys();
  play(ADA, { type: 'make-boss', place: 1, name: 'Brass Abbot', scores: WEAK, ranks: [9, 0, 0, 0, 0] });
  play(BRAM, { type: 'share-boss', boss: view().bosses[0].id });
  expect(keys()).not.toContain('list:1:1:frame');
  for (const seat of [ADA, BRAM]) play(seat, { type: 'drop-boss', place: 1 });
  expect(keys()).toEqual(bare);

  for (const seat of [ADA, BRAM, CLEO]) {
    play(seat, {
      type: 'make-pc',
      name: `Pale ${seat}`,
      scores: { style: 2, weapon: 2, luck: 2, grudge: 2 },
      words: WORDS,
    });
    play(seat, { type: 'choose-method', method: 'flexible' });
    for (const place of [1, 2, 3, 4, 5]) {
      const scores = place === 1 ? WEAK : { style: 5, weapon: 5, luck: 5, crime: 4 };
      play(seat, {
        type: 'make-boss',
        place,
        name: `Boss ${seat}${place}`,
        scores,
        ranks: [0, 0, 0, 0, place === 5 ? 30 : 0],
      });
    }
  }
  play(null, { type: 'begin-evening' });
  play(null, { type: 'roll', totals: [3, 2, 1] });
  for (const type of ['begin-scene', 'end-scene', 'begin-scene']) play(ADA, { type });
  play(ADA, { type: 'seek', boss: view().seats[ADA].list[0] });
  play(ADA, { type: 'signal', signal: 'bring-it-on' });
  play(null, { type: 'roll', totals: [24, 5] });
  const before = keys();
  play(ADA, { type: 'split', ...defaultSplit(view().seats[ADA].may.split) });
  const { layers, marks } = table.open().mural;
  expect(
    stackOf(layers, marks)
      .flatMap((layer) => layer.marks)
      .slice(-2),
  ).toMatchObject([ink, { tie: { key: 'list:0:1:killed' } }]);
  expect(table.open().table.plots[ADA].scene).toBe('2. Boss 02');

  unwrap(table.undo({ agreed: true }));
  expect(keys()).toEqual(before);
  expect(table.open().mural.marks.filter(({ tie }) => !tie)).toEqual([ink]);
});
