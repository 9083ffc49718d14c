import { newContext } from '../../mural/paint/canvas.ts';

/** The first pixels of a picture that holds a secret. A clipboard keeps pixels, and nothing else of a file. */
const TAG = [37, 26, 25, 255, 35, 28, 23, 255, 38, 25, 22, 255, 34, 29, 26, 255];
const LENGTH = TAG.length / 4;

export function tagAsSecret(context: OffscreenCanvasRenderingContext2D): void {
  context.putImageData(new ImageData(new Uint8ClampedArray(TAG), LENGTH), 0, 0);
}

export function isTaggedSecret(image: ImageBitmap): boolean {
  const context = newContext(LENGTH, 1);
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, LENGTH, 1).data.every((value, index) => value === TAG[index]);
}
