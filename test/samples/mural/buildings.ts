// Each stands on its origin.
import { scatter } from '../../../shared/mural/scatter.ts';
import { arch, at, box, brush, fill, joined, oval, pen, type Sketch, shape } from '../sketch.ts';
import { gold, plaster, soot, straw, timber } from './paints.ts';

export function spire(width: number, color: string): Sketch {
  const [half, height] = [width / 2 + 5, width * 1.35];
  const side = (x: number): string => `Q${x * 0.3} ${-height * 0.4}`;
  return [
    shape(`M${-half} 0${side(-half)} 0 ${-height}${side(half)} ${half} 0z`, color, 2.6),
    fill(`M0 ${-height}${side(half)} ${half} 0H${half * 0.25}z`, soot, 0.25),
  ];
}

export function dome(width: number, color: string): Sketch {
  const outline = 'M-20 0C-34 -22 -8 -32 0 -48C8 -32 34 -22 20 0z';
  const ribs = pen('M-8 0C-16 -20 -3 -32 0 -46M8 0C16 -20 3 -32 0 -46', 1.4);
  return at(0, 0, [shape(outline, color, 2.4), ribs, fill(oval(0, -51, 3))], width / 42);
}

/** The top edge of a wall, as path data that carries on from its left corner. */
export function crenels(width: number, count: number): string {
  const step = width / (2 * count - 1);
  return `${`h${step}v8h${step}v-8`.repeat(count - 1)}h${step}`;
}

export function battlements(width: number, color: string): Sketch {
  return shape(`M${-width / 2} 5l-6 -8v-18${crenels(width + 12, 4)}v18l-6 8z`, color, 2.6);
}

export function pennant(color: string): Sketch {
  return [shape('M0 -30C12 -36 18 -24 42 -30C26 -14 14 -22 0 -16z', color, 1.6), pen('M0 2V-33', 2.2)];
}

/** A few stones picked out of a wall. */
export function masonry(x: number, y: number, width: number, height: number, count: number): Sketch {
  const pick = scatter(x + y);
  return pen(
    joined(
      count,
      (index) => `M${x + ((index + pick(0, 0.6)) / count) * (width - 18)} ${y + pick(0, height - 7)}h18h-8v6h-9`,
    ),
    1.4,
    timber,
  );
}

export function tower(width: number, height: number, top: Sketch, color: string = plaster): Sketch {
  const floors = Math.max(1, Math.floor(height / 55));
  return [
    shape(box(-width / 2, -height, width, height), color, 2.8),
    fill(box(width * 0.2, -height, width * 0.3, height) + box(-width / 2, -height, width, 9), timber, 0.25),
    fill(joined(floors, (floor) => arch(-2, 34 - height + floor * 40, 8, 18))),
    at(0, -height, top),
  ];
}

export function house(width: number, height: number, roof: string): Sketch {
  const half = width / 2;
  const windows = Math.floor(width / 17);
  return [
    shape(box(-half, -height, width, height), plaster, 2.4),
    fill(joined(windows, (index) => arch((index - (windows - 1) / 2) * 14, 19 - height, 6, 11))),
    shape(`M${-half - 4} ${-height}l10 -22h${width - 12}l10 22z`, roof, 2.4),
    pen(`M${-half + 3} ${-height - 12}${'q4 7 8 0'.repeat(Math.floor((width - 4) / 8))}`, 1.3),
  ];
}

export function stiltHut(stilts: number): Sketch {
  return [
    pen(`M-30 0L-34 ${stilts}M0 0V${stilts + 4}M30 0L35 ${stilts}`, 5.5),
    pen(`M-30 6L0 ${stilts * 0.7}L30 6M-32 ${stilts * 0.7}L0 6L32 ${stilts * 0.7}`, 2),
    shape(box(-34, -44, 68, 44), timber),
    pen('M-24 -40V-2M-14 -40V-2M14 -40V-2M25 -40V-2', 1.4),
    shape(arch(0, 0, 17, 29), gold, 2),
    shape('M-50 -34C-30 -52 -14 -76 0 -102C14 -76 30 -52 50 -34C20 -42 -20 -42 -50 -34z', straw),
    brush('M-6 -82L-30 -42M-2 -74L-14 -43M2 -80L3 -43M6 -78L17 -43M9 -78L28 -42M18 -64L38 -40', 2.4, timber),
    pen('M-11 -116L6 -92M11 -116L-6 -92', 3.2),
    pen('M-46 1H46', 6),
  ];
}

export function skep(): Sketch {
  return [
    shape('M-17 0C-20 -22 -10 -36 0 -36S20 -22 17 0z', gold, 2.4),
    pen('M-17 -9Q0 -5 17 -9M-16 -18Q0 -14 16 -18M-11 -27Q0 -24 11 -27', 1.5),
    fill(arch(0, 0, 8, 8)),
  ];
}
