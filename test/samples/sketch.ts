// A vocabulary for drawing. Curves are SVG path data, in which each subpath starts with `M` and is one stroke.
import {
  boxAround,
  compose,
  lerp,
  type Point,
  rotation,
  scaling,
  transformPoint,
  translation,
} from '../../shared/mural/geometry.ts';
import type { Brush } from '../../shared/mural/media/media.ts';
import { INK_LAYER, WASH_LAYER } from '../../shared/mural/mural.ts';
import { pathToLines } from '../../shared/mural/path-data.ts';
import { PIGMENTS } from '../../shared/mural/pigments.ts';

/** One mark to be made: a stroke along its line, or a fill of all its lines. */
export type Daub = { lines: Point[][]; color: string; layer: string } & (
  | { tool: Brush['kind']; size: number }
  | { tool: 'fill'; opacity: number }
);

/** Marks in the order that they are made, grouped in any way. */
export type Sketch = Daub | Sketch[];

export function daubsOf(sketch: Sketch): Daub[] {
  return Array.isArray(sketch) ? sketch.flatMap(daubsOf) : [sketch];
}

function linesOf(d: string): Point[][] {
  return d.split(/(?=M)/).flatMap((subpath) => {
    const lines = pathToLines(subpath, 4);
    return /z\s*$/i.test(subpath) ? lines.map((line) => [...line, ...line.slice(0, 1)]) : lines;
  });
}

function strokes(tool: Brush['kind'], lines: Point[][], size: number, color: string): Sketch {
  return lines.map((line) => ({ tool, lines: [line], size, color, layer: tool === 'wash' ? WASH_LAYER : INK_LAYER }));
}

export function pen(d: string, size = 3, color: string = PIGMENTS.soot): Sketch {
  return strokes('pen', linesOf(d), size, color);
}

export function brush(d: string, size: number, color: string = PIGMENTS.soot): Sketch {
  return strokes('brush', linesOf(d), size, color);
}

export function wash(d: string, size: number, color: string): Sketch {
  return strokes('wash', linesOf(d), size, color);
}

export function fill(d: string, color: string = PIGMENTS.soot, opacity = 1): Sketch {
  return { tool: 'fill', lines: linesOf(d), opacity, color, layer: INK_LAYER };
}

/** Filled, and then outlined. */
export function shape(d: string, color: string, size = 3, line: string = PIGMENTS.soot): Sketch {
  return [fill(d, color), pen(d, size, line)];
}

/** Parallel flicks of the brush within a closed curve. */
export function hatch(d: string, gap: number, degrees: number, size = 2, color: string = PIGMENTS.soot): Sketch {
  const angle = (degrees * Math.PI) / 180;
  const ring = linesOf(d).flatMap((line) => line.map((point) => transformPoint(rotation(-angle), point)));
  const { minY, maxY } = boxAround(ring);
  const flicks: Point[][] = [];
  for (let y = minY + gap * 0.7; y < maxY; y += gap) {
    const crossings = ring.flatMap((to, index) => {
      const from = ring.at(index - 1) ?? to;
      return from.y < y === to.y < y ? [] : lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
    });
    crossings.sort((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += 2) {
      flicks.push(crossings.slice(index, index + 2).map((x) => transformPoint(rotation(angle), { x, y })));
    }
  }
  return strokes('brush', flicks, size, color);
}

/** A negative scale faces the other way. Lines thin less than the figure shrinks, as they do under one pen. */
export function at(x: number, y: number, sketch: Sketch, scale = 1, degrees = 0): Sketch {
  const matrix = compose(translation(x, y), rotation((degrees * Math.PI) / 180), scaling(scale, Math.abs(scale)));
  return daubsOf(sketch).map((daub) => ({
    ...daub,
    lines: daub.lines.map((line) => line.map((point) => transformPoint(matrix, point))),
    ...(daub.tool !== 'fill' && { size: daub.size * Math.abs(scale) ** 0.7 }),
  }));
}

export type Place = [x: number, y: number, scale?: number, degrees?: number];

export function copies(sketch: Sketch, ...places: Place[]): Sketch {
  return places.map(([x, y, scale, degrees]) => at(x, y, sketch, scale, degrees));
}

/** On the wash layer, and so behind all ink, even ink that is already there. */
export function behind(...sketch: Sketch[]): Sketch {
  return daubsOf(sketch).map((daub) => ({ ...daub, layer: WASH_LAYER }));
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Path data made of `count` pieces. */
export function joined(count: number, piece: (index: number) => string): string {
  return times(count, piece).join('');
}

export function oval(x: number, y: number, across: number, down: number = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** A round-headed door or window, from the middle of its sill. */
export function arch(x: number, y: number, width: number, height: number): string {
  const radius = width / 2;
  return `M${x - radius} ${y}v${radius - height}a${radius} ${radius} 0 0 1 ${width} 0v${height - radius}z`;
}
