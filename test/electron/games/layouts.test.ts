import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { layoutTable } from '../../../electron/games/engine/layouts.ts';
import { GAMES } from '../../../electron/games/registry.ts';
import { advance, positionAfter } from '../../../electron/table/position.ts';
import { exportFrom, importInto } from '../../fixtures/archive.ts';
import { connect, reasonOf, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';

/** Every state that the released campaigns of a game passed through. */
function frozenStates(id: string) {
  const game = GAMES.get(id);
  const file = readFileSync(new URL(`../../frozen/sets/${id}-1/archive.seriphin`, import.meta.url));
  const positions = [];
  for (const line of gunzipSync(file).toString().trim().split('\n')) {
    const { row, setup, entry } = JSON.parse(line);
    if (row === 'campaign') positions.push(positionAfter(game, game.setupSchema.parse(setup), []));
    if (row === 'step') positions.push(advance(game, positions.at(-1), entry));
  }
  return positions.map(({ state }) => state);
}

/** Endings that random play seldom reaches. */
const RARE = {
  chronicles: (state) => ({
    ...state,
    drawnByHand: true,
    traits: state.traits.map((trait) => ({ ...trait, text: 'Words enough to need a second line' })),
  }),
  'scarlet-wake': (state) => ({
    ...state,
    winners: [0, 1],
    pcs: state.pcs.map((pc, seat) => ({ ...pc, dead: seat === 2, list: seat === 2 ? state.pcs[0].list : pc.list })),
    bosses: state.bosses.map((boss) => ({ ...boss, fallen: 80, fate: { how: 'spared', by: [0] } })),
  }),
};

// The digests are of what the first release asked for. They also catch drift in what a layout imports, such as a pigment
// or a brush path. If one fails, mend the code: a layout that should change is a new version.
test.each([
  ['chronicles', '611dbe062a66a406'],
  ['scarlet-wake', '825c6209d80d60e5'],
])('the first layout of %s asks for the same marks as ever', (id, digest) => {
  const states = frozenStates(id);
  const hash = createHash('sha256');
  for (const state of [...states.filter((_, step) => step % 5 === 0), RARE[id](states.at(-1))]) {
    const { start, sites, plots, proposals } = GAMES.get(id).scenery(state, 'Salt');
    const slots = sites.map(({ id, slot, slots }) => [id, slot, slots]);
    hash.update(JSON.stringify([start, slots, plots?.map(({ area }) => area), proposals]));
  }
  expect(hash.digest('hex').slice(0, 16)).toBe(digest);
});

test('a campaign has the layout that it names, or else the first', () => {
  const rows = [1, 2].map((version) => ({ name: 'road', version }));
  const layouts = layoutTable(rows);
  expect(layouts.of({})).toBe(rows[0]);
  expect(layouts.of({ layout: { name: 'road', version: 2 } })).toBe(rows[1]);
});

describe.each([
  ['chronicles', 'road', 'frieze', ['Ann', 'Bo', 'Cy']],
  ['scarlet-wake', 'grid', 'gallery', [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy' }]],
])('%s', (game, name, newest, players) => {
  const create = (host, layout?) =>
    connect(host).call('campaigns.create', { game, title: 'Salt', setup: { players, layout } });

  test('a new campaign stores the newest layout unless it is given one', () => {
    const { host, store } = startHost();
    const stored = (layout?) => {
      const { id } = unwrap(create(host, layout));
      return JSON.parse(store.sql('SELECT setup FROM campaigns WHERE id = ?').pluck().get(id)).layout;
    };
    expect(stored()?.name).toBe(newest);
    expect(stored({ name, version: 1 })).toMatchObject({ name, version: 1 });
  });

  test.each([
    { name, version: 99 },
    { name: 'spiral', version: 1 },
  ])('the layout %o needs a newer Seriphin, to begin, import or open', async (layout) => {
    const newer = `newer Seriphin (layout "${layout.name}", version ${layout.version})`;
    const { host, store, restarted } = startHost();
    expect(reasonOf(create(host, layout))).toContain(newer);

    const { id } = unwrap(create(host));
    const { lines } = await exportFrom(host, id);
    const rows = lines
      .map((line) => JSON.parse(line))
      .map((row) => (row.setup ? { ...row, setup: { ...row.setup, layout } } : row));
    const file = gzipSync(rows.map((row) => JSON.stringify(row)).join('\n'));
    const imported = reasonOf(await importInto(startHost().host, file));

    store.sql("UPDATE campaigns SET setup = json_set(setup, '$.layout', json(?))").run(JSON.stringify(layout));
    const opened = reasonOf(connect(restarted()).call('table.open', { campaign: id }));
    for (const reason of [imported, opened]) {
      expect(reason).toContain(newer);
      expect(reason).not.toMatch(/damaged|backup/);
    }
  });
});
