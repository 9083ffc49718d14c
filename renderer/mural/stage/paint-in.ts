// What the rules add is painted in from left to right, so that the table looks up.
import { type Box, heightOf, overlaps, widthOf } from '../../../shared/mural/geometry.ts';

const DURATION_MS = 900;
/** The soft edge of the wipe, as a share of its way. */
const FEATHER = 0.3;
const MASK = `linear-gradient(100deg, transparent ${50 - FEATHER * 25}%, black ${50 + FEATHER * 25}%)`;

/**
 * Covers `pixels` of the canvas with what they show now, and wipes that away. Call it before the canvas is repainted.
 * Gives the function that ends it early.
 */
export function paintIn(canvas: HTMLCanvasElement, pixels: Box, ratio: number): () => void {
  const whole = { minX: 0, minY: 0, maxX: canvas.width, maxY: canvas.height };
  if (!overlaps(pixels, whole) || matchMedia('(prefers-reduced-motion: reduce)').matches) return () => {};
  const [left, top] = [Math.max(0, Math.floor(pixels.minX)), Math.max(0, Math.floor(pixels.minY))];
  const box = {
    minX: left,
    minY: top,
    maxX: Math.min(whole.maxX, pixels.maxX),
    maxY: Math.min(whole.maxY, pixels.maxY),
  };
  const cover = Object.assign(document.createElement('canvas'), {
    className: 'paint-in',
    width: Math.ceil(widthOf(box)),
    height: Math.ceil(heightOf(box)),
  });
  cover.getContext('2d')?.drawImage(canvas, -left, -top);
  for (const [name, length] of Object.entries({ left, top, width: cover.width, height: cover.height })) {
    cover.style.setProperty(name, `${length / ratio}px`);
  }
  cover.style.setProperty('mask', `${MASK} 100% 0 / 300% 100% no-repeat`);
  canvas.after(cover);
  const wipe = cover.animate({ maskPosition: ['100% 0', '0 0'] }, { duration: DURATION_MS, easing: 'ease-in-out' });
  wipe.onfinish = wipe.oncancel = () => cover.remove();
  return () => wipe.cancel();
}
