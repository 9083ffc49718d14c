import type { Art } from '../../../shared/mural/art.ts';
import { type Coat, STAIN_FADE, type Stains } from '../../../shared/mural/coats.ts';
import { heightOf, type Point, widthOf } from '../../../shared/mural/geometry.ts';
import type { Context } from './canvas.ts';
import { imageOf } from './photos.ts';

/** A coat made ready for a canvas. It lets go of the points that its path was made of. */
type CanvasCoat =
  { path: Path2D; color: string | undefined; opacity: number; rule: CanvasFillRule } | Stains | { photo: Art };
export type CanvasCoats = CanvasCoat[];

function pathOf(rings: Point[][]): Path2D {
  const path = new Path2D();
  for (const ring of rings) ring.forEach(({ x, y }, index) => void (index ? path.lineTo(x, y) : path.moveTo(x, y)));
  return path;
}

const shapePaths = new WeakMap<Coat, Path2D>();

export function forCanvas(coats: Coat[]): CanvasCoats {
  return coats.map((coat) => {
    if ('spots' in coat || 'photo' in coat) return coat;
    const { color, opacity = 1 } = coat;
    if ('rings' in coat) return { path: pathOf(coat.rings), color, opacity, rule: 'nonzero' };
    // Many stamps share one piece of art.
    const path = shapePaths.get(coat) ?? new Path2D(coat.d);
    shapePaths.set(coat, path);
    return { path, color, opacity, rule: coat.evenOdd ? 'evenodd' : 'nonzero' };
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

/** Paints under the context's transform. A photo that is not decoded yet is passed over, and noted in `awaited`. */
export function paintCoats(context: Context, coats: CanvasCoats, color = '', alpha = 1, awaited?: Set<Art>): void {
  for (const coat of coats) {
    context.globalAlpha = 'photo' in coat ? alpha : alpha * coat.opacity;
    if ('path' in coat) {
      context.fillStyle = coat.color ?? color;
      context.fill(coat.path, coat.rule);
    } else if ('spots' in coat) paintStains(context, coat);
    else paintPhoto(context, coat.photo, awaited);
  }
}
