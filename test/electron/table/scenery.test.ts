import { describe, expect, test } from 'vitest';
import { readMural } from '../../../electron/store/murals.ts';
import { applyChanges } from '../../../shared/mural/changes.ts';
import type { Matrix } from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import { muralFrom } from '../../../shared/mural/mural.ts';
import type { Proposal, Scenery, SiteFacts } from '../../../shared/mural/scenery.ts';
import { reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { dash, strokeThrough } from '../../fixtures/strokes.ts';

const tallies = [{ role: 'dead', label: 'Dead', symbol: 'corpse:croen', color: '#1f4b66', count: 0 }];
const sites: SiteFacts[] = ['a', 'b', 'c'].map((id, slot) => {
  return { id, name: id, slot, slots: 3, scene: null, glyphs: [], tallies };
});

function corpse(key: string, more: Partial<Proposal> = {}): Proposal {
  const spot = { kind: 'near', x: 0, y: 260 } as const;
  const figure = { symbol: 'corpse:croen' };
  return { key, label: 'Corpse', figure, color: '#1f4b66', size: 56, spot, site: 'a', role: 'dead', ...more };
}

function caption(text: string, more: Partial<Proposal> = {}): Proposal {
  const figure = { lettering: { text, face: 'caption', align: 'centre' } } as const;
  const spot = { kind: 'site', x: 0, y: 200 } as const;
  return { key: 'caption', label: text, figure, color: '#2b1a12', size: 30, spot, site: 'a', ...more };
}

function staged(...proposals: Proposal[]) {
  const { host, store } = startHost();
  const table = sitAt(host);
  const stage = (scenery: Partial<Scenery>) => unwrap(table.play({ type: 'stage', scenery }));
  stage({ sites, proposals });
  /** Each look at the marks also holds memory against the disk. */
  const marks = (): Mark[] => {
    const { mural } = table.open();
    expect(muralFrom(unwrap(readMural(store, table.campaign)))).toEqual(muralFrom(mural));
    return mural.marks;
  };
  return { ...table, stage, marks, first: () => marks()[0] as Mark };
}

test('a title lands on creation, and follows a new name', () => {
  const table = sitAt(startHost().host, undefined, { titled: true });
  expect(table.open().mural.marks).toMatchObject([{ layer: 'rules', lettering: { text: 'Salt' }, tie: { step: 0 } }]);
  table.call('campaigns.rename', { campaign: table.campaign, title: 'Ash' });
  expect(table.notices()).toMatchObject([{ type: 'mural' }, { type: 'table', table: { title: 'Ash' } }]);
  expect(table.open().mural.marks).toMatchObject([{ lettering: { text: 'Ash' } }]);
  expect(unwrap(table.call('campaigns.list', {}))).toMatchObject([{ title: 'Ash' }]);
});

test('the notices alone keep a window in step with the mural', () => {
  const table = staged();
  const mirror = muralFrom(table.open().mural);
  table.notices();
  table.stage({ proposals: [caption('Tower'), corpse('one')] });
  table.stage({ proposals: [caption('Towers'), corpse('two')] });
  table.undo();
  for (const notice of table.notices()) if (notice.type === 'mural') unwrap(applyChanges(mirror, notice.changes));
  expect(mirror.marks.size).toBe(2);
  expect(mirror.marks).toEqual(muralFrom(table.open().mural).marks);
});

describe('a new proposal', () => {
  test('lands by its site, tied to its step, and as a guide if it asks to', () => {
    const table = staged(caption('Tower', { guide: true }), corpse('one'));
    expect(table.marks()).toMatchObject([
      { kind: 'text', show: 'guide', at: [0.3, 0, 0, 0.3, 500, 1060] },
      { kind: 'stamp', show: 'shown', layer: 'rules', tie: { key: 'one', step: 1, site: 'a', role: 'dead' } },
    ]);
  });

  test('falls into the rows of its tally, step after step', () => {
    const table = staged();
    for (const length of [2, 7]) table.stage({ proposals: Array.from({ length }, (_, n) => corpse(`c${n}`)) });
    const distinct = (index: number) => new Set(table.marks().map(({ at }) => at[index])).size;
    expect([table.marks().length, distinct(4), distinct(5)]).toEqual([7, 3, 3]);
  });

  test('goes with the one that it follows when that gives way', () => {
    const table = staged();
    const line = [300, 700].map((x) => ({ x, y: 1_120 }));
    table.draw({ op: 'add', mark: strokeThrough('line', line) });
    const name = caption('Key', { spot: { kind: 'near', x: 0, y: 350 }, follows: 'loot' });
    table.stage({ proposals: [corpse('loot', { role: undefined }), name] });
    const [, lootY = 0, nameY = 0] = table.marks().map(({ at }) => at[5]);
    expect(lootY).not.toBe(1_120);
    expect(nameY - lootY).toBe(90);
  });

  test('is lettered if its symbol has left the library', () => {
    const table = staged(corpse('loot', { label: 'A key', figure: { symbol: 'own:deleted' } }));
    expect(table.marks()).toMatchObject([{ kind: 'text', lettering: { text: 'A key' } }]);
  });

  test('is refused with its step if it could not be read again', () => {
    const table = staged();
    const refused = table.play({ type: 'stage', scenery: { proposals: [corpse('one', { color: 'blue' })] } });
    expect(reasonOf(refused)).toMatch(/mark that the rules asked for is not valid/);
    expect([table.open().table.step, table.marks()]).toEqual([1, []]);
  });
});

describe('a corrected proposal', () => {
  test('keeps what the artist did to its mark', () => {
    const table = staged(caption('Towr'));
    const { id, art } = table.first() as Mark & { art: string };
    const patch = { at: [0, 1, -1, 0, 700, 300] as Matrix, color: '#96281b', layer: 'ink', show: 'hidden' as const };
    table.draw({ op: 'set', id, patch });
    table.stage({ proposals: [caption('Tower', { color: '#1f4b66' })] });
    expect(table.marks()).toMatchObject([{ id, ...patch, lettering: { text: 'Tower' }, tie: { label: 'Tower' } }]);
    expect(table.first()).not.toMatchObject({ art });
  });

  test('changes the size, colour and place that the artist left alone', () => {
    const table = staged(caption('Tower'));
    table.stage({ proposals: [caption('Tower', { size: 60, color: '#1f4b66', spot: { kind: 'site', x: 9, y: 0 } })] });
    expect(table.marks()).toMatchObject([{ color: '#1f4b66', at: [0.6, 0, 0, 0.6, 509, 860] }]);
  });

  test('does not bring back what was erased, and renames the ink that replaced it', () => {
    const table = staged(caption('Towr'));
    const { id, tie } = table.first();
    table.draw({ op: 'remove', id }, { op: 'add', mark: { ...dash('ink'), tie } });
    table.stage({ proposals: [caption('Tower')] });
    expect(table.marks()).toMatchObject([{ id: 'ink', tie: { label: 'Tower' } }]);
    table.undo();
    expect(table.marks()).toMatchObject([{ id: 'ink', tie: { label: 'Towr' } }]);
  });
});

describe('undoing a step', () => {
  test('withdraws its sites and marks wherever they went, and leaves the artist’s own, untied', () => {
    const table = staged(corpse('one'));
    const mark = table.first();
    const copy = { ...mark, id: 'copy', tie: null };
    table.draw(
      { op: 'set', id: mark.id, patch: { layer: 'ink', at: [1, 0, 0, 1, 2_000, 300] } },
      { op: 'add', mark: copy },
      { op: 'add', mark: { ...dash('redrawn'), tie: mark.tie } },
      { op: 'add', mark: { ...dash('picture'), tie: { key: 'picture', label: 'Tower', step: 1, site: 'a' } } },
    );
    table.undo();
    expect(table.marks()).toEqual([copy, dash('redrawn'), dash('picture')]);
    expect(table.open().mural.sites).toEqual([]);
  });

  test('and doing it again never doubles a mark that the artist’s undo brought back', () => {
    const table = staged();
    table.stage({ proposals: [corpse('one')] });
    const mark = table.first();
    table.draw({ op: 'remove', id: mark.id });
    table.undo();
    table.draw({ op: 'add', mark });
    table.stage({ proposals: [corpse('one')] });
    expect(table.marks()).toMatchObject([{ at: mark.at, tie: { step: 4 } }]);
  });
});

describe('sites', () => {
  const move = (id: string, x: number) => ({ op: 'site', site: { id, x, y: 800 } }) as const;

  test('move freely at first, and the game reads their order', () => {
    const table = staged();
    unwrap(table.draw(move('a', 2_200)));
    table.play({ type: 'survey', symbol: 'icon:castle' });
    expect(table.open().table.view).toEqual(['staged', 'Castle,b,c,a']);
  });

  test('cannot pass each other once ordered, but can all move at once', () => {
    const table = staged();
    table.stage({ ordered: true });
    const before = table.open();
    expect(reasonOf(table.draw({ op: 'add', mark: dash('a') }, move('a', 1_300)))).toMatch(/order of the war/);
    expect(table.open()).toEqual(before);
    unwrap(table.draw(move('a', 1_300), move('b', 1_600)));
    expect(table.open().mural.sites.map(({ x }) => x)).toEqual([1_300, 1_600, 1_900]);
  });

  test('are added and removed only by the rules', () => {
    const table = staged();
    expect(reasonOf(table.draw(move('z', 900)))).toMatch(/Only the rules/);
    expect(reasonOf(table.draw({ op: 'unsite', id: 'a' }))).toMatch(/Only the rules/);
  });
});

test('a drawing that has taken the id of a coming mark does not block the step', () => {
  const { draw, stage, marks } = staged();
  unwrap(draw({ op: 'add', mark: dash('2:caption') }));
  stage({ sites, proposals: [caption('Reedwater')] });
  expect(marks()).toMatchObject([{ kind: 'stroke' }, { kind: 'text', tie: { step: 2 } }]);
});
