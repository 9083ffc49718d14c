import type { Box } from '../../shared/mural/geometry.ts';
import { hideOutline } from '../../shared/mural/hide.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function paintHide(context: Context, sheet: Box): void {
  context.save();
  context.fillStyle = '#e6cd9c';
  context.fill(new Path2D(hideOutline(sheet)));
  context.restore();
}

export function paintHideShadow(context: Context, sheet: Box): void {
  context.save();
  context.translate(0, 12);
  context.fillStyle = '#0006';
  context.fill(new Path2D(hideOutline(sheet)));
  context.restore();
}
