// The page paints a PNG in bands, and a small worker packs each while the next is painted.
import type { ExportScene } from '../../../shared/export/export-scene.ts';
import type { Rasteriser } from '../../../shared/export/image.ts';
import { type Band, pngOf } from '../../../shared/export/png.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { grow, heightOf, type Matrix, overlaps, widthOf } from '../../../shared/mural/geometry.ts';
import { exportedStack } from '../../../shared/mural/svg.ts';
import { openWorker } from '../../../shared/worker.ts';
import { type Context, inSight, newContext } from '../../mural/paint/canvas.ts';
import { paintGround } from '../../mural/paint/ground.ts';
import { newPaintCache, type PaintCache, paintStack, type Stack } from '../../mural/paint/marks.ts';
import { decodePhotos } from '../../mural/paint/photos.ts';
import type { Progress } from './canvas-rasteriser.ts';
import type { pack } from './png-worker.ts';

const BAND_PIXELS = 2 ** 20;
/** In sheet units. A coarse outline may stray a little past its mark's bounds. */
const SLACK = 2;

function paintBand(
  context: Context,
  { mural }: ExportScene,
  stack: Stack,
  cache: PaintCache,
  view: Matrix,
): Iterable<unknown> {
  context.resetTransform();
  context.globalAlpha = 1;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(...view);
  const seen = grow(inSight(context), SLACK);
  paintGround(context, mural.sheet);
  const near = stack.map(({ layer, marks }) => ({
    layer,
    marks: marks.filter((mark) => overlaps(boundsOf(mark, mural), seen)),
  }));
  return paintStack(context, near, cache, view);
}

/** For a PNG on the mural's own ground, with no backing. `pause` is awaited often, and throws to call it off. */
export function bandedRasteriser(pause: () => Promise<void>, report: (progress: Progress) => void): Rasteriser {
  return async (scene, { width, height }) => {
    const { mural, crop } = scene;
    const packer = openWorker<typeof pack>(
      'it was not packed',
      () => new Worker(new URL('./png-worker.ts', import.meta.url), { type: 'module' }),
    );
    const [across, down] = [width / widthOf(crop), height / heightOf(crop)];
    const rows = Math.min(height, Math.ceil(BAND_PIXELS / width));
    const [stack, cache] = [exportedStack(mural, crop), newPaintCache(mural)];
    const bands: Band[] = [];
    let packing: ReturnType<typeof packer.call> | undefined;
    async function collect(): Promise<void> {
      const band = await packing;
      if (band?.ok === false) throw new Error(band.reason);
      if (band) bands.push(band.value);
    }
    try {
      await decodePhotos(mural.art.values());
      const context = newContext(width, rows);
      for (let top = 0; top < height; top += rows) {
        const view: Matrix = [across, 0, 0, down, -crop.minX * across, -crop.minY * down - top];
        for (const _ of paintBand(context, scene, stack, cache, view)) await pause();
        const { data } = context.getImageData(0, 0, width, Math.min(rows, height - top));
        if (context.isContextLost?.()) throw new Error('there is not enough memory for this size');
        await collect();
        packing = packer.call(
          { pixels: data.buffer, width, checksumAbove: bands.at(-1)?.checksum },
          { moving: [data.buffer] },
        );
        report({ doing: 'Painting', done: top / height });
        await pause();
      }
      await collect();
      return pngOf(width, height, bands);
    } finally {
      packer.close();
    }
  };
}
