import { type CDPSession, expect, type Page } from 'playwright/test';
import { PNG } from 'pngjs';
import { DEFAULT_SHEET } from '../../../shared/mural/mural.ts';
import { pixelAt } from '../../fixtures/blot.ts';

export function visit(page: Page, screen: 'table' | 'campaign', campaign: string) {
  return page.evaluate((hash) => location.assign(hash), `#/${screen}/${campaign}`);
}

/** The SKIN's finished ink, once its tiles are all painted. */
export async function painted(page: Page) {
  const skin = page.getByLabel('SKIN', { exact: true });
  await expect(skin).toHaveAttribute('aria-busy', 'false');
  const url = await skin
    .locator('canvas')
    .first()
    .evaluate((canvas) => canvas.toDataURL());
  return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
}

/** The colours at points of the sheet, while the window shows all of it. */
export async function colorsOn(page: Page, points: { x: number; y: number }[], { maxX, maxY } = DEFAULT_SHEET) {
  const png = await painted(page);
  const scale = Math.min(png.width / (maxX + 16), png.height / (maxY + 16));
  return points.map(({ x, y }) =>
    pixelAt(
      png,
      Math.round(png.width / 2 + (x - maxX / 2) * scale),
      Math.round(png.height / 2 + (y - maxY / 2) * scale),
    ).slice(0, 3),
  );
}

/** As near as JPEG and video keep a flat colour. */
export function isNear(color: number[], wanted: number[]) {
  return [0, 1, 2].every((channel) => Math.abs(color[channel] - wanted[channel]) < 40);
}

/** Drags files in from outside the window. */
export async function drop(cdp: CDPSession, ...files: string[]) {
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await cdp.send('Input.dispatchDragEvent', { type, x: 600, y: 500, data });
  }
}
