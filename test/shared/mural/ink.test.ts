import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boundsOf, contoursOf } from '../../../shared/mural/contours.ts';
import { angleOf, boxAround, distance, encloses, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { isInside } from '../../../shared/mural/hit.ts';
import { cut } from '../../../shared/mural/ink/cut.ts';
import { spineOf } from '../../../shared/mural/ink/spine.ts';
import { straightened } from '../../../shared/mural/ink/straighten.ts';
import { markSchema } from '../../../shared/mural/marks.ts';
import { MAX_SAMPLES, packedSchema, packSamples, unpackSamples } from '../../../shared/mural/samples.ts';
import { wobbly } from '../../fixtures/doodles.ts';
import { strokeThrough } from '../../fixtures/strokes.ts';

const NO_ART = { art: new Map() };
const KINDS = ['pen', 'brush', 'wash'] as const;
const SEEDED = { seed: 3, numRuns: 150 };

const sample = (x, y, more = {}) => ({ x, y, pressure: 0.7, tiltX: 0, tiltY: 0, ...more });
const run = (count, at) => Array.from({ length: count }, (_, index) => at(index));
const strokeOf = (samples, brush = {}) => ({ ...strokeThrough('s', [], brush), samples: packSamples(samples) });
const ringsOf = (mark) => contoursOf(mark, NO_ART);
const isInked = (marks, x, y) => marks.some((mark) => isInside({ x, y }, ringsOf(mark)));
function widthAt(mark, x) {
  const rings = ringsOf(mark);
  return run(1200, (step) => isInside({ x, y: step / 4 - 150 }, rings)).filter(Boolean).length / 4;
}
const level = (more, brush) =>
  strokeOf(
    run(61, (index) => sample(index * 10, 0, more)),
    brush,
  );

const anySample = fc.record({
  x: fc.integer({ min: -60, max: 60 }),
  y: fc.integer({ min: -60, max: 60 }),
  pressure: fc.integer({ min: 0, max: 255 }).map((steps) => steps / 255),
  tiltX: fc.integer({ min: -90, max: 90 }),
  tiltY: fc.integer({ min: -90, max: 90 }),
});
const anyStroke = fc
  .tuple(
    fc.array(anySample, { minLength: 1, maxLength: 12 }),
    fc.constantFrom(...KINDS),
    fc.constantFrom(1, 8, 90),
    fc.constantFrom(0, 6),
  )
  .map(([samples, kind, size, steady]) => strokeOf(samples, { kind, size, steady }));

describe('packed samples', () => {
  test('come back as they went in', () => {
    const roundTrip = (samples) => void expect(unpackSamples(packSamples(samples))).toEqual(samples);
    fc.assert(fc.property(fc.array(anySample), roundTrip), SEEDED);
  });

  test.each([
    ['empty', ''],
    ['cut short', packSamples([sample(500, 500)]).slice(0, -1)],
    ['not base 64', 'AAAA!'],
    ['a number without end', `${'g'.repeat(9)}AAAAA`],
    ['too many', 'AAAAA'.repeat(MAX_SAMPLES + 1)],
  ])('are refused when %s', (_, packed) => {
    expect(packedSchema.safeParse(packed).success).toBe(false);
  });
});

describe('any scribble', () => {
  test('is filled without holes, however it doubles back', () => {
    const isSolid = (stroke) => {
      const rings = contoursOf(stroke, NO_ART, 0.002);
      for (const { x, y, radius } of spineOf(stroke.brush, unpackSamples(stroke.samples), 0.002).slice(0, 20)) {
        const probes = run(4, (turn) => ({
          x: x + radius * 0.6 * Math.cos(turn * 1.7),
          y: y + radius * 0.6 * Math.sin(turn * 1.7),
        }));
        expect(probes.filter((probe) => !isInside(probe, rings))).toEqual([]);
      }
    };
    fc.assert(fc.property(anyStroke, isSolid), SEEDED);
  });

  test('lies within its quick bounds', () => {
    fc.assert(
      fc.property(anyStroke, (stroke) => encloses(boundsOf(stroke, NO_ART), boxAround(ringsOf(stroke).flat()))),
      SEEDED,
    );
  });

  test('is cut into valid marks that leave the eraser’s path clear', () => {
    const point = fc.record({ x: fc.integer({ min: -60, max: 60 }), y: fc.integer({ min: -60, max: 60 }) });
    const isClean = (stroke, from, to) => {
      const pieces = cut(stroke, { from, to, radius: 10 });
      for (const piece of pieces) markSchema.parse(piece);
      expect([from, to].filter(({ x, y }) => isInked(pieces, x + 5, y - 5))).toEqual([]);
    };
    fc.assert(fc.property(anyStroke, point, point, isClean), SEEDED);
  });
});

describe('the brushes', () => {
  test.each(KINDS)('the %s swells with pressure', (kind) => {
    const [light, heavy] = [0.1, 1].map((pressure) => widthAt(level({ pressure }, { kind, size: 30 }), 300));
    expect(heavy).toBeGreaterThan(light * 1.5);
  });

  test('only the brush tapers, and only the brush answers to tilt', () => {
    const measures = (kind) => {
      const [upright, leaning] = [0, 60].map((tiltY) => level({ tiltY }, { kind, size: 30 }));
      return {
        tapers: widthAt(upright, 590) < widthAt(upright, 300) / 2,
        leans: widthAt(leaning, 300) > widthAt(upright, 300) * 1.8,
      };
    };
    expect(KINDS.map(measures)).toEqual([false, true, false].map((does) => ({ tapers: does, leans: does })));
  });

  test('a soft curve gives more ink than a firm one for the same touch', () => {
    const [soft, even, firm] = [0.4, 1, 3].map((curve) => widthAt(level({ pressure: 0.4 }, { curve, size: 30 }), 300));
    expect([soft > even, even > firm]).toEqual([true, true]);
  });

  test('the stabiliser takes out a tremor, and still starts and stops where the pen did', () => {
    const shaky = run(201, (index) => sample(index * 2, 4 * Math.sin((index * Math.PI) / 4)));
    const [raw, steady] = [0, 15].map((reach) => spineOf(strokeOf([], { steady: reach }).brush, shaky, 0.05));
    const tremor = (spine) => Math.max(0, ...spine.filter(({ x }) => x > 60 && x < 340).map(({ y }) => Math.abs(y)));
    expect(tremor(steady)).toBeLessThan(tremor(raw) / 10);
    expect(distance(steady[0], shaky[0]) + distance(steady.at(-1), shaky.at(-1))).toBeLessThan(0.01);
  });

  test('a fast circle of few samples is round, and a corner stays a corner', () => {
    const circle = strokeOf(
      run(13, (index) => sample(200 * Math.cos((index * Math.PI) / 6), 200 * Math.sin((index * Math.PI) / 6))),
    );
    expect(isInked([circle], 200 * Math.cos(Math.PI / 4), 200 * Math.sin(Math.PI / 4))).toBe(true);
    const corner = strokeOf([sample(0, 0), sample(200, 0), sample(200, 200)]);
    expect([isInked([corner], 150, 0), isInked([corner], 200, 50)]).toEqual([true, true]);
  });

  // Stored murals hold only samples, so a change in these figures would change every one of them.
  test('version 1 never changes', () => {
    const samples = run(30, (index) =>
      sample(index * 9, 40 * Math.sin(index / 4), { pressure: index / 30, tiltY: index * 2 }),
    );
    const widths = KINDS.map((kind) =>
      [20, 130, 250].map((x) => Math.round(widthAt(strokeOf(samples, { kind, size: 24, steady: 4, curve: 0.8 }), x))),
    );
    expect(widths).toEqual([
      [12, 23, 30],
      [5, 21, 23],
      [21, 26, 30],
    ]);
  });
});

describe('the cutting eraser', () => {
  const across = (x) => ({ from: { x, y: -80 }, to: { x, y: 80 }, radius: 20 });

  test('parts a line, and the pieces keep their taper and can be cut again', () => {
    const stroke = level({}, { kind: 'brush', size: 20 });
    const [left, right, ...others] = cut(stroke, across(300));
    expect(others).toEqual([]);
    expect([widthAt(left, 10), widthAt(right, 580)]).toEqual([widthAt(stroke, 10), widthAt(stroke, 580)]);
    const pieces = [left, ...cut(right, across(450))];
    expect([275, 285, 315, 325, 425, 450, 475].map((x) => isInked(pieces, x, 0))).toEqual([
      true,
      false,
      false,
      true,
      true,
      false,
      true,
    ]);
  });

  test('cuts a stroke where it was moved to', () => {
    const moved = { ...level(), at: [2, 0, 0, 2, 0, 500] };
    const pieces = cut(moved, { from: { x: 800, y: 400 }, to: { x: 800, y: 600 }, radius: 20 });
    expect([770, 800, 830].map((x) => isInked(pieces, x, 500))).toEqual([true, false, true]);
  });

  test('carves only its own width out of a broad wash, which stays as faint as it was', () => {
    const [carved] = cut(level({}, { kind: 'wash', size: 200 }), {
      from: { x: 300, y: 0 },
      to: { x: 300, y: 0 },
      radius: 20,
    });
    expect([0, 15, 25].map((y) => isInked([carved], 300, y))).toEqual([false, false, true]);
    expect(carved).toMatchObject({ kind: 'fill', opacity: 0.3 });
  });
});

describe('straightening', () => {
  const drawn = (corners, seed = 1) => wobbly(corners, 7, seed).map(({ x, y }) => sample(x, y));
  const curve = (sweep, a, b) =>
    run(25, (step) => [a * Math.cos((sweep * step) / 24), b * Math.sin((sweep * step) / 24)]).flat();
  /** In degrees, at each point but the ends. */
  const turnsOf = (path) =>
    path.slice(2).map((to, index) => {
      const turn = angleOf(path[index + 1], to) - angleOf(path[index], path[index + 1]);
      return Math.round(Math.abs(Math.atan2(Math.sin(turn), Math.cos(turn)) * 180) / Math.PI);
    });
  function figureOf(path) {
    if (!path || path.length === 2) return path && 'line';
    const corners = turnsOf(path).filter((turn) => turn > 25);
    if (corners.length > 0) return corners.join() === '90,90,90,90' ? 'rectangle' : `${corners.length} corners`;
    return turnsOf(path).reduce((sum, turn) => sum + turn) > 345 ? 'ellipse' : 'arc';
  }

  test.each([
    ['rectangle', [0, 0, 220, 6, 226, 130, -4, 136, 0, 14]],
    ['rectangle', [60, 0, 0, 0, 0, 130, 126, 128, 130, 0, 30, 4]],
    ['rectangle', [0, 100, 200, 0, 250, 100, 50, 200, 0, 100]],
    ['3 corners', [0, 170, 100, 0, 200, 176, 14, 170]],
    ['3 corners', [0, 0, 300, 0, 90, 90, 0, 0]],
    ['ellipse', curve(6.1, 90, 90)],
    ['ellipse', curve(-7, 150, 70)],
    ['arc', curve(3.1, 110, 110)],
    ['arc', curve(-1.2, 250, 250)],
    ['arc', curve(4.4, 120, 110)],
    ['line', [0, 0, 260, 90]],
  ])('a wobbly stroke becomes its figure: %s (%#)', (figure, corners) => {
    expect(run(12, (seed) => figureOf(straightened(drawn(corners, seed))))).toEqual(run(12, () => figure));
  });

  test('a wobbly, nearly level stroke becomes a level line', () => {
    const line = straightened(
      run(40, (index) => sample(index * 8, index * 0.2 + 5 * Math.sin((index / 39) * 2 * Math.PI))),
    );
    expect(line).toMatchObject([
      { x: 0, y: 0 },
      { y: 0, pressure: 0.7 },
    ]);
  });

  test('a rough oval becomes an ellipse of its size', () => {
    const rough = run(60, (index) =>
      sample((150 + 6 * Math.sin(index)) * Math.cos(index / 9.5), 70 * Math.sin(index / 9.5)),
    );
    const ellipse = straightened(rough);
    const [a, b] = [widthOf(boxAround(ellipse)) / 2, heightOf(boxAround(ellipse)) / 2];
    expect([Math.abs(a - 150) < 8, Math.abs(b - 70) < 4]).toEqual([true, true]);
    expect(Math.max(...ellipse.map(({ x, y }) => Math.abs(Math.hypot(x / a, y / b) - 1)))).toBeLessThan(0.03);
  });

  test.each([
    ['a zigzag', run(40, (index) => sample(index * 5, index % 10 < 5 ? 0 : 90))],
    ['a V', drawn([0, 0, 100, 130, 200, 0])],
    ['an S', run(40, (index) => sample(index * 5, 50 * Math.sin(index / 6.2)))],
    ['a doorway', drawn([0, 200, 0, 0, 120, 0, 120, 200])],
    ['a star', drawn([100, 0, 160, 190, 0, 70, 200, 70, 40, 190, 100, 0])],
    ['an L-shaped room', drawn([0, 0, 90, 0, 90, 110, 200, 110, 200, 200, 0, 200, 0, 0])],
    ['a dot', [sample(5, 5), sample(5, 5)]],
    ['a line and back', [sample(0, 0), sample(100, 0), sample(0, 0)]],
  ])('%s is left alone', (_, samples) => {
    expect(straightened(samples)).toBeNull();
  });
});
