import { Resvg } from '@resvg/resvg-js';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { INKS } from '../../shared/mural/pigments.ts';
import { expect, line, test } from './harness/index.ts';

test('the sample Wake is read by chapter, shared on its paper, and drawn on in its own inks', async ({ app }) => {
  const { page } = app;
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  await page.getByRole('link', { name: 'Last Night at the Halcyon' }).click();
  await expect(page.getByRole('region', { name: 'Widow Sparrow' })).toContainText('Winner · Score 16');
  await button('Chapter 6').click();
  await expect(page.locator('.book-passage[aria-current]')).toContainText(/Judge Gannet.*Killed by Little Moth and/);

  await button('Share').click();
  await page.getByLabel('What it shows').selectOption('Judge Gannet');
  await expect(button('Paper')).toHaveAttribute('aria-pressed', 'true');
  const canvas = PNG.sync.read(await app.save('a.png', () => button('Save PNG').click()));
  const svg = (await app.save('a.svg', () => button('Save SVG').click())).toString();
  const { width, height } = canvas;
  const sized = svg.replace(/width="[^"]*" height="[^"]*"/, `width="${width}" height="${height}"`);
  const { pixels } = new Resvg(sized, { font: { loadSystemFonts: false } }).render();
  expect(
    pixelmatch(canvas.data, pixels, undefined, width, height, { threshold: 0.15 }) / (width * height),
  ).toBeLessThan(0.002);
  await page.keyboard.press('Escape');

  await button('Draw on it').click();
  await expect(page.getByRole('list', { name: 'Parts of the mural' }).getByRole('button')).toHaveText([
    /Widow Sparrow/,
    /Brother Anvil/,
    /Little Moth/,
  ]);
  await expect(button('Black')).toHaveAttribute('aria-pressed', 'true');
  await button('Scarlet').click();
  const wake = page.getByRole('application', { name: 'Wake' });
  await expect(wake).toHaveAttribute('aria-busy', 'false');
  const { x, y } = await wake.boundingBox();
  await app.pen.stroke(line({ x: x + 300, y: y + 200 }, { x: x + 400, y: y + 220 }));
  const latest = async () =>
    (await app.call('table.open', { campaign: 'sample-wake' })).mural.marks.toSorted((a, b) => b.z - a.z)[0];
  await expect.poll(latest).toMatchObject({ kind: 'stroke', layer: 'ink', color: INKS.scarlet });

  await app.resize({ width: 900, height: 600 });
  await expect(button(/^Little Moth List finished/), 'no List slides out of a narrow strip').toBeInViewport({
    ratio: 0.9,
  });
});
