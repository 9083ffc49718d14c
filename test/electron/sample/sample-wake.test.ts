import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { saveRebuilt } from '../../../electron/archive/rebuild.ts';
import { resvgRasteriser } from '../../../electron/export/resvg-rasteriser.ts';
import { sampleAt } from '../../../electron/sample/samples.ts';
import { marksOfPart } from '../../../renderer/screens/story/part-marks.ts';
import { changesBetween, momentAt, timelineOf } from '../../../renderer/screens/story/replay/timeline.ts';
import { WHOLE_MURAL } from '../../../shared/export/export-scene.ts';
import { makeImage } from '../../../shared/export/image.ts';
import { writePost } from '../../../shared/export/markup.ts';
import { postOf, sitesShown } from '../../../shared/export/post.ts';
import { altText } from '../../../shared/export/story-text.ts';
import { applyChanges } from '../../../shared/mural/changes.ts';
import { muralFrom, snapshotOf } from '../../../shared/mural/mural.ts';
import { exportFrom, importInto, newBlank, pageOf, titlesIn } from '../../fixtures/archive.ts';
import { connect, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';

const sample = sampleAt('sample-wake', '2026-01-01T00:00:00.000Z');
const { mural, story, summary } = sample;
const { id: campaign, title } = sample.head;

function archive() {
  const { store, host } = startHost();
  unwrap(store.write(() => saveRebuilt(store, sample)));
  const client = connect(host);
  return { host, client, subject: () => ({ title, mural, kit: unwrap(client.call('share.kit', { campaign })) }) };
}

test('it is played to a winner through a Bind, a contest, a Dilemma and shared kills, and everyone is drawn', () => {
  expect(summary).toMatchObject({
    progress: 'Widow Sparrow won',
    finished: true,
    dead: [{ count: 9 }, { count: 148 }],
  });
  const lines = story.chapters.flatMap((chapter) => chapter.lines);
  expect(lines.map(({ lead }) => lead)).toEqual(expect.arrayContaining(['Bind', 'Contest', 'Dilemma', 'Mercy']));
  expect(lines.filter((line) => / and .* kill [A-Z]/.test(line.story) && line.lead === 'Kill')).toHaveLength(2);
  expect(story.chapters.filter(({ caption, gist }) => caption && gist)).toHaveLength(11);
  for (const place of story.places) {
    const marks = [...marksOfPart(mural, new Map(), 1, place)].map((id) => mural.marks.get(id));
    expect(marks.filter(({ tie }) => !tie).length, place.name).toBeGreaterThan(25);
    expect(marks.filter(({ tie }) => tie && !tie.label.includes(place.name) && !/win|thread/.test(tie.label))).toEqual(
      [],
    );
  }
});

test('the archive finds it by its game, PCs, Bosses and narration, and offers no PC as a side', () => {
  const { host } = archive();
  newBlank(host, 'Other');
  for (const search of ['little moth', 'gannet', 'chestnuts', 'misadventure', 'rosin', 'assize']) {
    expect(titlesIn(host, { search }), search).toEqual([title]);
  }
  expect(titlesIn(host, { game: 'scarlet-wake' })).toEqual([title]);
  expect(titlesIn(host, { game: 'blank' })).toEqual(['Other']);
  expect(pageOf(host)).toMatchObject({ games: ['blank', 'scarlet-wake'], victors: [] });
});

test('a campaign file carries it whole, and its replay is on paper from the first moment', async () => {
  const { host, client } = archive();
  const other = startHost().host;
  unwrap(await importInto(other, (await exportFrom(host, campaign)).bytes));
  const there = connect(other);
  expect(unwrap(there.call('table.open', { campaign }))).toEqual(unwrap(client.call('table.open', { campaign })));
  expect(unwrap(there.call('campaigns.story', { campaign }))).toEqual(story);

  const [log, bookmarks] = [
    there.call('mural.log', { campaign, after: 0 }),
    there.call('campaigns.bookmarks', { campaign }),
  ].map(unwrap);
  const timeline = timelineOf({ mural: snapshotOf(mural), log, bookmarks });
  const start = muralFrom(timeline.start);
  unwrap(applyChanges(start, changesBetween(timeline, 0, momentAt(timeline, 0).done)));
  expect(start.sheet).toEqual(mural.sheet);
  expect([...new Set(bookmarks.map(({ part }) => part))]).toEqual([
    'prologue',
    ...story.chapters.map(({ number }) => number),
    'epilogue',
  ]);
});

test('its PNG and its SVG are black, white and red, and a Boss has a close-up', async () => {
  const subject = archive().subject();
  const make = async (order) =>
    unwrap(await makeImage(subject, { ...WHOLE_MURAL, preset: null, width: 240, ...order }, resvgRasteriser()));
  const svg = Buffer.from((await make({ format: 'svg', legend: true })).bytes).toString();
  expect(svg.match(/(?<=inkscape:label=")[^"]*/g)).toEqual(['Paper', 'Story marks', 'Ink', 'Fates', 'Legend']);
  const png = await make({ format: 'png', site: story.chapters[0].site });
  expect(png.height).toBeGreaterThan(png.width);
  const href = `data:image/png;base64,${Buffer.from(png.bytes).toString('base64')}`;
  const wrapped = `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="${png.height}"><image href="${href}"/></svg>`;
  for (const picture of [svg, wrapped]) {
    const { pixels } = new Resvg(picture, {
      font: { loadSystemFonts: false },
      fitTo: { mode: 'width', value: 240 },
    }).render();
    const kinds = new Set();
    for (let at = 0; at < pixels.length; at += 4) {
      const [red, green, blue] = pixels.subarray(at, at + 3);
      kinds.add(Math.abs(green - blue) > 20 ? 'other' : red - green > 100 ? 'red' : green > 128 ? 'white' : 'black');
    }
    expect([...kinds].sort()).toEqual(['black', 'red', 'white']);
  }
});

test('its post has a portrait and a fall for each Boss, and none of Chronicles’ words', () => {
  const subject = archive().subject();
  const written = (detail) => writePost(postOf(subject, detail), 'markdown', new Map());
  expect(sitesShown(postOf(subject, 'story'))).toHaveLength(1 + 3 + 11);
  expect(written('story')).toMatch(/## Tallow Jack\n\n> He struck the match.*\n\n- \*\*Killed by:\*\* Widow Sparrow/);
  for (const detail of ['story', 'narration']) {
    expect(written(detail).match(/The first knife puts it out/g)).toHaveLength(1);
    expect(written(detail)).not.toMatch(/Seat \d|Fuel/);
  }
  expect(written('record')).toMatch(/Seat 1, Seat 2, Seat 3.*Fuel/s);
  expect(written('record') + altText(title, story, null)).not.toMatch(/\b(war|SKIN|Loot|undefined)\b/);
  expect(altText(title, story, null)).toContain('9 Bosses are struck through in red. 2 are ringed, and spared.');
});
