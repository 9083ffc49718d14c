import type { Box } from '../../../shared/mural/geometry.ts';

export interface Pixels {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

const CHANNELS = [0, 1, 2];
const DARKEST_PAPER = 150;
/** How much of the paper's shade is only grain, or a JPEG's noise. */
const GRAIN = 0.1;

/** The middling colour of the picture's edge, if that is opaque and pale. */
function paperOf({ data, width, height }: Pixels): number[] | null {
  const edge: number[] = [];
  for (let x = 0; x < width; x++) edge.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) edge.push(y * width, (y + 1) * width - 1);
  const median = (channel: number): number =>
    edge.map((pixel) => data[pixel * 4 + channel] ?? 0).sort((a, b) => a - b)[edge.length >> 1] ?? 0;
  const paper = CHANNELS.map(median);
  return median(3) === 255 && Math.min(...paper) >= DARKEST_PAPER ? paper : null;
}

/** Makes pale paper clear, in place. The ink becomes the colour that would look the same over white. */
export function clearPaper(pixels: Pixels): void {
  const paper = paperOf(pixels);
  if (!paper) return;
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    const shades = paper.map((light, channel) => Math.max(0, 1 - (data[at + channel] ?? 0) / light));
    const ink = Math.max(...shades);
    for (const channel of CHANNELS) data[at + channel] = ink && 255 * (1 - (shades[channel] ?? 0) / ink);
    data[at + 3] = ((data[at + 3] ?? 0) * (ink - GRAIN)) / (1 - GRAIN);
  }
}

/** Round all that is not clear. Null if there is none. */
export function inkedBox({ data, width, height }: Pixels): Box | null {
  const box = { minX: width, minY: height, maxX: 0, maxY: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!data[(y * width + x) * 4 + 3]) continue;
      box.minX = Math.min(box.minX, x);
      box.minY = Math.min(box.minY, y);
      box.maxX = Math.max(box.maxX, x + 1);
      box.maxY = y + 1;
    }
  }
  return box.maxX > 0 ? box : null;
}
