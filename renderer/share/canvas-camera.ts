import { heightOf, type Matrix, widthOf } from '../../shared/mural/geometry.ts';
import { exportedStack } from '../../shared/mural/svg.ts';
import { RASTERS } from '../../shared/share/formats.ts';
import type { Camera, Shot } from '../../shared/share/image.ts';
import type { Plate } from '../../shared/share/plate.ts';
import { paintHide } from '../mural/hide-texture.ts';
import { MARKS_AT_A_TIME, newContext, newPalette, paintStack } from '../mural/paint/marks.ts';

export interface Progress {
  doing: string;
  /** From 0 to 1, or null when nobody can tell. */
  done: number | null;
}

const PAUSES_A_REPORT = 16;

function paint(plate: Plate, { width, height, backing }: Shot, report: (progress: Progress) => void): OffscreenCanvas {
  const { mural, crop, ground } = plate;
  const context = newContext(width, height, backing === null);
  if (backing) {
    context.fillStyle = backing;
    context.fillRect(0, 0, width, height);
  }
  const [across, down] = [width / widthOf(crop), height / heightOf(crop)];
  const view: Matrix = [across, 0, 0, down, -crop.minX * across, -crop.minY * down];
  context.setTransform(...view);
  if (ground === 'hide') paintHide(context, mural.sheet);
  let pauses = 0;
  for (const _ of paintStack(context, exportedStack(mural, crop), newPalette(mural.art), view)) {
    if (++pauses % PAUSES_A_REPORT === 0)
      report({ doing: 'Painting', done: (pauses * MARKS_AT_A_TIME) / mural.marks.size });
  }
  return context.canvas;
}

/** Paints as the table does. It keeps its last painting, since fitting a size tries that in several ways. */
export function canvasCamera(report: (progress: Progress) => void): Camera {
  let last: { plate: Plate; key: string; canvas: OffscreenCanvas } | undefined;
  return async (plate, shot) => {
    const { name, type } = RASTERS[shot.format];
    const key = `${shot.width} ${shot.backing}`;
    if (last?.plate !== plate || last.key !== key) last = { plate, key, canvas: paint(plate, shot, report) };
    const { canvas } = last;
    report({ doing: `Making a ${name} ${shot.width} px wide`, done: null });
    const blob = await canvas.convertToBlob({ type, quality: shot.quality });
    // A canvas that ran out of memory is blank rather than broken, and one that lacks a format makes a PNG instead.
    if (canvas.getContext('2d')?.isContextLost?.()) throw new Error('there is not enough memory for this size');
    if (blob.type !== type) throw new Error(`this browser cannot make a ${name}`);
    return new Uint8Array(await blob.arrayBuffer());
  };
}
