import { Transformer } from '@napi-rs/image';
import { Resvg } from '@resvg/resvg-js';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { resvgRasteriser } from '../../../electron/export/resvg-rasteriser.ts';
import { WHOLE_MURAL } from '../../../shared/export/export-scene.ts';
import { makeImage } from '../../../shared/export/image.ts';
import { PRESETS } from '../../../shared/export/presets.ts';
import { GAME_ICONS_CREDIT } from '../../../shared/mural/credit.ts';
import { cut } from '../../../shared/mural/ink/cut.ts';
import { blankSnapshot, muralFrom } from '../../../shared/mural/mural.ts';
import { pixelAt } from '../../fixtures/blot.ts';
import { reasonOf, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { playedWar } from '../../fixtures/played-war.ts';
import { strokeThrough } from '../../fixtures/strokes.ts';

const ORDER = { ...WHOLE_MURAL, preset: null, format: null, width: null };
const make = (source, request, rasterise = resvgRasteriser()) => makeImage(source, { ...ORDER, ...request }, rasterise);
const svgOf = async (source, request = {}) =>
  Buffer.from(unwrap(await make(source, { format: 'svg', ...request })).bytes).toString();
const drawn = (more) => ({
  title: 'Salt',
  mural: muralFrom({ ...blankSnapshot(), ...more }),
  kit: { legends: [], story: { places: [] } },
});
/** On a computer with no fonts at all. */
const rendered = (svg) => PNG.sync.read(new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
/** Stands in for an encoder whose files weigh this many bytes a pixel at full quality. */
const weighing =
  (density) =>
  async (_, { format, width, height, quality }) =>
    new Uint8Array(width * height * density * (format === 'png' ? 5 : quality));

test('the gap that the eraser cut in a stroke is in the SVG', async () => {
  const stroke = strokeThrough(
    'a',
    [200, 500, 800].map((x) => ({ x, y: 300 })),
  );
  const marks = cut(stroke, { from: { x: 500, y: 250 }, to: { x: 500, y: 350 }, radius: 30 });
  const png = rendered(await svgOf(drawn({ marks }), { ground: 'transparent' }));
  expect([400, 500, 600].map((x) => pixelAt(png, x, 300)[3])).toEqual([255, 0, 255]);
});

test('1,000 pressure strokes are 1,000 paths', async () => {
  const marks = Array.from({ length: 1_000 }, (_, index) => {
    const points = Array.from({ length: 20 }, (_, step) => ({
      x: 200 + step * 9,
      y: 200 + index + 20 * Math.sin(step),
      pressure: (step + 1) / 20,
    }));
    return strokeThrough(`s${index}`, points, { kind: index % 2 ? 'brush' : 'pen' });
  });
  expect((await svgOf(drawn({ marks }), { ground: 'transparent' })).match(/<path/g)).toHaveLength(1_000);
});

test('lettering is the same where no font is installed', async () => {
  const { source } = playedWar(startHost(), { stage: 'symbol' });
  const svg = await svgOf(source, { ground: 'transparent' });
  expect(svg).not.toMatch(/<text|font/);
  const png = rendered(svg);
  const title = Array.from({ length: 200 }, (_, x) => pixelAt(png, 1_100 + x, 151));
  expect(title.filter(([red, , , alpha]) => alpha === 255 && red < 100).length).toBeGreaterThan(10);
});

test.each([
  [{ maxX: 2_400, maxY: 2_400 }, { width: 20_000 }, 'A PNG’s sides are at most 16,384 pixels'],
  [{}, { width: 16_384, format: 'webp' }, 'at most 16,383 wide'],
  [{ maxX: 600, maxY: 9_600 }, { width: 2_000 }, 'at most 1,024 wide'],
  [{}, { width: 0 }, '16 or more'],
  [{}, { format: 'jpeg', ground: 'transparent' }, 'A JPEG cannot be transparent'],
  [{}, { preset: 'bluesky', ground: 'transparent' }, 'Bluesky keeps no transparency'],
  [{}, { preset: 'phpbb', format: 'svg' }, 'phpBB takes no SVG'],
  [{}, { site: 'gone' }, 'not on the mural'],
])('a sheet of %j asked for as %j is refused', async (sides, request, cause) => {
  expect(reasonOf(await make(drawn({ sheet: { ...blankSnapshot().sheet, ...sides } }), request))).toContain(cause);
});

test.each([
  ['discord', 0.1, 'png', 4_096, 4_096],
  ['discord', 0.5, 'jpeg', 4_096, 4_096],
  ['bluesky', 0.5, 'webp', 2_600, 2_950],
  ['phpbb', 0.3, 'jpeg', 1_600, 1_600],
  ['phpbb', 2, 'jpeg', 500, 720],
  ['discourse', 0.5, 'png', 1_920, 1_920],
])('%s at %d bytes a pixel gets a %s from %i to %i wide', async (preset, density, format, least, most) => {
  const image = unwrap(await make(drawn({}), { preset }, weighing(density)));
  expect(image.format).toBe(format);
  expect(image.width).toBeGreaterThanOrEqual(least);
  expect(image.width).toBeLessThanOrEqual(most);
  expect(image.bytes.length).toBeLessThanOrEqual((PRESETS[preset].shrinks ?? PRESETS[preset]).bytes);
});

test('every format carries the credit and still opens, on each ground', async () => {
  const { source } = playedWar(startHost(), { stage: 'location' });
  for (const format of ['png', 'jpeg', 'webp']) {
    for (const ground of ['own', 'white']) {
      const bytes = Buffer.from(unwrap(await make(source, { format, ground, width: 240 })).bytes);
      expect(bytes.includes(GAME_ICONS_CREDIT)).toBe(true);
      const png = PNG.sync.read(format === 'png' ? bytes : await new Transformer(bytes).png());
      const [red, , , alpha] = pixelAt(png, 0, 0);
      expect([png.width, png.height, alpha]).toEqual([240, 156, ground === 'own' && format !== 'jpeg' ? 0 : 255]);
      if (alpha) expect(red > 240).toBe(ground === 'white');
    }
  }
  expect(await svgOf(source)).toMatch(/<desc>Stamps from game-icons.*inkscape:label="Credit"/s);
});

test('a mural with no library stamp owes no credit', async () => {
  expect(await svgOf(drawn({}))).not.toMatch(/game-icons|Credit/);
  expect(Buffer.from(unwrap(await make(drawn({}), { width: 64 })).bytes).includes('game-icons')).toBe(false);
});

test('a close-up shows one location, and a legend hangs below it', async () => {
  const { source } = playedWar(startHost());
  const [{ site, heading }, other] = source.kit.story.chapters;
  const [bare, keyed] = await Promise.all([false, true].map((legend) => svgOf(source, { site, legend })));
  expect(bare).toContain(`aria-label="${heading}"`);
  expect(bare).not.toContain(`aria-label="${other.heading}"`);
  expect(keyed).toContain('inkscape:label="Legend"');
  const [short, tall] = [bare, keyed].map((svg) => /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number));
  expect(tall[0]).toBe(short[0]);
  expect(tall[1]).toBeGreaterThan(short[1] + 100);
});
