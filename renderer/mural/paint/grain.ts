import { compose, invert, type Matrix, scaleOf, scaling } from '../../../shared/mural/geometry.ts';
import { GRAINS, type GrainId } from '../../../shared/mural/grain/grains.ts';
import type { Relief } from '../../../shared/mural/grain/tooth.ts';
import { type Context, newContext, patternOf } from './canvas.ts';

/** A larger tile is stretched from one of this many pixels. */
const LARGEST_TILE = 1_024;
/** A mural in more colours than this has room for would dye a tile anew for each mark. */
const MOST_PIXELS = 16 * LARGEST_TILE ** 2;

interface Tile {
  canvas: OffscreenCanvas;
  pattern: CanvasPattern;
}

const paths = new WeakMap<Relief, Path2D>();
/** In order of last use. */
const tiles = new Map<string, Tile>();
let pixels = 0;

export function pathOfRelief(relief: Relief): Path2D {
  const path = paths.get(relief) ?? new Path2D(relief.d());
  paths.set(relief, path);
  return path;
}

function paintTile(context: Context, grain: GrainId): void {
  const { size, layers } = GRAINS[grain];
  context.scale(context.canvas.width / size, context.canvas.width / size);
  for (const [relief, opacity] of layers) {
    context.globalAlpha = opacity;
    context.fill(pathOfRelief(relief));
  }
}

/** A coloured tile is the black one dyed, which is far quicker than filling its paths again. */
function tileOf(grain: GrainId, side: number, color?: string): Tile {
  const key = `${grain} ${side} ${color}`;
  let tile = tiles.get(key);
  if (!tile) {
    const context = newContext(side, side);
    if (color) {
      context.drawImage(tileOf(grain, side).canvas, 0, 0);
      context.globalCompositeOperation = 'source-in';
      context.fillStyle = color;
      context.fillRect(0, 0, side, side);
    } else paintTile(context, grain);
    tile = { canvas: context.canvas, pattern: patternOf(context, context.canvas) };
    pixels += side * side;
  }
  tiles.delete(key);
  tiles.set(key, tile);
  for (const [oldest, { canvas }] of pixels > MOST_PIXELS ? tiles : []) {
    if (pixels <= MOST_PIXELS) break;
    tiles.delete(oldest);
    pixels -= canvas.width * canvas.height;
  }
  return tile;
}

/** Where a mark is being painted: `at` takes it to the sheet, and `view` the sheet to the context's pixels. */
export interface Placement {
  at: Matrix;
  view: Matrix;
}

export function fillGrained(
  context: Context,
  { path, rule, grain }: { path: Path2D; rule: CanvasFillRule; grain: GrainId },
  color: string,
  { at, view }: Placement,
): void {
  const { size } = GRAINS[grain];
  const wanted = Math.max(1, Math.round(size * scaleOf(view)));
  const side = Math.min(wanted, LARGEST_TILE);
  const { pattern } = tileOf(grain, side, color);
  const [a, b, c, d, e, f] = compose(invert(at), scaling(size / side));
  pattern.setTransform({ a, b, c, d, e, f });
  context.fillStyle = pattern;
  // A tile made for these very pixels needs no smoothing, which is slow and would blur it.
  context.imageSmoothingEnabled = side < wanted;
  context.fill(path, rule);
  context.imageSmoothingEnabled = true;
}
