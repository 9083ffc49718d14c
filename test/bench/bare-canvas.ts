// The floor: what Chromium itself takes to show a pen's line, and to encode a picture that is already painted.
import { mkdtemp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { _electron } from 'playwright/test';
import { inputFor } from '../e2e/harness/input.ts';
import { electronPath, root, SWITCHES } from '../e2e/harness/programs.ts';
import { noteStroke, type Pad, placesIn } from './board.ts';
import { installProbe } from './probe.ts';
import { type Area, note, type Samples, settle, WINDOW } from './window.ts';

/** Runs in the page. Each event adds one straight piece of line, and nothing is kept. */
function mountCanvas({ x, y, width, height }: Area) {
  const canvas = Object.assign(document.body.appendChild(document.createElement('canvas')), { width, height });
  canvas.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; touch-action: none`;
  const context = canvas.getContext('2d', { alpha: false });
  context.strokeStyle = 'white';
  context.lineCap = 'round';
  let last: PointerEvent;
  window.strokes = 0;
  function draw(event: PointerEvent) {
    if (event.type === 'pointerdown') last = event;
    if (!event.buttons && event.type !== 'pointerup') return;
    context.setTransform(1, 0, 0, 1, -x, -y);
    context.lineWidth = 1 + 4 * event.pressure;
    context.beginPath();
    context.moveTo(last.clientX, last.clientY);
    context.lineTo(event.clientX, event.clientY);
    context.stroke();
    last = event;
    if (event.type === 'pointerup') window.strokes++;
  }
  for (const type of ['pointerdown', 'pointermove', 'pointerup']) canvas.addEventListener(type, draw);
}

/** Runs in the page. */
async function timeEncoding(png: string) {
  const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext('2d').drawImage(picture, 0, 0);
  const bitmap = canvas.transferToImageBitmap();
  // A page encodes only in its idle time, and a worker at once.
  const source = `onmessage = async ({ data }) => {
    const canvas = new OffscreenCanvas(data.width, data.height);
    canvas.getContext('bitmaprenderer').transferFromImageBitmap(data);
    const start = performance.now();
    await canvas.convertToBlob();
    postMessage(performance.now() - start);
  }`;
  const worker = new Worker(URL.createObjectURL(new Blob([source])));
  worker.postMessage(bitmap, [bitmap]);
  return new Promise((resolve) => worker.addEventListener('message', ({ data }) => resolve(data)));
}

async function startBareCanvas(parent: string, area: Area): Promise<Pad> {
  const electron = await _electron.launch({
    executablePath: electronPath(),
    args: [join(root, 'test/bench/empty'), ...SWITCHES, `--window-size=${WINDOW.width}x${WINDOW.height}`],
    env: { ...process.env, SERIPHIN_HOME: await mkdtemp(join(parent, 'bare-')) },
  });
  const page = await electron.firstWindow();
  await page.getByText('Empty').waitFor();
  await page.evaluate(mountCanvas, area);
  await page.evaluate(installProbe);
  const added = () => page.evaluate(() => window.strokes);
  return { electron, page, ...(await inputFor(page)), area, added, close: () => electron.close() };
}

/** A round of the pen's rows, and the encoding of the PNG in `file`. */
export async function playFloor(parent: string, area: Area, file: string, samples: Samples) {
  const pad = await startBareCanvas(parent, area);
  try {
    await settle(pad);
    for (const at of placesIn(area)) await noteStroke(pad, at, samples);
    note(samples, { png: await pad.page.evaluate(timeEncoding, await readFile(file, 'base64')) });
  } finally {
    await pad.close();
  }
}
