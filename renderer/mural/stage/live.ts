// The canvas for what is under the pen.
import { boundsOf } from '../../../shared/mural/contours.ts';
import {
  type Box,
  clamp,
  compose,
  type Matrix,
  type Point,
  transformBox,
  transformRings,
  translation,
  unionOf,
} from '../../../shared/mural/geometry.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import { isFlipped, poolsOf } from '../../../shared/mural/paint.ts';
import { unpackSamples } from '../../../shared/mural/samples.ts';
import type { Easel, EaselState } from '../easel/easel.ts';
import type { MuralModel } from '../easel/model.ts';
import { pooled, poolFor } from '../easel/pools.ts';
import { pathOf } from '../paint/coats.ts';
import { clearMark, newPaintCache, paintPool } from '../paint/marks.ts';
import { type Above, paintAbove } from './beneath.ts';
import { stageOf, viewportOf } from './viewport.ts';

/** It grows by this many screen pixels at a time. */
const LIVE_CELL = 64;

const placings = new WeakMap<HTMLCanvasElement, string>();

/**
 * Clears a canvas, shrunk or grown to cover `box` of the window, and gives its corner; both are in device pixels.
 * Each frame the browser copies and blends the whole of a canvas, however little is drawn on it.
 */
function clearOver(context: CanvasRenderingContext2D, box: Box, size: EaselState['size']): Point {
  const { canvas } = context;
  const { ratio } = size;
  const span = (from: number, to: number, side: number): [start: number, length: number] => {
    const cells = Math.ceil(side / LIVE_CELL);
    const first = clamp(Math.floor((from - 1) / ratio / LIVE_CELL), 0, cells - 1);
    const last = clamp(Math.ceil((to + 1) / ratio / LIVE_CELL), first + 1, cells);
    return [Math.round(first * LIVE_CELL * ratio), Math.round((last - first) * LIVE_CELL * ratio)];
  };
  const [x, width] = span(box.minX, box.maxX, size.width);
  const [y, height] = span(box.minY, box.maxY, size.height);
  const isResized = canvas.width !== width || canvas.height !== height;
  if (isResized) Object.assign(canvas, { width, height });
  // Konva sizes it too, whenever the window changes.
  const placing = `${x} ${y} ${width} ${height} ${ratio}`;
  if (placings.get(canvas) !== placing || isResized) {
    placings.set(canvas, placing);
    for (const [name, pixels] of Object.entries({ left: x, top: y, width, height })) {
      canvas.style.setProperty(name, `${pixels / ratio}px`);
    }
  }
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  return { x, y };
}

/** A picture that is only moved stays sharp this way, and is copied rather than resampled. */
function onWholePixels(matrix: Matrix): Matrix {
  const [a, b, c, d, x, y] = matrix;
  const isMoveAlone = [a - 1, b, c, d - 1].every((error) => Math.abs(error) < 1e-6);
  return isMoveAlone ? translation(Math.round(x), Math.round(y)) : matrix;
}

/** For the marks under the pen, until it lifts. */
const aboves = new WeakMap<MuralModel, Above>();

function aboveOf(model: MuralModel, { layer, z }: Mark, scale: number): Above {
  const known = aboves.get(model);
  const above =
    known?.layer === layer && known.z === z && known.scale === scale ? known : { layer, z, scale, cells: new Map() };
  aboves.set(model, above);
  return above;
}

/** Clips the canvas to where held strokes may show, and gives them whole. Cutting a scribble in each frame is slow. */
function clipTo(context: CanvasRenderingContext2D, marks: Mark[], view: Matrix): Mark[] {
  const held = marks.filter((mark) => mark.kind === 'stroke').filter(({ within }) => within);
  if (held.length === 0) return marks;
  const area = held.flatMap((stroke) => {
    const rings = transformRings(compose(view, stroke.at), stroke.within?.map(unpackSamples) ?? []);
    return isFlipped(stroke) ? rings.map((ring) => ring.toReversed()) : rings;
  });
  context.clip(pathOf(area));
  return held.map((stroke) => ({ ...stroke, within: undefined }));
}

export function drawLive(context: CanvasRenderingContext2D, { live, store, model }: Easel): void {
  const { scale, pixels } = viewportOf(store.getState());
  const { sheet, layers } = model.mural;
  const support = { art: live?.art ? new Map([[live.art.id, live.art]]) : model.mural.art, sheet };
  const marks = live?.marks?.() ?? [];
  const toWindow: Matrix = [scale, 0, 0, scale, -pixels.minX, -pixels.minY];
  const boxes = marks.map((mark) => transformBox(toWindow, boundsOf(mark, support)));
  if (live?.sprite) {
    const { image, at } = live.sprite;
    boxes.push(transformBox(compose(toWindow, at), { minX: 0, minY: 0, maxX: image.width, maxY: image.height }));
  }
  const { camera, size } = store.getState();
  const corner = clearOver(context, unionOf(boxes), stageOf(camera, size).size);
  const view = compose(translation(-corner.x, -corner.y), toWindow);
  const layer = layers.find(({ id }) => id === marks[0]?.layer);
  const cache = newPaintCache(support);
  context.save();
  for (const pool of poolsOf(pooled(model, clipTo(context, marks, view)))) {
    paintPool(context, pool, cache, view, layer?.opacity);
  }
  context.restore();
  // Where its pool has paint already, a wash adds none.
  for (const mark of marks.flatMap((wash) => poolFor(model, wash))) clearMark(context, mark, model.paintCache, view);
  if (marks[0] && (layer !== layers.at(-1) || marks[0].z < model.mural.topZ)) {
    paintAbove(context, model, aboveOf(model, marks[0], scale), {
      x: pixels.minX + corner.x,
      y: pixels.minY + corner.y,
    });
  } else aboves.delete(model);
  if (!live?.sprite) return;
  context.setTransform(...onWholePixels(compose(view, live.sprite.at)));
  context.globalAlpha = 1;
  context.drawImage(live.sprite.image, 0, 0);
}
