// The live canvas lies over the tiles, but what is drawn on a lower layer must show beneath the layers above it.
import { type Box, grow, type Matrix, type Point, scaled } from '../../../shared/mural/geometry.ts';
import { type MuralModel, stackIn } from '../easel/model.ts';
import { type Context, newContext } from '../paint/canvas.ts';
import { paintStackNow } from '../paint/marks.ts';
import { cellsIn, TILE } from '../paint/tiles.ts';

/** What lies above one depth of a layer, painted a cell at a time as the pen reaches it. An empty cell is null. */
export interface Above {
  layer: string;
  z: number;
  scale: number;
  cells: Map<string, OffscreenCanvas | null>;
}

function paintCell(model: MuralModel, { layer, z, scale }: Above, box: Box): OffscreenCanvas | null {
  const stack = stackIn(model, scaled(grow(box, 1), 1 / scale));
  const higher = stack
    .slice(stack.findIndex((entry) => entry.layer.id === layer))
    .map((entry, index) => (index > 0 ? entry : { ...entry, marks: entry.marks.filter((mark) => mark.z > z) }));
  if (higher.every(({ marks }) => marks.length === 0)) return null;
  const context = newContext(TILE, TILE);
  const view: Matrix = [scale, 0, 0, scale, -box.minX, -box.minY];
  paintStackNow(context, higher, model.paintCache, view);
  return context.canvas;
}

/** Paints it again, only where the canvas has paint. `corner` is the canvas's place among the sheet's pixels. */
export function paintAbove(context: Context, model: MuralModel, above: Above, corner: Point): void {
  const { width, height } = context.canvas;
  const pixels = { minX: corner.x, minY: corner.y, maxX: corner.x + width, maxY: corner.y + height };
  context.resetTransform();
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'source-atop';
  for (const { key, box } of cellsIn(pixels)) {
    if (!above.cells.has(key)) above.cells.set(key, paintCell(model, above, box));
    const cell = above.cells.get(key);
    if (cell) context.drawImage(cell, box.minX - corner.x, box.minY - corner.y);
  }
  context.globalCompositeOperation = 'source-over';
}
