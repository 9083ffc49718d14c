import { Resvg } from '@resvg/resvg-js';
import { describe, expect, test } from 'vitest';
import { applyChanges } from '../../../shared/mural/changes.ts';
import { boundsOf, contoursOf } from '../../../shared/mural/contours.ts';
import { shapesOf } from '../../../shared/mural/editing.ts';
import { about, boxAround, centreOf, encloses, heightOf, scaling } from '../../../shared/mural/geometry.ts';
import { GRAINS } from '../../../shared/mural/grain/grains.ts';
import { isInside, touches } from '../../../shared/mural/hit.ts';
import { cut } from '../../../shared/mural/ink/cut.ts';
import { markSchema } from '../../../shared/mural/marks.ts';
import { artInUse, blankSnapshot, muralFrom } from '../../../shared/mural/mural.ts';
import { coatsOf } from '../../../shared/mural/paint.ts';
import { pathToRings } from '../../../shared/mural/path-data.ts';
import { drawMotif, MOTIFS } from '../../../shared/mural/patterns/motifs.ts';
import { MOST_REPEATS, repeatsOf } from '../../../shared/mural/patterns/repeats.ts';
import { unpackSamples } from '../../../shared/mural/samples.ts';
import { toArt } from '../../../shared/mural/sketch/finish.ts';
import { newPad } from '../../../shared/mural/sketch/pad.ts';
import { isCredited } from '../../../shared/mural/svg.ts';
import { strokeThrough } from '../../fixtures/strokes.ts';

const FLAG = {
  id: 'flag',
  box: { minX: -50, minY: -50, maxX: 50, maxY: 50 },
  shapes: [{ d: 'M-50-50L50-10L-30 10V50H-50z' }],
  credit: 'game-icons',
};
const mural = muralFrom({ ...blankSnapshot(), art: [FLAG] });

const level = (from, to, pressure = 0.7) =>
  Array.from({ length: Math.abs(to - from) / 10 + 1 }, (_, step) => ({
    x: from + Math.sign(to - from) * step * 10,
    y: 700,
    pressure,
  }));
const pattern = (id, points) =>
  strokeThrough(id, points, {
    kind: 'pattern',
    version: 2,
    size: 100,
    steady: 4,
    [id in MOTIFS ? 'motif' : 'art']: id,
  });
const pointsOf = (mark) => coatsOf(mark, mural, 0.1).flatMap(({ rings }) => rings.flat());
const repeats = ({ brush, samples }) => repeatsOf(brush, unpackSamples(samples), MOTIFS[brush.motif]);

describe.each([...Object.keys(MOTIFS), 'flag'])('a stroke of %s', (id) => {
  const stroke = pattern(id, level(500, 1_000));

  test('is larger under more pressure', () => {
    const [light, firm] = [0.15, 1].map((pressure) =>
      heightOf(boxAround(pointsOf(pattern(id, [{ x: 600, y: 700, pressure }])))),
    );
    expect(firm).toBeGreaterThan(light * 2);
  });

  test('keeps within its bounds as a tap, round a corner and mirrored', () => {
    const corner = pattern(id, [...level(500, 800, 1), { x: 620, y: 900 }]);
    const taps = [0, 1, 2, 3].map((x) => pattern(id, [{ x: 600 + x, y: 700 }]));
    for (const mark of [...taps, corner, { ...corner, at: about({ x: 900, y: 0 }, scaling(-1, 1)) }]) {
      const painted = contoursOf(mark, mural).flat();
      expect(painted.length).toBeGreaterThan(3);
      expect(encloses(boundsOf(mark, mural), boxAround(painted))).toBe(true);
    }
  });

  test('leaves its earlier repeats alone as the pen goes on', () => {
    const early = (mark) =>
      pointsOf(mark)
        .filter(({ x }) => x < 640)
        .map(({ x, y }) => `${x} ${y}`)
        .sort();
    expect(early(stroke).length).toBeGreaterThan(3);
    expect(early(pattern(id, level(500, 1_300)))).toEqual(early(stroke));
  });

  test('loses to the eraser only what is under it, and is saved as a stamp that way', () => {
    const spot = pointsOf(stroke).reduce((top, point) => (point.y < top.y ? point : top));
    const sweep = { from: spot, to: spot, radius: 12 };
    expect(touches(stroke, mural, sweep)).toBe(true);
    const [left, ...others] = cut(stroke, sweep, mural);
    expect([markSchema.parse(left).brush, others]).toEqual([stroke.brush, []]);
    expect(touches(left, mural, { ...sweep, radius: 11 })).toBe(false);
    const whole = contoursOf(stroke, mural);
    const saved = shapesOf(mural, [left]).flatMap(({ d }) => pathToRings(d, 1));
    const probes = level(450, 1_050).flatMap(({ x }) => [660, 690].map((y) => ({ x: x + 0.37, y: y + 0.37 })));
    const painted = probes.filter(
      (probe) => Math.hypot(probe.x - spot.x, probe.y - spot.y) > 13 && isInside(probe, whole),
    );
    expect(painted.filter((probe) => isInside(probe, saved)).length).toBeGreaterThan(painted.length * 0.9);
  });
});

test.each(Object.keys(MOTIFS))('no two repeats of %s are alike, and a tap lays one', (id) => {
  const drawn = repeats(pattern(id, level(300, 1_500))).map(({ seed }) => {
    const pad = { ...newPad(seed, { strength: 0.5 }), tremor: 0 };
    drawMotif(pad, id, { color: '#123456' });
    return toArt(pad).shapes;
  });
  expect(drawn.length).toBeGreaterThan(6);
  expect(new Set(drawn.map((shapes) => JSON.stringify(shapes))).size).toBe(drawn.length);
  expect(drawn[0]).toContainEqual(expect.objectContaining({ color: '#123456' }));
  expect(drawn[0].at(-1)).toMatchObject({ color: '#2b1a12', opacity: 0.5 });
  expect(
    repeats(
      pattern(id, [
        { x: 600, y: 700 },
        { x: 602, y: 701 },
      ]),
    ),
  ).toHaveLength(1);
});

test('marchers face the way of the stroke, with their spears before them', () => {
  for (const to of [1_000, 200]) {
    const points = pointsOf(
      pattern('croen', [
        { x: 600, y: 700 },
        { x: 600 + Math.sign(to - 600) * 40, y: 700 },
      ]),
    );
    const tip = points.reduce((top, point) => (point.y < top.y ? point : top));
    expect(Math.sign(tip.x - 600)).toBe(Math.sign(to - 600));
  }
});

test('what stands lower is in front, whichever way the stroke ran, and a border turns its corner', () => {
  const upward = repeats(
    pattern('trees', [
      { x: 600, y: 1_000 },
      { x: 600, y: 500 },
    ]),
  );
  expect(upward.map(({ y }) => y)).toEqual(upward.map(({ y }) => y).sort((a, b) => a - b));
  const border = contoursOf(pattern('border', [...level(500, 900), { x: 900, y: 1_100, pressure: 0.7 }]), mural);
  expect(
    [
      { x: 922, y: 678 },
      { x: 925, y: 900 },
      { x: 830, y: 770 },
    ].map((probe) => isInside(probe, border)),
  ).toEqual([true, true, false]);
});

test('an absurd stroke lays a bounded number of repeats, in a few coats', () => {
  const scribble = Array.from({ length: 20_000 }, (_, step) => ({ x: (step % 2) * 900_000, y: step }));
  for (const id of ['trees', 'rope']) expect(repeats(pattern(id, scribble))).toHaveLength(MOST_REPEATS);
  expect(coatsOf(pattern('hills', scribble), { art: mural.art }, 0.1).length).toBeLessThan(15);
});

test('a brush of art varies it, needs it, keeps it in use and credits it', () => {
  const stroke = pattern('flag', level(300, 2_000));
  const flags = coatsOf(stroke, mural, 0.1)[0].rings;
  expect(new Set(flags.map((ring) => heightOf(boxAround(ring)).toFixed(3))).size).toBe(flags.length);
  const leansLeft = (ring) => ring.reduce((sum, { x }) => sum + x, 0) / ring.length < centreOf(boxAround(ring)).x;
  expect(new Set(flags.map(leansLeft)).size).toBe(2);
  expect(applyChanges(muralFrom(blankSnapshot()), [{ op: 'add', mark: stroke }]).ok).toBe(false);
  const snapshot = { ...blankSnapshot(), art: [FLAG], marks: [stroke] };
  expect(artInUse(snapshot)).toEqual([FLAG]);
  expect(isCredited(muralFrom(snapshot), snapshot.sheet)).toBe(true);
});

test.each([{ kind: 'pattern' }, { kind: 'pattern', motif: 'rope', art: 'flag' }, { kind: 'pen', motif: 'rope' }])(
  'the brush %j is refused',
  (brush) =>
    expect(markSchema.safeParse(strokeThrough('a', level(0, 10), brush)).error.message).toContain(
      'A pattern brush needs',
    ),
);

test.each(['hatching', 'dots', 'scales', 'bricks'])('%s runs on across the edges of its tile', (grain) => {
  const { size, layers } = GRAINS[grain];
  const strip = (x, y, width, height) =>
    new Resvg(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}"><path d="${layers[0][0].d()}"/></svg>`,
      { font: { loadSystemFonts: false } },
    ).render().pixels;
  for (const [near, far] of [
    [strip(-1, 0, 2, size), strip(size - 1, 0, 2, size)],
    [strip(0, -1, size, 2), strip(0, size - 1, size, 2)],
  ]) {
    expect(Math.max(...near)).toBeGreaterThan(200);
    expect(Math.max(...near.map((value, at) => Math.abs(value - far[at])))).toBeLessThan(70);
  }
});
