import type { Art, Shape } from '../../../shared/mural/art.ts';
import { type Coat, STAIN_FADE, type Stains } from '../../../shared/mural/coats.ts';
import { compose, heightOf, IDENTITY, type Matrix, type Point, widthOf } from '../../../shared/mural/geometry.ts';
import { tinted } from '../../../shared/mural/tint.ts';
import { type Context, transformOf } from './canvas.ts';
import { fillGrained, type Placement } from './grain.ts';
import { imageOf } from './photos.ts';

/** A coat made ready for a canvas. It lets go of the points that its path was made of. */
type CanvasCoat = CanvasPath | Stains | { photo: Art };
interface CanvasPath extends Pick<Shape, 'color' | 'tint' | 'grain'> {
  path: Path2D;
  opacity: number;
  rule: CanvasFillRule;
}
export type CanvasCoats = CanvasCoat[];

export function pathOf(rings: Point[][]): Path2D {
  const path = new Path2D();
  for (const ring of rings) {
    let isFirst = true;
    for (const { x, y } of ring) {
      if (isFirst) path.moveTo(x, y);
      else path.lineTo(x, y);
      isFirst = false;
    }
  }
  return path;
}

const shapePaths = new WeakMap<Coat, Path2D>();

export function forCanvas(coats: Coat[]): CanvasCoats {
  return coats.map((coat) => {
    if ('spots' in coat || 'photo' in coat) return coat;
    const { color, tint, grain, opacity = 1 } = coat;
    if ('rings' in coat) return { path: pathOf(coat.rings), color, tint, grain, opacity, rule: 'nonzero' };
    // Many stamps share one piece of art.
    const path = shapePaths.get(coat) ?? new Path2D(coat.d);
    shapePaths.set(coat, path);
    return { path, color, tint, grain, opacity, rule: coat.evenOdd ? 'evenodd' : 'nonzero' };
  });
}

function paintStains(context: Context, { color, spots }: Stains): void {
  for (const { x, y, radius } of spots) {
    const fade = context.createRadialGradient(x, y, 0, x, y, radius);
    for (const [offset, share] of STAIN_FADE) {
      const alpha = Math.round(share * 255).toString(16);
      fade.addColorStop(offset, color + alpha.padStart(2, '0'));
    }
    context.fillStyle = fade;
    context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  }
}

function paintPhoto(context: Context, art: Art, awaited?: Set<Art>): void {
  const image = imageOf(art);
  if (image === undefined) awaited?.add(art);
  if (!image) return;
  context.save();
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, art.box.minX, art.box.minY, widthOf(art.box), heightOf(art.box));
  context.restore();
}

/** A pool's coats in sheet coordinates, each joined with its like. */
export function joinCoats(marks: { coats: CanvasCoats; at: Matrix }[]): CanvasCoats {
  return (marks[0]?.coats ?? []).map((first, index) => {
    const path = new Path2D();
    for (const { coats, at } of marks) {
      const coat = coats[index];
      if (coat && 'path' in coat) path.addPath(coat.path, new DOMMatrix(at));
    }
    return { ...first, path };
  });
}

interface Painting extends Placement {
  /** For the coats that have none. */
  color?: string;
  alpha?: number;
  /** Gathers the photos that were passed over because they are not decoded yet. */
  awaited?: Set<Art>;
}

export function paintCoats(context: Context, coats: CanvasCoats, painting: Painting): void {
  const { at, view, color = '#000000', alpha = 1, awaited } = painting;
  context.setTransform(...compose(view, at));
  for (const coat of coats) {
    context.globalAlpha = 'photo' in coat ? alpha : alpha * coat.opacity;
    if ('photo' in coat) paintPhoto(context, coat.photo, awaited);
    else if ('spots' in coat) paintStains(context, coat);
    else {
      const { path, rule, grain } = coat;
      const paint = tinted(coat.color ?? color, coat.tint);
      if (grain) fillGrained(context, { path, rule, grain }, paint, painting);
      else {
        context.fillStyle = paint;
        context.fill(path, rule);
      }
    }
  }
}

/** Paints under the context's own transform. */
export function paintCoatsHere(context: Context, coats: CanvasCoats, color?: string): void {
  paintCoats(context, coats, { at: IDENTITY, view: transformOf(context), color });
}
