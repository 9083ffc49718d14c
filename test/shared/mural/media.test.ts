import { Resvg } from '@resvg/resvg-js';
import { describe, expect, test } from 'vitest';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { shapesOf } from '../../../shared/mural/editing.ts';
import { about, boxAround, encloses, IDENTITY, scaling, translation } from '../../../shared/mural/geometry.ts';
import { cut } from '../../../shared/mural/ink/cut.ts';
import { blankSnapshot, muralFrom } from '../../../shared/mural/mural.ts';
import { coatsOf } from '../../../shared/mural/paint.ts';
import { packPoints } from '../../../shared/mural/samples.ts';
import { muralToSvg } from '../../../shared/mural/svg.ts';
import { strokeThrough } from '../../fixtures/strokes.ts';

const CROP = { minX: 400, minY: 400, maxX: 800, maxY: 600 };
const MIDDLE = { minX: 520, minY: 440, maxX: 640, maxY: 560 };
const MEDIA = ['ink', 'charcoal', 'dry-brush', 'wash'];

function line(kind, { y = 500, pressure = 0.7, tiltY = 0, from = 420, to = 780, ...brush } = {}) {
  const points = Array.from({ length: 37 }, (_, step) => ({ x: from + ((to - from) * step) / 36, y, pressure, tiltY }));
  return { ...strokeThrough(`${kind}-${y}`, points, { kind, version: 2, size: 40, ...brush }), color: '#1f4b66' };
}

function paint(marks, { art = [], crop = CROP, ground = 'transparent' } = {}) {
  const svg = muralToSvg(muralFrom({ ...blankSnapshot(), marks, art }), { title: '', crop, ground });
  expect(svg).not.toMatch(/<(filter|mask)|NaN/);
  const { pixels, width } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  return ({ minX, minY, maxX, maxY }, channel = 3) => {
    const values = [];
    for (let y = minY; y < maxY; y++) {
      for (let x = minX; x < maxX; x++) values.push(pixels[((y - crop.minY) * width + x - crop.minX) * 4 + channel]);
    }
    return values;
  };
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const apart = (a, b) => mean(a.map((value, index) => Math.abs(value - b[index])));
const row = (y) => ({ ...MIDDLE, minY: y, maxY: y + 1 });

describe.each(MEDIA)('%s', (kind) => {
  test('lays more pigment under more pressure', () => {
    const core = { ...MIDDLE, minY: 494, maxY: 506 };
    const [light, firm] = [0.12, 0.95].map((pressure) => mean(paint([line(kind, { pressure })])(core)));
    expect(light).toBeGreaterThan(30);
    expect(firm).toBeGreaterThan(light + 4);
  });

  test('shows a tap, and keeps within its bounds', () => {
    const tap = strokeThrough('tap', [{ x: 600, y: 500, pressure: 0.5 }], { kind, version: 2, size: 20 });
    expect(Math.max(...paint([tap])(MIDDLE))).toBeGreaterThan(120);
    const leaning = [0, 32, 60].map((tiltY) => line(kind, { pressure: 1, tiltY }));
    for (const mark of [tap, ...leaning, { ...line(kind, { pressure: 1 }), span: [0.2, 0.7] }]) {
      const support = { art: new Map() };
      const painted = boxAround(coatsOf(mark, support, 0.1).flatMap(({ rings }) => rings.flat()));
      expect(encloses(boundsOf(mark, support), painted)).toBe(true);
    }
  });

  test.each([
    ['parted', 40],
    ['carved', 8],
  ])('keeps its grain where it is not %s', (_, radius) => {
    const whole = line(kind);
    const left = paint(cut(whole, { from: { x: 720, y: 440 }, to: { x: 720, y: 560 }, radius }));
    expect(Math.max(...left({ minX: 716, minY: 440, maxX: 724, maxY: 560 }))).toBe(0);
    const kept = { ...MIDDLE, maxX: 620 };
    expect(apart(left(kept), paint([whole])(kept))).toBeLessThan(1.5);
  });

  test('keeps its grain as a saved stamp', () => {
    const drawn = line(kind);
    const art = { id: 'own', box: CROP, shapes: shapesOf(muralFrom(blankSnapshot()), [drawn]) };
    const { brush, samples, ...common } = drawn;
    const stamped = paint([{ ...common, kind: 'stamp', art: 'own', at: IDENTITY }], { art: [art] });
    expect(apart(stamped(MIDDLE), paint([drawn])(MIDDLE))).toBeLessThan(1.5);
  });

  test('stops at the edge of the hide, and of the region that it stays inside', () => {
    const crop = { minX: 0, minY: 400, maxX: 400, maxY: 600 };
    const off = paint([line(kind, { from: 0, to: 390 })], { crop });
    expect(Math.max(...off({ ...crop, maxX: 38 }))).toBe(0);
    expect(Math.max(...off({ ...crop, minX: 150, maxX: 200 }))).toBeGreaterThan(120);
    const region = [400, 600, 600, 400].map((x, corner) => ({ x, y: corner < 2 ? 400 : 600 }));
    const inside = paint([{ ...line(kind), within: [packPoints(region)] }]);
    expect(Math.max(...inside({ ...CROP, minX: 601 }))).toBe(0);
    expect(Math.max(...inside({ ...CROP, minX: 560, maxX: 600 }))).toBeGreaterThan(120);
  });
});

test('the grain belongs to the sheet: a stroke that was moved here shows the same as one drawn here', () => {
  const moved = { ...line('charcoal', { y: 463 }), at: translation(0, 37) };
  const here = paint([line('charcoal')])(MIDDLE);
  expect(apart(paint([moved])(MIDDLE), here)).toBeLessThan(1);
  expect(apart(paint([line('charcoal', { y: 463 })])({ ...MIDDLE, minY: 403, maxY: 523 }), here)).toBeGreaterThan(5);
});

test('washes side by side are one tone, a mirrored one too, and at another depth they build up', () => {
  const upper = line('wash', { y: 480, size: 80, pressure: 0.5 });
  const lower = { ...upper, id: 'lower', at: about({ x: 0, y: 500 }, scaling(1, -1)) };
  const broad = paint([line('wash', { size: 200, pressure: 0.5 })]);
  const [pool, layered] = [paint([upper, lower]), paint([upper, { ...lower, z: 2 }])];
  for (const y of [470, 490, 500, 510, 530]) expect(apart(pool(row(y)), broad(row(y)))).toBeLessThan(1);
  expect(mean(layered(row(500)))).toBeGreaterThan(mean(pool(row(500))) + 20);
});

test('a blue wash is blue on the hide, and darker at its rim', () => {
  const seen = paint([line('wash', { size: 100, pressure: 0.5 })], { ground: 'own' });
  expect(mean(seen(row(500), 2))).toBeGreaterThan(mean(seen(row(500), 0)) + 25);
  const darkest = (x) => Math.min(...seen({ minX: x, maxX: x + 1, minY: 450, maxY: 470 }, 1));
  expect(mean([540, 570, 600, 630].map(darkest))).toBeLessThan(mean(seen(row(500), 1)) - 15);
});
