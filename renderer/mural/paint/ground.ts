import { type Box, encloses, grow, heightOf, overlaps, widthOf } from '../../../shared/mural/geometry.ts';
import type { Ground } from '../../../shared/mural/ground/ground.ts';
import { groundOf } from '../../../shared/mural/ground/grounds.ts';
import { isOnHide } from '../../../shared/mural/ground/hide.ts';
import type { Sheet } from '../../../shared/mural/materials.ts';
import { bake, type Context, inSight, patternOf, stretch } from './canvas.ts';
import { forCanvas, paintCoatsHere } from './coats.ts';
import { paintMottle } from './mottle.ts';

/** Pixels to a sheet unit. Soft paint needs few. */
const SCALE = { soft: 0.125, mottle: 0.5 };
const SHADOW = { blur: 44, drop: 14, reach: 96, color: 'rgb(0 0 0 / 0.75)' };

/** Keeps what was made for the last few sheets, which come as new objects with each snapshot. */
function perSheet<T>(make: (sheet: Sheet) => T): (sheet: Sheet) => T {
  let kept: { key: string; made: T }[] = [];
  return (sheet) => {
    const key = `${sheet.material} ${sheet.version} ${sheet.minX} ${sheet.minY} ${sheet.maxX} ${sheet.maxY}`;
    const entry = kept.find((one) => one.key === key) ?? { key, made: make(sheet) };
    kept = [entry, ...kept.filter((one) => one !== entry)].slice(0, 2);
    return entry.made;
  };
}

interface Texture {
  canvas: OffscreenCanvas;
  pattern: CanvasPattern;
  /** Where it is all that there is. */
  alone: Box;
}

function textureOf(sheet: Sheet, { color, coats, mottle, reach }: NonNullable<Ground['soft']>): Texture {
  const small = bake(sheet, SCALE.soft, (context) => {
    // The colour runs past the outline, so that stretching the texture never thins the edge.
    context.fillStyle = color;
    context.fillRect(sheet.minX, sheet.minY, widthOf(sheet), heightOf(sheet));
    paintCoatsHere(context, forCanvas(coats(sheet)));
  });
  const context = bake(sheet, SCALE.mottle, (large) => {
    stretch(large, small.canvas, sheet);
    paintMottle(large, mottle.noise);
  });
  const { canvas } = context;
  return { canvas, pattern: patternOf(context, canvas, context.getTransform().inverse()), alone: grow(sheet, -reach) };
}

const paintOf = perSheet((sheet) => {
  const { soft, outline, coats } = groundOf(sheet);
  return {
    texture: soft && textureOf(sheet, soft),
    outline: new Path2D(outline(sheet)),
    coats: forCanvas(coats(sheet)),
  };
});

/** Paints the bare hide or paper in sheet coordinates, under the context's transform. */
export function paintGround(context: Context, sheet: Sheet): void {
  const seen = inSight(context);
  if (!overlaps(seen, sheet)) return;
  const { texture, outline, coats } = paintOf(sheet);
  if (texture && encloses(texture.alone, seen)) {
    stretch(context, texture.canvas, sheet);
    return;
  }
  context.save();
  if (texture) {
    // A fill, since a clip on an OffscreenCanvas has a jagged edge.
    context.fillStyle = texture.pattern;
    context.fill(outline);
  }
  paintCoatsHere(context, coats);
  context.restore();
}

const shadowOf = perSheet((sheet) =>
  bake(grow(sheet, SHADOW.reach), SCALE.soft, (context) => {
    context.shadowColor = SHADOW.color;
    context.shadowBlur = SHADOW.blur * SCALE.soft;
    context.shadowOffsetY = SHADOW.drop * SCALE.soft;
    context.fillStyle = SHADOW.color;
    context.fill(paintOf(sheet).outline);
  }),
);

/** Goes beneath the ground, on the dark table. */
export function paintShadow(context: Context, sheet: Sheet): void {
  if (!isOnHide(sheet, inSight(context))) stretch(context, shadowOf(sheet).canvas, grow(sheet, SHADOW.reach));
}
