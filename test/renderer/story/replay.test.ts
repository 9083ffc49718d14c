import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placingPhoto } from '../../../renderer/features/photo/placing.ts';
import { marksOfPart, originsOf } from '../../../renderer/screens/story/part-marks.ts';
import { passagesOf } from '../../../renderer/screens/story/parts.ts';
import { changesBetween, momentAt, timelineOf } from '../../../renderer/screens/story/replay/timeline.ts';
import { owesCredit, shareableHistory } from '../../../renderer/screens/story/time-lapse/shareable-history.ts';
import { applyChanges } from '../../../shared/mural/changes.ts';
import { muralFrom } from '../../../shared/mural/mural.ts';
import { LOG_PAGE } from '../../../shared/protocol/history.ts';
import { connect, reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { NEW_WAR, playDrawnWar, wave } from '../../fixtures/drawn-war.ts';
import { startHost } from '../../fixtures/home.ts';
import { dash } from '../../fixtures/strokes.ts';

function start(params = { title: 'Blank', game: 'blank', setup: null }) {
  const { host, store } = startHost();
  const { id: campaign } = unwrap(connect(host).call('campaigns.create', params));
  store.sql("UPDATE campaigns SET seed = 'fixed'").run();
  const client = sitAt(host, campaign);
  const history = () => ({
    mural: client.open().mural,
    log: unwrap(client.call('mural.log', { campaign, after: 0 })),
    bookmarks: unwrap(client.call('campaigns.bookmarks', { campaign })),
  });
  return { ...client, store, history };
}

async function finishedWar() {
  const client = start(NEW_WAR);
  await playDrawnWar((name, params) => unwrap(client.call(name, params)), client.campaign);
  return client;
}

function muralAt(timeline, ...stops: number[]) {
  const mural = muralFrom(timeline.start);
  let done = 0;
  for (const time of stops) {
    const next = momentAt(timeline, time).done;
    unwrap(applyChanges(mural, changesBetween(timeline, done, next)));
    done = next;
  }
  return looksOf(mural);
}

const looksOf = ({ sheet, layers, sites, marks }) => ({ sheet, layers, sites, marks });
const add = (mark) => ({ op: 'add', mark });
const remove = (id) => ({ op: 'remove', id });

test('a war replays to exactly its mural, however it was scrubbed, and can be drawn on when it is over', async () => {
  const client = await finishedWar();
  unwrap(client.draw(add(dash('late')), { op: 'set', id: 'ink-1', patch: { at: [1, 0, 0, 1, 50, 0] } }));
  unwrap(client.draw(remove('ink-2')));
  const history = client.history();
  const timeline = timelineOf(history);
  expect(muralAt(timeline, timeline.seconds)).toEqual(looksOf(muralFrom(history.mural)));
  expect(muralAt(timeline, timeline.seconds).marks.has('late')).toBe(true);

  const time = fc.double({ min: 0, max: timeline.seconds, noNaN: true });
  const isPathless = (stops, last) => void expect(muralAt(timeline, ...stops, last)).toEqual(muralAt(timeline, last));
  fc.assert(fc.property(fc.array(time, { maxLength: 6 }), time, isPathless), { seed: 4, numRuns: 30 });
});

test('a duplicate has the same replay', async () => {
  const client = await finishedWar();
  const { id: campaign } = unwrap(client.call('archive.duplicate', { campaign: client.campaign }));
  const { log, bookmarks } = client.history();
  expect(unwrap(client.call('mural.log', { campaign, after: 0 })).slice(0, log.length)).toEqual(log);
  expect(unwrap(client.call('campaigns.bookmarks', { campaign }))).toEqual(bookmarks);
});

test('the story keeps pace: a stroke is drawn in its own scene, and every line is told by the end', async () => {
  const client = await finishedWar();
  const timeline = timelineOf(client.history());
  const drawn = timeline.entries.filter(({ kind }) => kind === 'ink');
  expect(drawn.map(({ strokes, from }) => [strokes[0].id, momentAt(timeline, from).bookmark.part])).toEqual([
    ['ink-1', 1],
    ['ink-2', 2],
    ['ink-3', 3],
  ]);
  const { epilogue } = unwrap(client.call('campaigns.story', { campaign: client.campaign }));
  expect(momentAt(timeline, 0).bookmark).toEqual({ part: 'prologue', lines: 0 });
  expect(momentAt(timeline, timeline.seconds).bookmark).toEqual({ part: 'epilogue', lines: epilogue.length });
});

test('a stroke draws itself once: not again when an undo brings it back, nor when the eraser parts it', () => {
  const client = start();
  const stroke = wave('a', 0);
  client.draw(add(stroke));
  client.draw(remove('a'));
  client.draw(add(stroke));
  client.draw(remove('a'), add({ ...stroke, id: 'b', span: [0, 0.4] }));
  const timeline = timelineOf(client.history());
  expect(timeline.entries.map(({ kind }) => kind)).toEqual(['ink', 'edit', 'edit', 'edit']);
  expect(momentAt(timeline, 0).strokes).toEqual([]);
  expect(momentAt(timeline, timeline.entries[0].at / 4)).toMatchObject({
    done: 0,
    strokes: [{ id: 'a', span: [0, 0.25] }],
  });
  expect(timeline.entries.slice(1).map(({ at }) => [...muralAt(timeline, at).marks.keys()])).toEqual([
    [],
    ['a'],
    ['b'],
  ]);
});

test('a long log comes in pages, and plays in a minute', () => {
  const client = start();
  client.store.db.transaction(() => {
    for (let count = 0; count <= LOG_PAGE; count++) client.draw(add(dash(`s${count}`)));
  })();
  const history = client.history();
  expect(history.log).toHaveLength(LOG_PAGE);
  const rest = unwrap(client.call('mural.log', { campaign: client.campaign, after: LOG_PAGE }));
  expect(rest).toEqual([{ sequence: LOG_PAGE + 1, step: 0, changes: [add(dash(`s${LOG_PAGE}`))] }]);
  expect(timelineOf(history).seconds).toBeCloseTo(60);
});

test('a damaged log is refused by name, and the mural still opens', () => {
  const client = start();
  client.draw(add(dash('a')));
  client.store.sql("UPDATE gestures SET changes = '[{'").run();
  expect(reasonOf(client.call('mural.log', { campaign: client.campaign, after: 0 }))).toMatch(
    /"Blank" is damaged.*gesture/,
  );
  expect(client.open().mural.marks).toHaveLength(1);
});

test('a scene lights its site’s marks and the ink drawn in it, even ink that the eraser parts later', async () => {
  const client = await finishedWar();
  unwrap(client.draw(remove('ink-1'), add({ ...wave('piece', 1), span: [0, 0.5] })));
  unwrap(client.draw(add(wave('late', 4))));
  const history = client.history();
  const mural = muralFrom(history.mural);
  const story = unwrap(client.call('campaigns.story', { campaign: client.campaign }));
  const lit = (part, site?) => [...marksOfPart(mural, originsOf(history), part, site && { site })].sort();
  const tiedTo = (site) => history.mural.marks.filter(({ tie }) => tie?.site === site).map(({ id }) => id);
  for (const [index, ink] of ['piece', 'ink-2', 'ink-3'].entries()) {
    const { number, site } = story.chapters[index];
    expect(lit(number, site)).toEqual([ink, ...tiedTo(site)].sort());
  }
  expect(
    lit('epilogue')
      .map((id) => mural.marks.get(id).tie?.key ?? id)
      .sort(),
  ).toEqual(['late', 'panel:verdict', 'triumph', 'verdict', 'victor']);

  const sites = (order) => passagesOf(story, order).flatMap(({ chapter }) => chapter?.site ?? []);
  expect(sites('told')).toEqual(story.places.map(({ site }) => site));
  expect(sites('played')).not.toEqual(sites('told'));
});

test('a time-lapse never shows a guide, nor holds a photo that was traced or replaced', () => {
  const client = start();
  const box = { minX: 0, minY: 0, maxX: 4, maxY: 3 };
  const photo = (id) => ({ id, box, shapes: [], photo: 'data:image/png;base64,AAAA' });
  const place = (art, use) =>
    unwrap(client.draw(...placingPhoto(muralFrom(client.open().mural), art, { use, hidesStoryMarks: false })));
  place(photo('mistake'), 'keep');
  place(photo('paper'), 'trace');
  client.draw(add(dash('ink')));
  client.draw(add({ ...dash('guide'), show: 'guide' }));
  client.draw({ op: 'set', id: 'ink', patch: { show: 'guide' } });

  const history = shareableHistory(client.history());
  const timeline = timelineOf(history);
  const seen = timeline.entries
    .flatMap(({ at }) => [...muralAt(timeline, at).marks.values()])
    .filter(({ show }) => show !== 'hidden');
  expect(new Set(seen.map(({ id, show }) => `${id} ${show}`))).toEqual(new Set(['ink shown']));
  expect(history.mural.art).toEqual([]);

  place(photo('paper'), 'keep');
  expect(shareableHistory(client.history()).mural.art).toEqual([photo('paper')]);
});

test('the credit is owed once a library stamp has been seen, and not for a guide', () => {
  const client = start();
  const { art } = unwrap(client.call('library.symbol', { symbol: 'war:10' }));
  const { brush: _, samples: __, ...base } = dash('stamp');
  unwrap(client.draw({ op: 'art', art }, add({ ...base, kind: 'stamp', art: art.id, show: 'guide' })));
  expect(owesCredit(shareableHistory(client.history()))).toBe(false);
  client.draw({ op: 'set', id: 'stamp', patch: { show: 'shown' } });
  client.draw(remove('stamp'));
  expect(owesCredit(shareableHistory(client.history()))).toBe(true);
});

test('a renamed war’s time-lapse bears the new title from its start, and ends as the mural is', () => {
  const client = start(NEW_WAR);
  const { campaign } = client;
  const titleOf = (marks) => [...marks.values()].filter(({ tie }) => /title$/.test(tie?.key));
  const [{ id, at }] = titleOf(client.open().mural.marks);
  unwrap(client.draw({ op: 'set', id, patch: { at: at.with(4, at[4] + 30) } }));
  for (const title of ['Ash', 'The Very Long War of Ash and of All That Came After'])
    unwrap(client.call('campaigns.rename', { campaign, title }));

  const timeline = timelineOf(shareableHistory(client.history()));
  const seen = timeline.entries.flatMap((entry) => titleOf(muralAt(timeline, entry.at).marks));
  const last = titleOf(client.open().mural.marks);
  expect(seen.length).toBeGreaterThan(last.length);
  for (const mark of seen) expect(last).toContainEqual(mark);
});
