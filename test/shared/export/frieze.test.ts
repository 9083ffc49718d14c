import { Transformer } from '@napi-rs/image';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { resvgRasteriser } from '../../../electron/export/resvg-rasteriser.ts';
import { exportSceneOf, WHOLE_MURAL } from '../../../shared/export/export-scene.ts';
import { untracedGuides, withGuidesShown } from '../../../shared/export/guides.ts';
import { makeImage } from '../../../shared/export/image.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { encloses, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { muralFrom } from '../../../shared/mural/mural.ts';
import { exportedStack, muralToSvg } from '../../../shared/mural/svg.ts';
import { blot } from '../../fixtures/blot.ts';
import { unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { playedWar } from '../../fixtures/played-war.ts';
import { LOOK_SPECIMENS } from '../../frozen/look-specimens.ts';

const shownIn = (mural, crop = null) => exportedStack(mural, crop).flatMap(({ marks }) => marks);

test('a close-up holds its location’s column whole, in its land, and no scrap of another’s words or dead', () => {
  const { mural, kit } = playedWar(startHost()).source;
  for (const { site } of kit.story.places) {
    const scene = unwrap(exportSceneOf(mural, kit, { ...WHOLE_MURAL, site }));
    const shown = shownIn(scene.mural, scene.crop).filter(({ tie }) => tie);
    const story = shown.filter(({ layer }) => layer !== 'land');
    expect(story).toEqual(shownIn(mural).filter(({ layer, tie }) => layer !== 'land' && tie.site === site));
    expect(story.filter((mark) => !encloses(scene.crop, boundsOf(mark, mural)))).toEqual([]);
    expect(shown.filter(({ tie }) => tie.key.endsWith(':terrain')).length).toBeGreaterThan(1);
    expect(heightOf(scene.crop) / widthOf(scene.crop)).toBeLessThan(2);
    expect(widthOf(scene.crop)).toBeLessThan(widthOf(mural.sheet) / 4);
  }
});

test('the legend shows the mural’s own dead, and a redrawn Loot as the artist drew it', () => {
  const war = playedWar(startHost());
  const { mural } = war.source;
  const loot = [...mural.marks.values()].find(({ tie }) => tie.key.endsWith(':loot'));
  const keyed = () =>
    unwrap(war.call('share.kit', { campaign: war.campaign })).legends.find(({ site }) => site === loot.tie.site).pieces;
  const dead = [...mural.marks.values()].filter(
    ({ tie }) => tie.site === loot.tie.site && tie.role?.startsWith('corpse'),
  );
  const before = keyed().map(({ art }) => art.id);
  expect(before).toContain(loot.art);
  expect(dead.some(({ art }) => before.includes(art))).toBe(true);

  const [x, y] = loot.at.slice(4);
  const ink = [
    blot('ink', x - 20, y - 20, 40, { tie: loot.tie }),
    blot('colour', x, y, 10, { color: '#00ff00', z: 2 }),
  ];
  unwrap(war.draw(...ink.map((mark) => ({ op: 'add', mark })), { op: 'set', id: loot.id, patch: { show: 'hidden' } }));
  const changed = keyed().filter(({ art }) => !before.includes(art.id));
  expect(changed.map(({ art }) => art.shapes.map(({ color }) => color))).toEqual([['#ff0000', '#00ff00']]);
  expect(keyed().map(({ art }) => art.id)).not.toContain(loot.art);

  unwrap(war.draw(...ink.map(({ id }) => ({ op: 'remove', id }))));
  expect(keyed()).toHaveLength(before.length - 1);
});

test('a war left untraced offers its guides, less any that has been drawn over', () => {
  const war = playedWar(startHost());
  const { campaign } = war;
  const command = { type: 'set-painting', painting: 'nothing' };
  unwrap(war.call('table.play', { campaign, id: 'bare', step: war.open().table.step, seat: null, command }));
  const bare = muralFrom(war.open().mural);
  const [traced, ...others] = untracedGuides(bare);
  expect([shownIn(bare).length, others.length > 40]).toEqual([0, true]);

  unwrap(war.draw({ op: 'add', mark: blot('ink', 500, 500, 20, { tie: traced.tie }) }));
  const mural = muralFrom(war.open().mural);
  const ids = (marks) => marks.map(({ id }) => id).sort();
  expect(ids(shownIn(withGuidesShown(mural)))).toEqual(ids([...others, { id: 'ink' }]));
  expect(ids(shownIn(mural))).toEqual(['ink']);
});

test('a Frieze with every medium, pattern and a photo is an SVG that Inkscape 1.2 reads whole', () => {
  const home = startHost();
  const war = playedWar(home);
  for (const name of ['media', 'patterns', 'marks']) {
    const changes = LOOK_SPECIMENS[name](home).filter(({ op }) => op === 'art' || op === 'add');
    const own = (mark) => ({ ...mark, id: `${name}-${mark.id}`, layer: 'ink' });
    unwrap(war.draw(...changes.map((change) => (change.mark ? { ...change, mark: own(change.mark) } : change))));
  }
  const svg = muralToSvg(muralFrom(war.open().mural), { title: 'Salt' });
  const elements = new Set(svg.match(/(?<=<)\w+/g));
  expect([...elements].sort().join(' ')).toBe(
    'circle defs desc g image path pattern radialGradient stop svg title use',
  );
  expect(svg).toMatch(/<image [^>]*xlink:href="data:image\/png/);
  expect(svg.match(/ (href|filter|mask|style)=/)).toBeNull();
});

test('a finished Frieze fits phpBB at 1,400 pixels or more, and stays true to its painting', async () => {
  const { source } = playedWar(startHost());
  const rasterise = resvgRasteriser();
  const make = async (request) =>
    unwrap(await makeImage(source, { ...WHOLE_MURAL, format: null, width: null, ...request }, rasterise));
  const { bytes, width } = await make({ preset: 'phpbb' });
  expect(bytes.length).toBeLessThanOrEqual(256 * 1_024);
  expect(width).toBeGreaterThanOrEqual(1_400);

  const posted = PNG.sync.read(await new Transformer(bytes).png()).data;
  const truth = PNG.sync.read(Buffer.from((await make({ preset: null, width })).bytes)).data;
  const errors = truth.map((value, at) => (truth[at | 3] === 255 ? Math.abs(value - posted[at]) : 0));
  // Of 255 levels, in each colour.
  expect(errors.reduce((sum, error) => sum + error, 0) / (errors.length * 0.75)).toBeLessThan(6);
});
