import { describe, expect, test } from 'vitest';
import { createLibrary, MAX_STAMP_DATA } from '../../../electron/library/library.ts';
import { MAX_FOUND } from '../../../electron/library/search.ts';
import { connect, reasonOf, unwrap } from '../../fixtures/client.ts';
import { startHost, storeIn } from '../../fixtures/home.ts';

const banner = { name: 'Banner of salt', shapes: [{ d: 'M1000 500h400v100h-400z', color: '#96281b', opacity: 0.5 }] };

function start() {
  const home = startHost();
  const client = connect(home.host);
  return {
    ...home,
    ...client,
    symbol: (symbol: string) => unwrap(client.call('library.symbol', { symbol })),
    search: (query: string) => unwrap(client.call('library.search', { query })),
    save: () => unwrap(client.call('library.save', banner)),
  };
}

describe('search', () => {
  test.each([
    ['acorn', 'icon:acorn'],
    ['  ACÖRNS ', 'icon:acorn'],
    ['acørn', 'icon:acorn'],
    ['boot leather', 'icon:leather-boot'],
    ['lighth', 'icon:lighthouse'],
    ['serpent', 'aspect:4'],
  ])('"%s" finds %s first', (query, id) => {
    expect(start().search(query)[0].id).toBe(id);
  });

  test('is capped, and shows each picture once', () => {
    const { search } = start();
    expect(search('s').length).toBeLessThanOrEqual(MAX_FOUND);
    const pictures = search('owl').map(({ art }) => art.id);
    expect(pictures.length).toBeGreaterThan(1);
    expect(new Set(pictures).size).toBe(pictures.length);
  });

  test.each(['', ' ', '.*(', 'qqqzzz', '狼'])('"%s" finds nothing', (query) => {
    expect(start().search(query)).toEqual([]);
  });

  test("finds the user's stamps and names", () => {
    const { call, save, search } = start();
    const { id } = save();
    call('library.rename', { symbol: 'aspect:7', name: 'Łosoś' });
    expect(search('banner salt')[0].id).toBe(id);
    expect(search('łosos')[0].id).toBe('aspect:7');
  });
});

test('the painted places are listed only when asked for, and are always found', () => {
  const { call, search } = start();
  const groupsIn = (params: object) => new Set(unwrap(call('library.symbols', params)).map(({ group }) => group));
  expect(groupsIn({})).not.toContain('pictures');
  expect([...groupsIn({ group: 'pictures' })]).toEqual(['pictures']);
  expect(search('harbour')[0].id).toBe('picture:harbour');
});

test('any icon of the set is a symbol with a credit, and nothing else is', () => {
  const { symbol } = start();
  expect(symbol('icon:acorn')).toMatchObject({ name: 'Acorn', group: null, art: { credit: 'game-icons' } });
  for (const id of ['icon:no-such', 'icon:constructor', 'icon:__proto__', 'aspect:1', 'own:gone']) {
    expect(symbol(id)).toBeNull();
  }
});

describe("the user's own", () => {
  test('a stamp is centred and scaled, keeps its colours and is on the disk', () => {
    const { save, folder } = start();
    const saved = save();
    expect(saved.art.box).toEqual({ minX: -50, minY: -12.5, maxX: 50, maxY: 12.5 });
    expect(saved.art.shapes).toEqual([{ d: 'M-50-12.5h100v25h-100z', color: '#96281b', opacity: 0.5 }]);
    expect(
      createLibrary(storeIn(folder, { readOnly: true }))
        .symbols()
        .at(-1),
    ).toEqual(saved);
  });

  test('a stamp stands in for a corpse until it is deleted', () => {
    const { call, save, symbol } = start();
    const before = symbol('corpse:iho');
    const { id, art } = save();
    unwrap(call('library.standIn', { symbol: 'corpse:iho', own: id }));
    expect(symbol('corpse:iho')).toEqual({ ...before, art, standIn: id });
    unwrap(call('library.delete', { symbol: id }));
    expect(symbol('corpse:iho')).toEqual(before);
    expect(symbol(id)).toBeNull();
  });

  test("a chart's name can be changed and brought back", () => {
    const { call, symbol } = start();
    const before = symbol('aspect:7');
    call('library.rename', { symbol: 'aspect:7', name: " O'Pike " });
    expect(symbol('aspect:7')).toEqual({ ...before, name: "O'Pike", chartName: 'Fish' });
    call('library.rename', { symbol: 'aspect:7', name: null });
    expect(symbol('aspect:7')).toEqual(before);
  });

  test('every connection hears of each change', () => {
    const { host, call, save } = start();
    const other = connect(host);
    const { id } = save();
    call('library.rename', { symbol: id, name: 'Flag' });
    call('library.standIn', { symbol: 'war:2', own: id });
    call('library.delete', { symbol: id });
    expect(other.notices()).toEqual(Array(4).fill({ type: 'library' }));
  });

  // Each 1 becomes 33.33 at a stamp's size.
  const swelling = { d: `M0 0h3v3${'l-1-1 1 1'.repeat(MAX_STAMP_DATA / 20)}z` };
  const half = { d: 'M0 0h9v9z'.padEnd(MAX_STAMP_DATA / 2 + 1) };
  test.each([
    ['library.save', { name: 'Blank', shapes: [{ d: '' }] }, /nothing in that selection/],
    ['library.save', { name: 'Point', shapes: [{ d: 'M5 5L5 5L5 5z' }] }, /nothing in that selection/],
    ['library.save', { name: 'Endless', shapes: [{ d: 'M0 0L1e999 0L0 5z' }] }, /nothing in that selection/],
    ['library.save', { name: 'Broken', shapes: [{ d: 'M0 0L5' }] }, /cannot be read/],
    ['library.save', { name: 'Huge', shapes: [half, half] }, /too detailed/],
    ['library.save', { name: 'Swollen', shapes: [swelling] }, /too detailed/],
    ['library.save', { name: 'Far', shapes: [{ d: 'M0 0h1v1zM1e308 0' }] }, /cannot be read/],
    ['library.save', { ...banner, name: ' ' }, /name is needed/],
    ['library.delete', { symbol: 'aspect:7' }, /not one of your own/],
    ['library.rename', { symbol: 'icon:acorn', name: 'Nut' }, /can be renamed/],
    ['library.standIn', { symbol: 'city', own: null }, /can have a stand-in/],
    ['library.standIn', { symbol: 'aspect:7', own: 'own:gone' }, /not one of your own/],
  ])('%s refusal %# changes nothing', (name, params, reason) => {
    const { call, notices } = start();
    const before = call('library.symbols', {});
    expect(reasonOf(call(name, params))).toMatch(reason);
    expect(call('library.symbols', {})).toEqual(before);
    expect(notices()).toEqual([]);
  });
});
