// The ways of putting paint on a pad. Draw from back to front. Murals depend on the results, so they never change.
import { overlapOf, unite } from '../clip.ts';
import { boxAround, centreOf, heightOf, norm, type Point, widthOf } from '../geometry.ts';
import type { GrainId } from '../grain/grains.ts';
import { noiseAt } from '../grain/noise.ts';
import { TEXTURES } from '../marks/fill.ts';
import { PIGMENTS } from '../pigments.ts';
import { divided, inkLine, wound } from './ink.ts';
import { type Daub, frame, type Pad } from './pad.ts';
import { linesOf, type Path, type Spot, times } from './paths.ts';

/** Where a shape lies on the sheet. */
export type Area = Point[][];

export interface Paint {
  color?: string | undefined;
  /** From 0, the pigment itself, to 1, white. */
  tint?: number | undefined;
  /** It shows only within this, which `shape` or `areaOf` gave. */
  inside?: Area | undefined;
}

export interface Pen extends Paint {
  /** As a share of the pad's. */
  weight?: number;
  /** It keeps its width to both ends, so that it can join another. */
  blunt?: boolean;
}

/** Depends only on the place, so a fill and its outline stray together. */
function wobbled({ weight, tremor }: Pad, { x, y }: Point): Point {
  const [u, v] = [x / weight / 9, y / weight / 9];
  return { x: x + 0.5 * weight * noiseAt(u, v, tremor), y: y + 0.5 * weight * noiseAt(u, v, tremor + 1) };
}

function traced(pad: Pad, path: Path, isClosed: boolean): Point[][] {
  const unit = pad.weight / pad.scale;
  return linesOf(path, unit * 1.6).map((points) =>
    divided(isClosed ? points.concat(points.slice(0, 1)) : points, unit * 3.6).map((point) =>
      wobbled(pad, pad.place(point)),
    ),
  );
}

function lay(pad: Pad, tier: Daub['tier'], rings: Area, paint: Daub['paint'], inside?: Area): void {
  pad.daubs.push({ tier, paint, rings: inside ? overlapOf(rings, inside) : rings });
}

/** Soot, unless it is given a colour or a tint of the pad's. */
function layInk(pad: Pad, rings: Area, { color, tint, inside }: Paint): void {
  if (color || tint !== undefined) {
    lay(pad, 'colour line', rings, { color: color ?? pad.color, tint, grain: 'dense' }, inside);
  } else if (pad.strength > 0) {
    lay(pad, 'soot line', rings, { color: PIGMENTS.soot, grain: 'dense', opacity: pad.strength }, inside);
  }
}

/** Paints nothing. Every subpath adds to it. */
export function areaOf(pad: Pad, path: Path): Area {
  return traced(pad, path, true).map(wound);
}

/** A pen line along each subpath. Path data that ends in Z is closed. */
export function line(pad: Pad, path: Path, pen: Pen = {}): void {
  const isClosed = typeof path === 'string' && /z$/i.test(path);
  const width = pad.weight * (pen.weight ?? 1);
  const rings = traced(pad, path, isClosed).map((points) => inkLine(points, width, !isClosed && !pen.blunt));
  layInk(pad, rings, pen);
}

/** Solid pigment, which hides what is behind it. `outline` is the weight of its soot line, or 0 for none. */
export function shape(pad: Pad, path: Path, paint: Paint & { outline?: number } = {}): Area {
  const { color = pad.color, tint, inside, outline = 1 } = paint;
  const area = areaOf(pad, path);
  lay(pad, 'solid', area, { color, tint: tint || undefined, grain: 'dense' }, inside);
  const edges = outline > 0 ? area.map((ring) => inkLine(ring, pad.weight * outline, false)) : [];
  layInk(pad, edges, { inside });
  return inside ? overlapOf(area, inside) : area;
}

/** Dry pigment rubbed over what is there, for shade and texture. */
export function shade(pad: Pad, path: Path, paint: Paint & { grain?: GrainId; opacity?: number } = {}): void {
  const { color = pad.color, tint, inside, grain = 'half', opacity } = paint;
  lay(pad, 'glaze', areaOf(pad, path), { color, tint, grain, opacity }, inside);
}

/** Those of one colour and opacity run together. */
export function wash(pad: Pad, path: Path, paint: Omit<Paint, 'tint'> & { opacity?: number } = {}): void {
  const { color = pad.color, inside, opacity = 0.5 } = paint;
  const area = areaOf(pad, path);
  for (const { rings, ...coat } of TEXTURES.wash(inside ? overlapOf(area, inside) : area, opacity)) {
    lay(pad, 'glaze', rings, { ...coat, color });
  }
}

/** Draws, then stains and wears the solids that it drew, so that their colours belong on a hide. */
export function weathered(pad: Pad, draw: () => void, share = 1): void {
  const first = pad.daubs.length;
  draw();
  const area = unite(pad.daubs.slice(first).flatMap(({ tier, rings }) => (tier === 'solid' ? rings : [])));
  lay(pad, 'glaze', area, { color: '#b98a45', grain: 'heavy', opacity: 0.24 * share });
  lay(pad, 'glaze', area, { color: '#ead3a0', grain: 'dust', opacity: 0.5 * share });
}

/** Fine lines across an area, `gap` line widths apart and `turn` degrees clockwise from level. */
export function hatch(pad: Pad, inside: Area, pen: Omit<Pen, 'inside'> & { turn?: number; gap?: number } = {}): void {
  const { turn = -55, gap = 2.6, weight = 0.5 } = pen;
  const box = boxAround(inside.flat());
  const reach = norm(widthOf(box), heightOf(box)) / 2;
  if (!Number.isFinite(reach)) return;
  const across = frame({ ...pad, place: (point) => point, scale: 1 }, { ...centreOf(box), turn });
  const step = gap * pad.weight;
  const rows = times(Math.ceil((2 * reach) / step), (_, row) => {
    const y = (row + 0.5) * step - reach;
    return `M${-reach} ${y + step * pad.random(-0.2, 0.2)}L${reach} ${y + step * pad.random(-0.2, 0.2)}`;
  });
  line(across, rows.join(''), { ...pen, weight, inside });
}

/** Dabs of the pen, each about `radius` in the pad's frame. */
export function dots(pad: Pad, spots: Spot[], radius: number, paint: Paint = {}): void {
  const rings = spots.map(([x, y]) => {
    const centre = wobbled(pad, pad.place({ x, y }));
    const [size, start] = [radius * pad.scale * pad.random(0.85, 1.15), pad.random(0, 1)];
    const corners = size > pad.weight ? 10 : 7;
    return times(corners, (_, corner) => {
      const [angle, out] = [((corner + start) / corners) * 2 * Math.PI, size * pad.random(0.92, 1.08)];
      return { x: centre.x + Math.cos(angle) * out, y: centre.y + Math.sin(angle) * out };
    });
  });
  layInk(pad, rings, paint);
}
