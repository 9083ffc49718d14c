import type { ExportScene } from '../../../shared/export/export-scene.ts';
import { RASTERS } from '../../../shared/export/formats.ts';
import type { Rasteriser, RasterOptions } from '../../../shared/export/image.ts';
import { encloses, heightOf, type Matrix, widthOf } from '../../../shared/mural/geometry.ts';
import { exportedStack } from '../../../shared/mural/svg.ts';
import { newContext } from '../../mural/paint/canvas.ts';
import { paintGround } from '../../mural/paint/ground.ts';
import { newPaintCache, paintStackNow } from '../../mural/paint/marks.ts';
import type { HelperWorker } from './helper-worker.ts';
import { splitStack } from './split-painting.ts';

export interface Progress {
  doing: string;
  /** From 0 to 1, or null when nobody can tell. */
  done: number | null;
}

const PIECES_A_REPORT = 8;
/** Each helper needs a canvas of its own, which a larger picture cannot afford. */
const MOST_PIXELS_FOR_HELPERS = 36_000_000;

type Report = (progress: Progress) => void;

async function paint(
  scene: ExportScene,
  options: RasterOptions,
  allHelpers: HelperWorker[],
  report: Report,
): Promise<OffscreenCanvasRenderingContext2D> {
  const { mural, crop, ground } = scene;
  const { width, height, backing } = options;
  const [across, down] = [width / widthOf(crop), height / heightOf(crop)];
  const view: Matrix = [across, 0, 0, down, -crop.minX * across, -crop.minY * down];

  const helperWorkers = width * height <= MOST_PIXELS_FOR_HELPERS ? allHelpers : [];
  // Finding what lies off the whole sheet takes longer than painting it unseen.
  const stack = exportedStack(mural, encloses(crop, mural.sheet) ? null : crop);
  const [own = [], ...others] = splitStack(stack, helperWorkers.length + 1);
  const parts = Promise.all(
    helperWorkers.map((helper, index) =>
      helper.call({ stack: others[index] ?? [], support: { art: mural.art, sheet: mural.sheet }, view, width, height }),
    ),
  );

  const context = newContext(width, height, backing === null);
  if (backing) {
    context.fillStyle = backing;
    context.fillRect(0, 0, width, height);
  }
  context.setTransform(...view);
  if (ground === 'own') paintGround(context, mural.sheet);
  const paintCache = newPaintCache(mural);
  for (const [index, piece] of own.entries()) {
    paintStackNow(context, [piece], paintCache, view);
    if (index % PIECES_A_REPORT === 0) report({ doing: 'Painting', done: index / own.length });
  }

  context.resetTransform();
  context.globalAlpha = 1;
  for (const part of await parts) {
    if (!part.ok) throw new Error(part.reason);
    const bitmap = await createImageBitmap(new ImageData(part.value, width, height));
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
  }
  return context;
}

export async function canMakeWebp(): Promise<boolean> {
  const { type } = RASTERS.webp;
  return (await newContext(1, 1).canvas.convertToBlob({ type })).type === type;
}

/** Paints as the table does. It keeps its last painting, since fitting a size tries that in several ways. */
export function canvasRasteriser(helperWorkers: HelperWorker[], report: Report): Rasteriser {
  let last: { scene: ExportScene; key: string; context: OffscreenCanvasRenderingContext2D } | undefined;
  return async (scene, options) => {
    const key = `${options.width} ${options.backing}`;
    if (last?.scene !== scene || last.key !== key)
      last = { scene, key, context: await paint(scene, options, helperWorkers, report) };
    const { context } = last;
    const { canvas } = context;
    // A canvas that ran out of memory is blank rather than broken.
    const expectWhole = (): void => {
      if (context.isContextLost?.()) throw new Error('there is not enough memory for this size');
    };
    if (options.format === 'rgba') {
      const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
      expectWhole();
      return new Uint8Array(data.buffer);
    }
    const { name, type } = RASTERS[options.format];
    report({ doing: `Making a ${name} ${options.width} px wide`, done: null });
    const blob = await canvas.convertToBlob({ type, quality: options.quality });
    expectWhole();
    // A canvas that lacks a format makes a PNG instead.
    if (blob.type !== type) throw new Error(`this browser cannot make a ${name}`);
    return new Uint8Array(await blob.arrayBuffer());
  };
}
