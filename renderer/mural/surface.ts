import { type Box, grow } from '../../shared/mural/geometry.ts';
import { isOnHide } from '../../shared/mural/hide.ts';
import { type MaterialId, materialOf, type Sheet } from '../../shared/mural/materials.ts';
import { paperCoats } from '../../shared/mural/paper.ts';
import { surfaceOf } from '../../shared/mural/surface.ts';
import { bake, inSight, perSheet, stretch } from './baking.ts';
import { paintHide } from './hide-texture.ts';
import type { Context } from './paint/marks.ts';

/** `scale` is in pixels to a sheet unit. */
const SHADOW = { scale: 0.125, blur: 44, drop: 14, reach: 96, color: 'rgb(0 0 0 / 0.75)' };

const coatsOf = perSheet((sheet) => paperCoats(sheet).map((coat) => ({ ...coat, path: new Path2D(coat.d) })));

function paintPaper(context: Context, sheet: Box): void {
  context.save();
  for (const { path, color, opacity } of coatsOf(sheet)) {
    context.fillStyle = color;
    context.globalAlpha = opacity;
    context.fill(path);
  }
  context.restore();
}

const PAINTERS: Record<MaterialId, typeof paintPaper> = { hide: paintHide, paper: paintPaper };

/** Paints the bare hide or paper in sheet coordinates, under the context's transform. */
export function paintSurface(context: Context, sheet: Sheet): void {
  PAINTERS[materialOf(sheet).id](context, sheet);
}

const shadowOf = perSheet((sheet) =>
  bake(grow(sheet, SHADOW.reach), SHADOW.scale, (context) => {
    context.shadowColor = SHADOW.color;
    context.shadowBlur = SHADOW.blur * SHADOW.scale;
    context.shadowOffsetY = SHADOW.drop * SHADOW.scale;
    context.fillStyle = SHADOW.color;
    context.fill(new Path2D(surfaceOf(sheet).outline(sheet)));
  }),
);

/** Goes beneath the surface, on the dark table. */
export function paintShadow(context: Context, sheet: Sheet): void {
  if (!isOnHide(sheet, inSight(context))) stretch(context, shadowOf(sheet), grow(sheet, SHADOW.reach));
}
