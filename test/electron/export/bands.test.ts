import { Resvg } from '@resvg/resvg-js';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { paintBands } from '../../../electron/export/bands.ts';
import { blankSnapshot, muralFrom } from '../../../shared/mural/mural.ts';
import { muralToSvg } from '../../../shared/mural/svg.ts';
import { blot, pixelAt } from '../../fixtures/blot.ts';

async function inBands(snapshot, width, height, rows, ground = 'own') {
  const scene = { mural: muralFrom(snapshot), crop: snapshot.sheet, ground };
  return { width, data: await paintBands(scene, { width, height, backing: null }, width * rows) };
}

test('bands meet with no seam, and make the picture that the SVG makes', async () => {
  const mural = { ...blankSnapshot(), marks: [blot('a', 601, 303, 900)] };
  const banded = await inBands(mural, 600, 390, 37);
  const svg = muralToSvg(muralFrom(mural), { title: '' });
  const options = { fitTo: { mode: 'width', value: 600 }, font: { loadSystemFonts: false } };
  const whole = PNG.sync.read(new Resvg(svg, options).render().asPng());
  expect(pixelmatch(banded.data, whole.data, undefined, 600, 390)).toBe(0);
  for (let y = 80; y < 300; y++) expect(pixelAt(banded, 200, y)).toEqual([255, 0, 0, 255]);
});

test('a faded layer is painted even where a band crosses its bounds and misses its ink', async () => {
  const snapshot = blankSnapshot();
  const layers = snapshot.layers.map((layer) => ({ ...layer, opacity: 0.5 }));
  const box = { minX: 0, minY: 0, maxX: 1_000, maxY: 1_500 };
  const art = [{ id: 'dot', box, shapes: [{ d: 'M400 400h80v80h-80z' }] }];
  const marks = [blot('a', 0, 0, 0, { kind: 'stamp', art: 'dot', color: '#0000ff' })];
  const png = await inBands({ ...snapshot, layers, art, marks }, 240, 156, 8);
  const [inked, bare] = [pixelAt(png, 44, 44), pixelAt(png, 60, 44)];
  expect(Math.abs(inked[0] - bare[0] / 2)).toBeLessThan(12);
});

test('a half clear pixel keeps its colour', async () => {
  const mural = { ...blankSnapshot(), marks: [blot('a', 0, 0, 900, { opacity: 0.5 })] };
  expect(pixelAt(await inBands(mural, 240, 156, 8, 'transparent'), 9, 9)).toEqual([255, 0, 0, 128]);
});
