import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createHost } from '../../../electron/host/host.ts';
import { openWithSample } from '../../../electron/sample/first-run.ts';
import { sampleAt } from '../../../electron/sample/samples.ts';
import { listCampaigns } from '../../../electron/store/campaigns.ts';
import { selectHistory } from '../../../electron/store/history.ts';
import { scratchStore } from '../../../electron/store/store.ts';
import { contoursOf } from '../../../shared/mural/contours.ts';
import { grow } from '../../../shared/mural/geometry.ts';
import { tightBoundsOf } from '../../../shared/mural/hit.ts';
import { isFreehand } from '../../../shared/mural/marks.ts';
import { connect, unwrap } from '../../fixtures/client.ts';
import { emptyFolder } from '../../fixtures/home.ts';
import { SAMPLE_IDS } from '../../fixtures/samples.ts';
import { factOf } from '../../fixtures/story.ts';
import { perform } from '../../samples/perform.ts';
import { SCRIPTS } from '../../samples/scripts.ts';

const history = sampleAt('sample', '2026-01-01T00:00:00.000Z');
const { mural, story, summary } = history;
const marks = [...mural.marks.values()];

const logsOf = ({ steps, gestures }) =>
  JSON.stringify([steps.map(({ entry }) => entry), gestures.map(({ changes }) => changes)]);

function open(folder, options) {
  const store = unwrap(openWithSample(folder, options));
  onTestFinished(() => store.close());
  return store;
}

test('the cards fall as the narration tells', () => {
  expect(summary).toMatchObject({ finished: true, victor: 'Croen', dead: [{ count: 8 }, { count: 14 }] });
  expect(story.sides.map(({ traits }) => traits.map(({ sign }) => sign).join())).toEqual([
    'Fish,Moon,Mask,Beads',
    'Bee,Sun,Crown,Vines',
  ]);
  const dead = (chapter) =>
    factOf(chapter, 'Among')
      .split('; ')
      .flatMap((one) => one.match(/.*(?= (fell|was slain)$)/)?.[0] ?? [])
      .join();
  expect(story.chapters.map((chapter) => [chapter.heading, factOf(chapter, 'Atrocity'), dead(chapter)])).toEqual([
    ['Queen’s Weir', 'Flood', 'Pell the Carter,Oda Sluice,Reeve Harl'],
    ['The Moon Lamp', 'Famine', 'Dame Corrow,Brannock'],
    ['Eelmarket', 'Fire', 'Dunlin'],
    ['The Honey Stair', 'Poison', 'Queen Averil,Marshal Hesk'],
  ]);
});

test('every location is drawn by hand, grows with its scene, and leaves no guide behind', () => {
  expect(marks.filter(({ show }) => show === 'guide')).toEqual([]);
  for (const { site } of story.places) {
    const isPicture = ({ mark }) => mark && isFreehand(mark) && mark.tie?.key === `${site}:picture`;
    const sittings = new Set(history.gestures.filter(({ changes }) => changes.some(isPicture)).map(({ step }) => step));
    expect(sittings.size).toBe(2);
  }
});

test('no ink crosses a caption or a corpse', () => {
  const isSolid = (mark) => mark.kind === 'stroke' && mark.layer === 'ink';
  const ink = marks.filter(isSolid).flatMap((mark) => contoursOf(mark, mural, 1).flat());
  const crossed = marks
    .filter((mark) => mark.kind === 'text' || mark.tie?.role)
    .filter((mark) => {
      const { minX, minY, maxX, maxY } = grow(tightBoundsOf([mark], mural), 1);
      return ink.some(({ x, y }) => x > minX && x < maxX && y > minY && y < maxY);
    });
  expect(crossed.map(({ tie }) => tie.key)).toEqual([]);
});

test('the ordinary evening is at most 80 gestures, which take the place of every stand-in, and ends as it is told', () => {
  const evening = sampleAt('sample-evening', history.head.createdAt);
  const all = [...evening.mural.marks.values()];
  expect(all.filter(isFreehand).length).toBeGreaterThan(40);
  expect(all.filter(isFreehand).length).toBeLessThanOrEqual(80);
  expect(
    all.filter(({ tie, show }) => /^site-\d:picture$/.test(tie?.key ?? '') && show === 'shown' && tie.role),
  ).toEqual([]);
  expect(evening.summary).toMatchObject({ finished: true, victor: 'Iho', dead: [{ count: 12 }, { count: 10 }] });
  expect(evening.story.chapters.map((chapter) => factOf(chapter, 'Atrocity')).join()).toBe(
    'Flood,Betrayal,Assault,Plague',
  );
});

test('a reader of a new folder sees the same war every time, and writes nothing', () => {
  const folder = emptyFolder();
  const store = open(folder, { readOnly: true });
  expect(logsOf(selectHistory(store, 'sample')) === logsOf(history)).toBe(true);
  expect(store.write(() => store.sql('DELETE FROM campaigns').run()).ok).toBe(false);
  expect(readdirSync(folder)).toEqual([]);
});

test('a first run saves it, a reader beside the app sees it, and once deleted it stays deleted', () => {
  const folder = emptyFolder();
  const store = open(folder);
  expect(listCampaigns(open(folder, { readOnly: true }))).toMatchObject(SAMPLE_IDS.map((id) => ({ id })));

  const client = connect(createHost(store));
  const query = { search: 'brannock', sort: 'changed', finished: true, victor: null, binned: false, page: 0 };
  expect(unwrap(client.call('archive.page', query)).cards).toMatchObject([{ id: 'sample' }]);
  for (const campaign of SAMPLE_IDS) unwrap(client.call('archive.bin', { campaign, binned: true }));
  unwrap(client.call('archive.emptyBin', {}));
  store.close();
  expect(listCampaigns(open(folder, { readOnly: true }))).toEqual([]);
  expect(listCampaigns(open(folder))).toEqual([]);
});

test.each(SCRIPTS)('the file of $id is what its script plays and draws', (script) => {
  const store = scratchStore();
  onTestFinished(() => store.close());
  perform(store, script);
  expect(logsOf(selectHistory(store, script.id)) === logsOf(sampleAt(script.id, history.head.createdAt))).toBe(true);
});
