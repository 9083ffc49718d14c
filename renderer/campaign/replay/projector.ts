import { type Box, centreOf, heightOf, type Matrix, widthOf } from '../../../shared/mural/geometry.ts';
import { editScene, sceneOf } from '../../mural/easel/scene.ts';
import { type Context, newPalette, paintMark } from '../../mural/paint/marks.ts';
import { blit, type Mosaic, mendView, noteEdit, spoilAreas } from '../../mural/paint/mosaic.ts';
import { type Moment, type Reel, winding } from './reel.ts';

export interface Projector {
  width: number;
  height: number;
  /** From the sheet to the picture's pixels. */
  view: Matrix;
  project(context: Context, moment: Moment): void;
}

/** Video codecs want even sides. */
export function even(length: number): number {
  return Math.ceil(length / 2) * 2;
}

/**
 * Paints a reel away from the screen, with the screen's own tiles, so that a moment costs only what changed since the
 * last. `side` is the sheet's longer side in pixels.
 */
export function projectorFor(reel: Reel, sheet: Box, side: number, leastWidth = 0): Projector {
  const scale = side / Math.max(widthOf(sheet), heightOf(sheet));
  const [width, height] = [even(Math.max(widthOf(sheet) * scale, leastWidth)), even(heightOf(sheet) * scale)];
  const minX = Math.round(centreOf(sheet).x * scale - width / 2);
  const minY = Math.round(sheet.minY * scale);
  const viewport = { scale, pixels: { minX, minY, maxX: minX + width, maxY: minY + height } };
  const view: Matrix = [scale, 0, 0, scale, -minX, -minY];
  const scene = sceneOf(reel.start);
  const mosaic: Mosaic = { levels: [] };
  let done = 0;

  function project(context: Context, moment: Moment): void {
    const edit = editScene(scene, winding(reel, done, moment.done));
    done = moment.done;
    if (edit.applied.some(({ op }) => op === 'sheet' || op === 'layers')) spoilAreas(mosaic);
    else noteEdit(mosaic, scene, edit.touched);
    mendView(mosaic, scene, viewport, Infinity);
    blit(context, mosaic, scene.mural, viewport);
    for (const stroke of moment.strokes) paintMark(context, stroke, newPalette(scene.mural.art), view);
  }

  return { width, height, view, project };
}
