import { type Box, centreOf, heightOf, type Matrix, widthOf } from '../../../../shared/mural/geometry.ts';
import { isLayerChange } from '../../../../shared/mural/layer-changes.ts';
import { editModel, modelOf } from '../../../mural/easel/model.ts';
import type { Context } from '../../../mural/paint/canvas.ts';
import { newPaintCache, paintMark } from '../../../mural/paint/marks.ts';
import { blit, invalidateAreas, noteEdit, repaintView, type TileCache } from '../../../mural/paint/tile-cache.ts';
import { changesBetween, type Moment, type Timeline } from './timeline.ts';

export interface TimelinePainter {
  width: number;
  height: number;
  /** From the sheet to the picture's pixels. */
  view: Matrix;
  paintMoment(context: Context, moment: Moment): void;
}

/** Video codecs want even sides. */
export function even(length: number): number {
  return Math.ceil(length / 2) * 2;
}

/**
 * Paints a timeline away from the screen, with the screen's own tiles, so that a moment costs only what changed since the
 * last. `side` is the sheet's longer side in pixels.
 */
export function timelinePainter(timeline: Timeline, sheet: Box, side: number, leastWidth = 0): TimelinePainter {
  const scale = side / Math.max(widthOf(sheet), heightOf(sheet));
  const [width, height] = [even(Math.max(widthOf(sheet) * scale, leastWidth)), even(heightOf(sheet) * scale)];
  const minX = Math.round(centreOf(sheet).x * scale - width / 2);
  const minY = Math.round(sheet.minY * scale);
  const viewport = { scale, pixels: { minX, minY, maxX: minX + width, maxY: minY + height } };
  const view: Matrix = [scale, 0, 0, scale, -minX, -minY];
  const model = modelOf(timeline.start);
  const tileCache: TileCache = { levels: [] };
  let done = 0;

  function paintMoment(context: Context, moment: Moment): void {
    const edit = editModel(model, changesBetween(timeline, done, moment.done));
    done = moment.done;
    if (edit.applied.some((change) => change.op === 'sheet' || isLayerChange(change))) invalidateAreas(tileCache);
    else noteEdit(tileCache, model, edit.touched);
    repaintView(tileCache, model, viewport, Infinity);
    blit(context, tileCache, model.mural, viewport);
    for (const stroke of moment.strokes) paintMark(context, stroke, newPaintCache(model.mural), view);
  }

  return { width, height, view, paintMoment };
}
