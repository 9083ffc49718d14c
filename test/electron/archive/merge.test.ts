import { afterEach, describe, expect, test, vi } from 'vitest';
import { applyChanges } from '../../../shared/mural/changes.ts';
import { muralFrom } from '../../../shared/mural/mural.ts';
import { exportFrom, importInto, newBlank, pageOf, titlesIn } from '../../fixtures/archive.ts';
import { connect, sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { playedWar } from '../../fixtures/played-war.ts';
import { dash } from '../../fixtures/strokes.ts';

const later = () => vi.setSystemTime(Date.now() + 1000);
afterEach(() => void vi.useRealTimers());

/** One war on two computers. */
async function twoSides() {
  const [here, there] = [startHost(), startHost()];
  const { campaign } = playedWar(here, { stage: 'free-play' });
  unwrap(await importInto(there.host, (await exportFrom(here.host, campaign)).bytes));
  const [ours, theirs] = [here, there].map(({ host }) => {
    const client = sitAt(host, campaign);
    const change = (call, params) => {
      later();
      unwrap(client.call(call, { campaign, ...params }));
    };
    return { ...client, host, change };
  });
  const send = async (from, to, edit = (text: string) => text) => {
    const { lines } = await exportFrom(from.host, campaign);
    return unwrap(await importInto(to.host, edit(lines.join('\n'))))[0];
  };
  return { ours, theirs, send };
}

const titleOn = (side) => side.open().mural.marks.find(({ tie }) => tie?.key === 'title').lettering.text;
const undated = (text: string) => text.replace(/,"playedOn".*"datedAt":null/, '');

describe('a rename on one side and play on the other', () => {
  test.each([
    ['here', (text: string) => text],
    ['there', (text: string) => text],
    ['there', undated],
  ])('merge when the rename was %s, and go on merging', async (where, edit) => {
    const { ours, theirs, send } = await twoSides();
    const [renamer, player] = where === 'here' ? [ours, theirs] : [theirs, ours];
    renamer.change('campaigns.rename', { title: 'Ash' });
    later();
    unwrap(player.undo({ agreed: true }));
    unwrap(player.draw({ op: 'add', mark: dash('a') }));
    const shown = muralFrom(ours.open().mural);
    ours.notices();

    expect(await send(theirs, ours, edit)).toMatchObject({ outcome: 'updated', title: 'Ash' });
    for (const { changes = [] } of ours.notices()) unwrap(applyChanges(shown, changes));
    expect(shown.marks).toEqual(muralFrom(ours.open().mural).marks);
    expect([titleOn(ours), shown.marks.has('a'), titlesIn(ours.host, { search: 'ash' })]).toEqual([
      'Ash',
      true,
      ['Ash'],
    ]);

    expect((await send(ours, theirs)).outcome).toBe('updated');
    expect([titleOn(theirs), theirs.open().table]).toEqual(['Ash', ours.open().table]);
    unwrap(theirs.draw({ op: 'add', mark: dash('b') }));
    expect([(await send(theirs, ours)).outcome, (await send(theirs, ours)).outcome]).toEqual(['updated', 'same']);
    expect([pageOf(ours.host).kept, pageOf(theirs.host).kept]).toEqual([1, 1]);
  });
});

test('of two renames the later stands, and the other is named', async () => {
  const { ours, theirs, send } = await twoSides();
  theirs.change('campaigns.rename', { title: 'First' });
  ours.change('campaigns.rename', { title: 'Second' });
  expect(await send(theirs, ours)).toMatchObject({
    outcome: 'same',
    title: 'Second',
    notes: [expect.stringContaining('“First”')],
  });
  expect(await send(ours, theirs)).toMatchObject({ outcome: 'updated', title: 'Second' });
});

test('new lines, veils and a date come in even from an older file, and one with no room is named', async () => {
  const { ours, theirs, send } = await twoSides();
  const full = Array.from({ length: 24 }, (_, number) => `Veil ${number}`);
  ours.change('table.bounds', { bounds: { lines: ['Plague'], veils: full } });
  unwrap(ours.draw({ op: 'add', mark: dash('a') }));
  theirs.change('table.bounds', { bounds: { lines: ['Spiders'], veils: ['Fire'] } });
  theirs.change('archive.date', { playedOn: '2009-06-21' });
  expect((await send(theirs, ours)).notes).toEqual([
    'Its date played is now 2009-06-21.',
    'Added to its lines: “Spiders”.',
    'It has 24 veils, and no room for “Fire”.',
  ]);
  const { lines } = await exportFrom(ours.host, ours.campaign);
  expect(JSON.parse(lines[1])).toMatchObject({ playedOn: '2009-06-21', bounds: { lines: ['Plague', 'Spiders'] } });
  expect(ours.open().mural.marks).toContainEqual(dash('a'));
});

describe('Home', () => {
  test('shows an old campaign first once it is imported, and sorts by the date played', async () => {
    const [here, there] = [startHost(), startHost()];
    const old = newBlank(there.host, 'Old');
    later();
    const { campaign, call } = newBlank(here.host, 'New');
    later();
    unwrap(await importInto(here.host, (await exportFrom(there.host, old.campaign)).bytes));
    expect([titlesIn(here.host), titlesIn(here.host, { sort: 'newest' })]).toEqual([
      ['Old', 'New'],
      ['New', 'Old'],
    ]);
    unwrap(call('archive.date', { campaign, playedOn: '2009-06-21' }));
    expect(titlesIn(here.host, { sort: 'oldest' })).toEqual(['New', 'Old']);
    expect(call('archive.date', { campaign, playedOn: '2009-02-30' }).ok).toBe(false);
  });

  test('hears of a rename in another window, and counts what a search finds only in the bin', () => {
    const { host } = startHost();
    const { campaign, call } = newBlank(host);
    const home = connect(host);
    unwrap(call('campaigns.rename', { campaign, title: 'Ash' }));
    expect(home.notices()).toEqual([{ type: 'archive' }]);
    unwrap(call('archive.bin', { campaign, binned: true }));
    expect(['ash', 'eel'].map((search) => pageOf(host, { search }).foundInBin)).toEqual([1, 0]);
  });
});
