// The portraits' manner: flat inks laid one over another, as in a woodcut. A head's eyes are at y = -34, and its chin near 60.
import { overlapOf } from '../../../../mural/clip.ts';
import type { GrainId } from '../../../../mural/grain/grains.ts';
import { INKS } from '../../../../mural/pigments.ts';
import { type Area, areaOf } from '../../../../mural/sketch/draw.ts';
import { inkLine } from '../../../../mural/sketch/ink.ts';
import { type Daub, type Frame, frame, type Pad } from '../../../../mural/sketch/pad.ts';
import { linesOf, type Path, type Spot, times } from '../../../../mural/sketch/paths.ts';

export const { black, white, scarlet, blood, smoke, ash } = INKS;
export const grey = '#969190';
/** The pad's own colour, which is that of the skin or the hair, and the ink that shows against it. */
export const [own, against] = ['own', 'against'];

/** Something to print. It shows only `inside`, if that is given. */
export type Cut = (pad: Pad, inside?: Area) => void;
export type Outline = Path | { half: string };

const SIDE = 7;
const EDGE = 4.4;

/** A right half and its mirror image. */
export function whole(half: string): Outline {
  return { half };
}

function areaIn(pad: Pad, outline: Outline): Area {
  if (typeof outline === 'string' || Array.isArray(outline)) return areaOf(pad, outline);
  const right = linesOf(outline.half, SIDE).flatMap((points) => points.map(({ x, y }): Spot => [x, y]));
  return areaOf(pad, [...right, ...right.toReversed().map(([x, y]): Spot => [-x, y])]);
}

function lay(pad: Pad, tier: Daub['tier'], area: Area, ink: string, inside?: Area, grain?: GrainId): Area {
  const color = ink === own ? pad.color : ink === against ? (pad.color === black ? white : black) : ink;
  const rings = inside ? overlapOf(area, inside) : area;
  pad.daubs.push({ tier, rings, paint: { color, grain } });
  return rings;
}

export function all(...cuts: Cut[]): Cut {
  return (pad, inside) => {
    for (const cut of cuts) cut(pad, inside);
  };
}

export const NOTHING: Cut = all();

export function at(where: Frame, ...cuts: Cut[]): Cut {
  return (pad, inside) => all(...cuts)(frame(pad, where), inside);
}

export function both(...cuts: Cut[]): Cut {
  return all(...cuts, at({ flip: true }, ...cuts));
}

/** Prints nothing of its own, and keeps the cuts within it. */
export function within(outline: Outline, ...cuts: Cut[]): Cut {
  return (pad, inside) => all(...cuts)(pad, inside ? overlapOf(areaIn(pad, outline), inside) : areaIn(pad, outline));
}

/** The `details` stay within it. */
export function solid(outline: Outline, ink: string = black, ...details: Cut[]): Cut {
  return (pad, inside) => all(...details)(pad, lay(pad, 'solid', areaIn(pad, outline), ink, inside));
}

/** A line of even width round a shape. */
export function edge(outline: Outline, width: number = EDGE, ink: string = black): Cut {
  return (pad, inside) => {
    const rings = areaIn(pad, outline).map((ring) => inkLine([...ring, ...ring.slice(0, 1)], width * pad.scale, false));
    lay(pad, 'colour line', rings, ink, inside);
  };
}

/** A solid with a black line round it. */
export function edged(outline: Outline, ink: string = white, ...details: Cut[]): Cut {
  return all(solid(outline, ink, ...details), ink === black ? NOTHING : edge(outline));
}

/** Ink that has caught only the paper's tooth. */
export function rubbed(outline: Outline, grain: GrainId = 'light', ink: string = black): Cut {
  return (pad, inside) => void lay(pad, 'glaze', areaIn(pad, outline), ink, inside, grain);
}

function ribbons(d: string, width: number, ink: string, tier: Daub['tier'], swell: (share: number) => number): Cut {
  return (pad, inside) => {
    const rings = linesOf(d, SIDE).flatMap((corners) => {
      const points = corners.flatMap((to, index) => {
        const from = corners[index - 1];
        if (!from || corners.length > 4) return to;
        return times(4, (_, i) => ({
          x: to.x + ((from.x - to.x) * (3 - i)) / 4,
          y: to.y + ((from.y - to.y) * (3 - i)) / 4,
        }));
      });
      const side = (way: number): Spot[] =>
        points.map((point, index) => {
          const [from = point, to = point] = [points[index - 1], points[index + 1]];
          const reach = (way * width * swell(index / (points.length - 1))) / 2;
          const share = reach / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
          return [point.x - (to.y - from.y) * share, point.y + (to.x - from.x) * share];
        });
      return areaOf(pad, [...side(1), ...side(-1).reverse()]);
    });
    lay(pad, tier, rings, ink, inside);
  };
}

/** A stroke along each subpath, pointed at both ends. */
export function gouge(d: string, width = 4, ink: string = black): Cut {
  return ribbons(d, width, ink, 'colour line', (share) => 0.12 + Math.sin(share * Math.PI) ** 0.7);
}

/** A stroke along each subpath, of one width. */
export function bar(d: string, width: number, ink: string = black): Cut {
  return ribbons(d, width, ink, width > 5 ? 'solid' : 'colour line', () => 1);
}

/** Shade, as slanting gouges side by side. */
export function hatched(x: number, y: number, rows: number, length: number, ink: string = black): Cut {
  return gouge(
    repeated(rows, (row) => `M${x} ${y + row * 10}l${length + jitter(row) * 9} ${-length * 0.45}`),
    5,
    ink,
  );
}

/** A bar with black edges. */
export function rod(d: string, width: number, ink: string = white): Cut {
  return all(bar(d, width + 7), bar(d, width, ink));
}

/** Path data made of so many pieces. */
export function repeated(count: number, piece: (index: number, share: number) => string): string {
  return times(count, (share, index) => piece(index, share)).join('');
}

/** The same every time, and from -1 to 1. */
export function jitter(index: number): number {
  return ((((index + 3) ** 2 * 37 + index * 11) % 41) - 20) / 20;
}

export function star([x, y]: Spot, outer: number, inner: number, points: number, squash = 1): Spot[] {
  return times(points * 2, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return [x + Math.sin(angle) * reach, y - Math.cos(angle) * reach * squash];
  });
}

/** An oval with a scalloped edge. */
export function cloud([x, y]: Spot, across: number, down: number, lobes: number): string {
  const on = (lobe: number, out: number): string => {
    const angle = (lobe / lobes) * 2 * Math.PI;
    return `${(x + Math.sin(angle) * across * out).toFixed(1)} ${(y - Math.cos(angle) * down * out).toFixed(1)}`;
  };
  return `M${on(0, 1)}${repeated(lobes, (lobe) => `Q${on(lobe + 0.5, 1 + (3 + jitter(lobe)) / lobes)} ${on(lobe + 1, 1)}`)}z`;
}

/** A tongue of flame 100 high, from the middle of its foot. */
export const FLAME =
  'M0 0C-30 0-36-30-22-52C-20-42-16-38-12-36C-18-62-4-82 8-100C6-74 22-66 22-48C26-52 28-58 28-62C42-34 32 0 0 0z';
