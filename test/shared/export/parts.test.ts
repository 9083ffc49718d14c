import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { resvgRasteriser } from '../../../electron/export/resvg-rasteriser.ts';
import { overflowOf, WHOLE_MURAL } from '../../../shared/export/export-scene.ts';
import { makeImage } from '../../../shared/export/image.ts';
import { blankSnapshot, muralFrom, newLayer } from '../../../shared/mural/mural.ts';
import { blot, pixelAt } from '../../fixtures/blot.ts';
import { reasonOf, unwrap } from '../../fixtures/client.ts';
import { flatten, overWhite, readPsd, worstDifference } from '../../fixtures/read-psd.ts';
import { strokeThrough } from '../../fixtures/strokes.ts';

const [RED, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];

function make(drawing, request) {
  const source = { title: 'Salt', mural: muralFrom({ ...blankSnapshot(), ...drawing }), kit: { legends: [] } };
  return makeImage(source, { ...WHOLE_MURAL, preset: null, format: 'png', width: 300, ...request }, resvgRasteriser());
}
const pngOf = async (drawing, request) => PNG.sync.read(Buffer.from(unwrap(await make(drawing, request)).bytes));

const marks = [
  blot('red', 500, 500, 200),
  blot('blue', 600, 600, 200, { color: '#0000ff', z: 2 }),
  blot('guide', 900, 900, 50, { show: 'guide' }),
];

test('a selection is exported alone, and a crop with all that lies in it', async () => {
  const alone = await pngOf({ marks }, { only: ['red', 'guide'], ground: 'transparent', width: 216 });
  expect([alone.height, pixelAt(alone, 3, 3), pixelAt(alone, 200, 200)]).toEqual([216, CLEAR, RED]);
  expect(reasonOf(await make({ marks }, { only: ['guide'] }))).toContain('guides are left out');

  const crop = await pngOf({ marks }, { crop: { minX: 550, minY: 550, maxX: 850, maxY: 650 }, ground: 'transparent' });
  expect([crop.height, ...[0, 100, 299].map((x) => pixelAt(crop, x, 99))]).toEqual([100, RED, BLUE, CLEAR]);
});

test('marks beyond the edge widen the picture only when asked, and only if they show', async () => {
  const drawing = { marks: [blot('out', 2_800, 100, 200), blot('unseen', -900, 0, 99, { show: 'hidden' })] };
  expect(overflowOf(muralFrom({ ...blankSnapshot(), marks: drawing.marks.slice(1) }))).toBeNull();
  expect((await pngOf(drawing, {})).height).toBe(195);
  const wide = await pngOf(drawing, { beyond: true });
  expect([wide.height, pixelAt(wide, 290, 20)]).toEqual([156, RED]);
});

const charcoal = strokeThrough(
  'line',
  [300, 900, 1_500].map((x) => ({ x, y: 400 + x / 4, pressure: 0.7 })),
  { kind: 'charcoal', version: 2, size: 60 },
);
const layered = {
  layers: [
    ...blankSnapshot().layers,
    { ...newLayer('faded', 'Ébauche 🐉'), opacity: 0.4 },
    { ...newLayer('hidden', 'Hidden'), hidden: true },
  ],
  marks: [
    ...marks,
    charcoal,
    blot('wash', 1_000, 300, 400, { layer: 'wash', texture: 'wash', opacity: 0.6 }),
    blot('sketch', 0, 0, 640, { layer: 'faded' }),
    blot('secret', 0, 0, 900, { layer: 'hidden' }),
  ],
};

test.each([
  ['own', ['Hide']],
  ['white', ['White']],
  ['transparent', []],
])('a PSD on the %s ground has named layers, which flatten to the PNG', async (ground, beneath) => {
  const psd = readPsd(unwrap(await make(layered, { format: 'psd', ground })).bytes);
  expect(psd.layers.map(({ name }) => name)).toEqual([...beneath, 'Washes', 'Ink', 'Ébauche 🐉']);
  expect(psd.layers.at(-1)).toMatchObject({ blend: 'norm', opacity: 102, left: 0, top: 0, width: 80, height: 80 });
  const png = overWhite((await pngOf(layered, { ground })).data);
  expect(worstDifference(flatten(psd), png)).toBeLessThanOrEqual(3);
  // The picture that it keeps for simple readers is laid on white already, wherever it is not wholly clear.
  const kept = psd.data.map((value, at) => (at % 4 === 3 || psd.data[at | 3] === 0 ? 255 : value));
  expect(worstDifference(kept, png)).toBeLessThanOrEqual(1);
});

test('a PSD that is too large, or is meant for a site, is refused', async () => {
  expect(reasonOf(await make({}, { format: 'psd', width: 9_000 }))).toContain('at most 8,192 pixels');
  expect(reasonOf(await make({}, { format: 'psd', preset: 'discord' }))).toBe('Discord takes no PSD.');
});

test('what Discourse would do to an image is foretold', async () => {
  const forDiscourse = async (drawing, request) => unwrap(await make(drawing, { preset: 'discourse', ...request }));
  expect((await forDiscourse(layered, { format: 'svg' })).caution).toContain('grain flat colour');
  expect((await forDiscourse({ marks }, { format: 'svg' })).caution).toBeUndefined();
  expect((await forDiscourse(layered, { width: 600 })).caution).toContain('white where this is clear');
  expect((await forDiscourse(layered, { width: 600, ground: 'white' })).caution).toBeUndefined();
  expect((await forDiscourse(layered, { format: null, ground: 'transparent' })).format).toBe('webp');
});

test('where no WebP can be made, as in Safari, a heavy mural still gets a picture for Discourse', async () => {
  const source = { title: 'Salt', mural: muralFrom(blankSnapshot()), kit: { legends: [] } };
  async function inSafari(_, { format, width, height, quality }) {
    if (format === 'webp') throw new Error('this browser cannot make a WebP');
    return new Uint8Array(Math.round(width * height * quality * 0.25));
  }
  const request = { ...WHOLE_MURAL, preset: 'discourse', format: null, width: null };
  const made = async (ground) => unwrap(await makeImage(source, { ...request, ground }, inSafari, false));
  expect([(await made('own')).format, (await made('transparent')).format]).toEqual(['jpeg', 'png']);
});
