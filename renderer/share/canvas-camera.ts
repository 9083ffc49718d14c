import { encloses, heightOf, type Matrix, widthOf } from '../../shared/mural/geometry.ts';
import { exportedStack } from '../../shared/mural/svg.ts';
import { RASTERS } from '../../shared/share/formats.ts';
import type { Camera, Shot } from '../../shared/share/image.ts';
import type { Plate } from '../../shared/share/plate.ts';
import { newContext, newPalette, paintStackNow } from '../mural/paint/marks.ts';
import { paintSurface } from '../mural/surface.ts';
import { dealOut, paintedBy } from './hands.ts';

export interface Progress {
  doing: string;
  /** From 0 to 1, or null when nobody can tell. */
  done: number | null;
}

const PIECES_A_REPORT = 8;
/** Each hand needs a sheet of its own, which a larger picture cannot afford. */
const MOST_PIXELS_FOR_HANDS = 36_000_000;

type Report = (progress: Progress) => void;

async function paint(plate: Plate, shot: Shot, allHands: MessagePort[], report: Report): Promise<OffscreenCanvas> {
  const { mural, crop, ground } = plate;
  const { width, height, backing } = shot;
  const [across, down] = [width / widthOf(crop), height / heightOf(crop)];
  const view: Matrix = [across, 0, 0, down, -crop.minX * across, -crop.minY * down];

  const hands = width * height <= MOST_PIXELS_FOR_HANDS ? allHands : [];
  // Finding what lies off the whole sheet takes longer than painting it unseen.
  const stack = exportedStack(mural, encloses(crop, mural.sheet) ? null : crop);
  const [own = [], ...others] = dealOut(stack, hands.length + 1);
  const sheets = Promise.all(
    hands.map((hand, index) => paintedBy(hand, { stack: others[index] ?? [], art: mural.art, view, width, height })),
  );

  const context = newContext(width, height, backing === null);
  if (backing) {
    context.fillStyle = backing;
    context.fillRect(0, 0, width, height);
  }
  context.setTransform(...view);
  if (ground === 'own') paintSurface(context, mural.sheet);
  const palette = newPalette(mural.art);
  for (const [index, piece] of own.entries()) {
    paintStackNow(context, [piece], palette, view);
    if (index % PIECES_A_REPORT === 0) report({ doing: 'Painting', done: index / own.length });
  }

  context.resetTransform();
  context.globalAlpha = 1;
  for (const sheet of await sheets) {
    context.drawImage(sheet, 0, 0);
    sheet.close();
  }
  return context.canvas;
}

/** Paints as the table does. It keeps its last painting, since fitting a size tries that in several ways. */
export function canvasCamera(hands: MessagePort[], report: Report): Camera {
  let last: { plate: Plate; key: string; canvas: OffscreenCanvas } | undefined;
  return async (plate, shot) => {
    const { name, type } = RASTERS[shot.format];
    const key = `${shot.width} ${shot.backing}`;
    if (last?.plate !== plate || last.key !== key)
      last = { plate, key, canvas: await paint(plate, shot, hands, report) };
    const { canvas } = last;
    report({ doing: `Making a ${name} ${shot.width} px wide`, done: null });
    const blob = await canvas.convertToBlob({ type, quality: shot.quality });
    // A canvas that ran out of memory is blank rather than broken, and one that lacks a format makes a PNG instead.
    if (canvas.getContext('2d')?.isContextLost?.()) throw new Error('there is not enough memory for this size');
    if (blob.type !== type) throw new Error(`this browser cannot make a ${name}`);
    return new Uint8Array(await blob.arrayBuffer());
  };
}
