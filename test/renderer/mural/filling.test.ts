import { describe, expect, test } from 'vitest';
import { erasing, whyUnerased } from '../../../renderer/mural/easel/erasing.ts';
import { filling, isLoop, loopFills, repainting } from '../../../renderer/mural/easel/filling.ts';
import { editModel, modelOf } from '../../../renderer/mural/easel/model.ts';
import { holderAt, shownIn } from '../../../renderer/mural/easel/regions.ts';
import { adding } from '../../../shared/mural/editing.ts';
import { IDENTITY } from '../../../shared/mural/geometry.ts';
import { touches } from '../../../shared/mural/hit.ts';
import { markSchema } from '../../../shared/mural/marks.ts';
import { blankSnapshot, DEFAULT_SHEET, newLayer } from '../../../shared/mural/mural.ts';
import { coatsOf } from '../../../shared/mural/paint.ts';
import { wobbly } from '../../fixtures/doodles.ts';
import { strokeThrough } from '../../fixtures/strokes.ts';

/** The whole hide in a small window. */
const VIEW = { pixel: 2.5, gap: 16 };
const RED = { color: '#aa3311', texture: 'pigment', opacity: 1, layer: 'wash' } as const;
const BOX = [600, 600, 800, 600, 800, 900, 600, 900, 600, 600];
const FRAME_ART = {
  id: 'frame',
  box: { minX: 500, minY: 700, maxX: 1_000, maxY: 1_000 },
  shapes: [{ d: 'M500 700h500v300H500zM540 740h420v220H540z', evenOdd: true }],
};

const inked = (corners, brush = {}, seed = 1) => ({
  ...strokeThrough(`line-${corners.join('-')}`, wobbly(corners, 3, seed), { kind: 'ink', version: 2, ...brush }),
  z: 5,
});
const framed = (layer, tie = { key: 'frame', label: 'A frame', step: 1 }) => ({
  ...{ kind: 'stamp', id: 'frame', art: 'frame', layer, tie, z: 1 },
  ...{ color: '#000000', at: IDENTITY, show: 'shown' },
});

/** With the Frieze's layers. */
function muralOf(...marks) {
  const layers = ['land', 'rules', 'wash', 'ink'].map((id) => newLayer(id, id));
  const model = modelOf({ ...blankSnapshot(), layers, art: [FRAME_ART], marks });
  const apply = (changes) => editModel(model, changes).applied.length;
  const all = () => shownIn(model, DEFAULT_SHEET);
  const fills = () => all().filter(({ kind }) => kind === 'fill');
  function pour(path, paint = RED, view = VIEW) {
    const { fresh, repainted } = filling(model, [path], paint, view);
    for (const fill of fresh) markSchema.parse(fill);
    return apply([...repainted.flatMap((mark) => repainting(mark, paint)), ...adding(fresh)]);
  }
  const shows = (mark, x, y) => touches(mark, model.mural, { from: { x, y }, to: { x, y }, radius: 0 });
  const colorAt = (x, y) => fills().findLast((fill) => shows(fill, x, y))?.color;
  return { model, apply, all, fills, pour, shows, colorAt, tap: (x, y, ...more) => pour([{ x, y }], ...more) };
}

describe('a tap', () => {
  test.each(['pen', 'ink', 'charcoal', 'dry-brush'])('fills right up to a line of %s, and no further', (kind) => {
    const line = inked(BOX, { kind, size: kind === 'pen' ? 3 : 12 });
    const { tap, fills, shows } = muralOf(line);
    tap(700, 750);
    const [fill] = fills();
    for (let y = 630; y < 880; y += 41) {
      const row = Array.from({ length: 480 }, (_, step) => 580 + step / 2);
      const ink = row.filter((x) => shows(line, x, y));
      const wrong = row.filter((x) => !ink.includes(x) && shows(fill, x, y) !== (x > ink[0] && x < ink.at(-1)));
      expect(wrong).toEqual([]);
    }
  });

  test.each([0.125, 1, 2.5, 5])('closes a gap of 15 px but not one of 22, at %d units to the pixel', (pixel) => {
    const filled = (gap, closes = 16) => {
      const corners = [gap / 2 + 1.5, 0, 40, 0, 40, 80, -40, 80, -40, 0, -gap / 2 - 1.5, 0].map(
        (at) => 700 + at * pixel,
      );
      const { tap, colorAt } = muralOf(strokeThrough('pot', wobbly(corners, pixel / 4), { size: 3 * pixel }));
      tap(700, 700 + 40 * pixel, RED, { pixel, gap: closes });
      return [3, -3].map((depth) => colorAt(700, 700 + depth * pixel) !== undefined);
    };
    expect([filled(15), filled(22), filled(22, 26), filled(5, 0)]).toEqual([
      [true, false],
      [false, false],
      [true, false],
      [false, false],
    ]);
  });

  test('reaches into a spire and round the windows, leaves them bare, and stops at a line that falls short', () => {
    const windows = [625, 720].map((x) => inked([x, 680, x + 55, 680, x + 55, 750, x, 750, x, 680]));
    const { tap, colorAt } = muralOf(
      inked([600, 600, 600, 900, 800, 900, 800, 600, 700, 200, 600, 600]),
      inked([625, 600, 780, 600]),
      ...windows,
    );
    tap(700, 830);
    const probes = [700, 640, 612, 715, 700, 715, 650, 715, 700, 560, 700, 235];
    const seen = () => probes.flatMap((x, index) => (index % 2 ? [] : Number(!!colorAt(x, probes[index + 1]))));
    expect(seen()).toEqual([1, 1, 1, 0, 0, 0]);
    tap(700, 500);
    expect(seen()).toEqual([1, 1, 1, 0, 1, 1]);
  });

  test('fills a region far larger than the window', () => {
    const { tap, colorAt } = muralOf(inked([300, 300, 2_000, 300, 2_000, 1_200, 300, 1_200, 300, 300]));
    tap(400, 400, RED, { pixel: 0.125, gap: 16 });
    expect([colorAt(1_990, 1_190), colorAt(2_010, 800)]).toEqual([RED.color, undefined]);
  });

  test('fills nothing on bare hide, in a ring of wash, or inside a hidden line or a guide', () => {
    for (const line of [
      inked(BOX, { kind: 'wash' }),
      ...['hidden', 'guide'].map((show) => ({ ...inked(BOX), show })),
    ]) {
      expect(muralOf(line).tap(700, 750)).toBe(0);
    }
  });

  test('recolours a filled region, and fills only its part once a line divides it', () => {
    const { tap, fills, apply, colorAt } = muralOf(inked(BOX));
    const blue = { ...RED, color: '#113399' };
    expect([tap(700, 750), tap(650, 650), tap(700, 750, blue)]).toEqual([1, 0, 1]);
    tap(700, 750, { ...blue, texture: 'bricks' });
    expect(fills()).toMatchObject([{ color: blue.color, texture: 'bricks' }]);
    apply(adding([inked([590, 800, 810, 800])]));
    for (const color of ['#00aa00', RED.color]) tap(700, 850, { ...RED, color });
    expect([fills().length, colorAt(700, 700), colorAt(700, 850)]).toEqual([2, blue.color, RED.color]);
  });

  test('fills a stamp’s hole beneath the stamp, and recolours its body', () => {
    const { tap, all, colorAt } = muralOf(framed('rules'));
    tap(700, 850);
    tap(520, 850, { ...RED, color: '#113399' });
    expect(all()).toMatchObject([{ kind: 'fill' }, { kind: 'stamp', color: '#113399' }]);
    expect([colorAt(541, 741), colorAt(495, 850)]).toEqual([RED.color, undefined]);
  });

  test('takes no notice of the land’s lines, and lies above them', () => {
    const { tap, all, colorAt } = muralOf(framed('land'), inked(BOX));
    expect([tap(900, 850), tap(700, 650)]).toEqual([0, 1]);
    expect([colorAt(700, 720), colorAt(700, 850)]).toEqual([RED.color, RED.color]);
    expect(all().map(({ kind }) => kind)).toEqual(['stamp', 'fill', 'stroke']);
  });
});

test('a drag fills every closed region that it crosses', () => {
  const { pour, fills } = muralOf(inked(BOX), inked([590, 700, 810, 700]), inked([590, 800, 810, 800]));
  const path = wobbly([700, 500, 690, 1_000]);
  pour(path);
  expect([isLoop(path), isLoop(wobbly([700, 500, 690, 1_000, 704, 520])), fills().length]).toEqual([false, false, 3]);
});

test('a loop fills beneath the outline, even on the outline’s own layer, and stays in sight of a later tap', () => {
  const { model, apply, all, tap, colorAt } = muralOf(inked(BOX));
  const loop = wobbly([650, 650, 750, 650, 750, 750, 650, 750, 650, 680]);
  apply(adding(loopFills(model, loop, { ...RED, color: '#113399', layer: 'ink' })));
  tap(700, 850, { ...RED, layer: 'ink' });
  expect([isLoop(loop), all().at(-1).kind, colorAt(700, 700)]).toEqual([true, 'stroke', '#113399']);
});

test('strokes that stay inside end at the outline, lie beneath it in their order, and do not hold each other', () => {
  const outline = inked(BOX);
  const { model, apply, all, shows } = muralOf(outline);
  const strokes = [
    [700, 700, 900, 700, 400, 700],
    [700, 650, 700, 1_000],
  ].map((corners) => {
    const stroke = holderAt(model, { x: corners[0], y: corners[1] }, 'ink', VIEW)(inked(corners, { size: 20 }));
    apply(adding([markSchema.parse(stroke)]));
    return stroke;
  });
  expect(all()).toEqual([...strokes, outline]);
  expect([shows(strokes[0], 850, 700), shows(strokes[1], 700, 880), shows(strokes[1], 700, 920)]).toEqual([
    false,
    true,
    false,
  ]);
  expect(holderAt(model, { x: 300, y: 300 }, 'ink', VIEW)).toBeNull();
});

describe('the eraser', () => {
  const sweep = { from: { x: 700, y: 500 }, to: { x: 700, y: 720 }, radius: 12 };

  test('cuts only its layer, keeps the grain, and says why it cut nothing', () => {
    const [line, wash] = [inked(BOX), { ...inked([500, 600, 900, 600], { kind: 'wash', size: 90 }), layer: 'wash' }];
    const { model, apply, all, shows } = muralOf(line, wash);
    const rubber = { erases: 'cuts', layer: 'wash' };
    apply(erasing(model, sweep, rubber));
    expect(all().filter((mark) => shows(mark, 700, 600))).toEqual([line]);
    expect(whyUnerased(model, [sweep], rubber)).toContain('that is on "ink", and the eraser is on "wash"');
    apply(erasing(model, sweep, { ...rubber, layer: null }));
    const grains = (mark) => coatsOf(mark, model.mural, 0.1).map(({ grain }) => grain);
    expect(all().map(grains)).toEqual([wash, line, line].map(grains));
  });

  test('hides a mark of the rules, and takes the land only when its layer is chosen', () => {
    const shown = (layer, chosen) => {
      const { model, apply } = muralOf(framed(layer));
      apply(erasing(model, sweep, { erases: 'marks', layer: chosen }));
      return model.mural.marks.get('frame').show;
    };
    expect([shown('rules', null), shown('land', null), shown('land', 'land')]).toEqual(['hidden', 'shown', 'hidden']);
  });
});
