// Users hold murals like these. If one fails, mend the code: never take its picture again.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderAsync } from '@resvg/resvg-js';
import { differenceOf, fromWebp, halved, toWebp } from '../frozen/pictures.ts';
import { App, expect, test } from './harness/index.ts';
import { root } from './harness/programs.ts';

const LOOKS = join(root, 'test/frozen/looks');
const [WIDTH, HEIGHT] = [1_200, 800];
const LIMITS = { worst: 24, share: 0.5 };
/** Neither the graphics card nor the monitor has a say. */
const PLAIN_SCREEN = ['--disable-gpu', '--force-device-scale-factor=1', '--force-color-profile=srgb'];

function expectLike(png: Buffer, reference: string, name: string) {
  const picture = halved(png);
  if (process.env.SERIPHIN_FREEZE && !existsSync(reference)) writeFileSync(reference, toWebp(picture));
  const wanted = fromWebp(readFileSync(reference));
  expect([picture.width, picture.height], `the size of ${name}`).toEqual([wanted.width, wanted.height]);
  const { worst, share } = differenceOf(picture, wanted);
  const isLike = worst <= LIMITS.worst && share <= LIMITS.share;
  const kept = test.info().outputPath(`${name}.webp`);
  if (!isLike) writeFileSync(kept, toWebp(picture));
  const figures = `${share.toFixed(2)}% of its pixels differ, by up to ${worst} levels`;
  expect.soft(isLike, `${kept} looks like ${reference}: ${figures}`).toBe(true);
}

async function exported(app: App, id: string, file: string, ...options: string[]) {
  expect(await app.cli('export', id, '--out', file, ...options)).toMatchObject({ code: 0 });
  return readFileSync(join(app.folder, file));
}

async function rasterised(svg: Buffer) {
  return (await renderAsync(svg, { fitTo: { mode: 'width', value: WIDTH }, font: { loadSystemFonts: false } })).asPng();
}

/** The whole mural on the table's canvas, which is given one size whatever panels stand round it. */
async function onCanvas({ page }: App, id: string) {
  await page.evaluate(() => location.assign('#/'));
  const mural = page.getByRole('application');
  await expect(mural).toHaveCount(0);
  await page.evaluate((id) => location.assign(`#/table/${id}`), id);
  const size = { position: 'fixed', width: `${WIDTH}px`, height: `${HEIGHT}px` };
  await mural.evaluate((element, size) => void Object.assign(element.style, size), size);
  const canvas = mural.locator('canvas').first();
  await expect(canvas).toHaveJSProperty('width', WIDTH);
  await mural.press('0');
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(mural).toHaveAttribute('aria-busy', 'false');
  const address = await canvas.evaluate((canvas) => canvas.toDataURL());
  return Buffer.from(address.split(',')[1], 'base64');
}

for (const look of readdirSync(LOOKS)) {
  test(`${look} looks as it did on the canvas, as an SVG and as a PNG`, async ({ folder, errors, size }) => {
    const { file, murals } = JSON.parse(readFileSync(join(LOOKS, look, 'look.json'), 'utf8'));
    const app = new App(folder, errors, size);
    expect(await app.cli('import', join(LOOKS, look, file))).toMatchObject({ code: 0 });
    const page = await app.launch([...PLAIN_SCREEN, `--window-size=${size.width}x${size.height}`]);
    try {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      for (const id of murals) {
        const [canvas, png, svg] = await Promise.all([
          onCanvas(app, id),
          exported(app, id, 'mural.png', '--width', String(WIDTH)),
          exported(app, id, 'mural.svg').then(rasterised),
        ]);
        expectLike(canvas, join(LOOKS, look, `${id}.canvas.webp`), `${id}.canvas`);
        expectLike(png, join(LOOKS, look, `${id}.export.webp`), `${id}.png`);
        expectLike(svg, join(LOOKS, look, `${id}.export.webp`), `${id}.svg`);
      }
    } finally {
      await app.quit();
    }
  });
}
