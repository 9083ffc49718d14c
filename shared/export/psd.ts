import type { Layer as PsdLayer } from 'ag-psd';
import { groundOf } from '../mural/ground/grounds.ts';
import { exportedStack } from '../mural/svg.ts';
import type { ExportScene } from './export-scene.ts';
import { XMP } from './metadata.ts';

const CHANNELS = 4;

interface Pixels {
  width: number;
  height: number;
  /** RGBA. */
  data: Uint8Array;
}

/** Only the rectangle that has paint in it is kept, so that many layers cost little more than a few. */
function trimmed({ width, height, data }: Pixels): Pick<PsdLayer, 'left' | 'top' | 'imageData'> {
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    const isClear = (x: number): boolean => data[(y * width + x) * CHANNELS + 3] === 0;
    let [from, to] = [0, width];
    while (from < to && isClear(from)) from++;
    while (from < to && isClear(to - 1)) to--;
    if (from < to) [left, right, top, bottom] = [Math.min(left, from), Math.max(right, to), Math.min(top, y), y + 1];
  }
  if (bottom === 0) return {};
  const row = (right - left) * CHANNELS;
  const kept = new Uint8Array(row * (bottom - top));
  for (let y = top; y < bottom; y++) {
    const start = (y * width + left) * CHANNELS;
    kept.set(data.subarray(start, start + row), (y - top) * row);
  }
  return { left, top, imageData: { width: right - left, height: bottom - top, data: kept } };
}

/** The ground and then each layer that shows, by its name, with the whole picture for programs that read no layers. */
export async function psdOf(
  scene: ExportScene,
  paint: (part: ExportScene) => Promise<Pixels>,
): Promise<Uint8Array<ArrayBuffer>> {
  const { mural, crop, ground, credited } = scene;
  const children: PsdLayer[] = [];
  if (ground !== 'transparent') {
    const name = ground === 'own' ? groundOf(mural.sheet).label : 'White';
    children.push({ name, ...trimmed(await paint({ ...scene, mural: { ...mural, layers: [] } })) });
  }
  for (const { layer } of exportedStack(mural, crop)) {
    // Its fading stays a setting of the layer, which the artist can change there.
    const alone = { ...mural, layers: [{ ...layer, opacity: 1 }] };
    const pixels = await paint({ ...scene, mural: alone, ground: 'transparent' });
    children.push({ name: layer.name, opacity: layer.opacity, ...trimmed(pixels) });
  }
  const [imageData, { writePsd }] = await Promise.all([paint(scene), import('ag-psd')]);
  const { width, height } = imageData;
  const imageResources = credited ? { xmpMetadata: XMP } : {};
  return new Uint8Array(writePsd({ width, height, imageData, children, imageResources }, { noBackground: true }));
}
