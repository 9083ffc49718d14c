// Turns sketches into the gestures of an artist at a tablet.
import { ART_SIZE } from '../../shared/mural/art.ts';
import { adding, patching, transforming } from '../../shared/mural/editing.ts';
import { distance, IDENTITY, lerp, type Matrix, type Point } from '../../shared/mural/geometry.ts';
import type { Mark } from '../../shared/mural/marks.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import { packPoints, packSamples, type Sample } from '../../shared/mural/samples.ts';
import type { DrawBeat } from './script.ts';
import { at, type Daub, daubsOf, type Sketch } from './sketch.ts';

/** The farthest that the pen travels between two samples. */
const STRIDE = 9;

/** The tremor belongs to the place, so that an outline still meets its fill. */
function shaken({ x, y }: Point): Point {
  return {
    x: x + 0.7 * Math.sin(y / 13 + x / 41) + 0.9 * Math.sin(y / 37 - x / 59),
    y: y + 0.6 * Math.sin(x / 15 - y / 47) + 0.9 * Math.sin(x / 43 + y / 29),
  };
}

function traced(line: Point[]): Point[] {
  return line.flatMap((to, index) => {
    const from = line[index - 1] ?? to;
    const parts = Math.max(index === 0 ? 1 : 2, Math.ceil(distance(from, to) / STRIDE));
    const isShort = distance(from, to) < STRIDE / 1.5;
    if (isShort) return shaken(to);
    return Array.from({ length: parts }, (_, part) =>
      shaken({ x: lerp(from.x, to.x, (part + 1) / parts), y: lerp(from.y, to.y, (part + 1) / parts) }),
    );
  });
}

/** A right hand: it lands lightly, bears down on the way towards itself, and never holds quite steady. */
function pressed(points: Point[]): Sample[] {
  let along = 0;
  return points.map((point, index) => {
    const before = points[index - 1] ?? point;
    const step = distance(before, point);
    along += step;
    const downwards = step && Math.abs(point.y - before.y + (before.x - point.x) / 2) / step;
    const waver = Math.sin(along / 19 + (points[0]?.x ?? 0));
    const pressure = Math.min(1, 0.34 + Math.min(0.2, along / 50) + 0.36 * downwards + 0.2 * waver);
    return { ...point, pressure, tiltX: 22, tiltY: 14 + 6 * waver };
  });
}

function markOf(daub: Daub, { topZ }: Mural, tie: Mark['tie']): Mark {
  const z = topZ + 1;
  const common = { id: `ink-${z}`, layer: daub.layer, z, color: daub.color, at: IDENTITY, show: 'shown', tie } as const;
  const lines = daub.lines.map(traced);
  if (daub.tool === 'fill') return { kind: 'fill', ...common, rings: lines.map(packPoints), opacity: daub.opacity };
  const brush = { kind: daub.tool, version: 1, size: Math.round(daub.size * 10) / 10, steady: 0, curve: 1 } as const;
  return { kind: 'stroke', ...common, brush, samples: packSamples(pressed(lines.flat())) };
}

/** What the rules laid, by a pattern for its key. */
function laid(mural: Mural, key: string): Mark[] {
  const pattern = new RegExp(`^(${key})$`);
  const marks = [...mural.marks.values()].filter((mark) => 'art' in mark && mark.tie && pattern.test(mark.tie.key));
  if (marks.length === 0) throw new Error(`The rules have laid nothing called ${key}`);
  return marks;
}

export function drawing(sketch: Sketch): DrawBeat[] {
  return daubsOf(sketch).map((daub) => (mural) => adding([markOf(daub, mural, null)]));
}

/** Draws a sketch about the origin of one of the rules' marks, such as a frame. */
export function drawingWithin(key: string, sketch: Sketch): DrawBeat[] {
  let origin: Matrix | undefined;
  return daubsOf(sketch).map((daub) => (mural) => {
    origin ??= laid(mural, key)[0]?.at;
    const [, , , , x, y] = origin ?? IDENTITY;
    return adding(daubsOf(at(x, y, daub)).map((placed) => markOf(placed, mural, null)));
  });
}

/** "Draw it myself": the rules' mark becomes a guide, the ink is tied to it, and the guide is put away. */
export function redrawing(key: string, sketch: Sketch): DrawBeat[] {
  let tie: Mark['tie'] = null;
  return [
    (mural) => {
      const marks = laid(mural, key);
      tie = marks[0]?.tie ?? null;
      return patching(marks, { show: 'guide' });
    },
    ...daubsOf(sketch).map(
      (daub): DrawBeat =>
        (mural) =>
          adding([markOf(daub, mural, tie)]),
    ),
    (mural) => patching(laid(mural, key), { show: 'hidden' }),
  ];
}

export function moving(key: string, by: Matrix): DrawBeat {
  return (mural) => transforming(laid(mural, key), by);
}

/** Puts each of the rules' marks where `spot` says, at a stamp's size or a lettering's em. */
export function setting(key: string, size: number, spot: (index: number, count: number) => Point): DrawBeat {
  return (mural) =>
    laid(mural, key).flatMap((mark, index, { length }) => {
      const { x, y } = spot(index, length);
      return patching([mark], { at: [size / ART_SIZE, 0, 0, size / ART_SIZE, x, y] });
    });
}
