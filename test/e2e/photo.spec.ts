import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { pixelAt } from '../fixtures/blot.ts';
import { jpegWithExif, pngWithExif, QUARTERS, quartered, WHEREABOUTS, webpWithExif } from '../fixtures/photos.ts';
import { audit, expect, line, test } from './harness/index.ts';
import { colorsOn, drop, isNear, painted } from './harness/page.ts';

test.use({ size: { width: 1280, height: 720 } });

/** The corners of `quartered` after a quarter turn clockwise. */
const TURNED = [2, 0, 3, 1];

/** Decodes an image in the page and encodes it again as `type`. */
async function convert(page, url: string, type: string) {
  const converted = await page.evaluate(
    async ([url, type]) => {
      const image = await createImageBitmap(await (await fetch(url)).blob());
      const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
      canvas.getContext('2d').drawImage(image, 0, 0);
      return canvas.toDataURL(type);
    },
    [url, type],
  );
  return bytesOf(converted);
}

const bytesOf = (url: string) => Buffer.from(url.split(',')[1], 'base64');
const urlOf = (bytes: Buffer) => `data:;base64,${bytes.toString('base64')}`;
const quarterOf = (color: number[]) => QUARTERS.findIndex((quarter) => isNear(color, quarter));

function cornersOf(width: number, height: number, inset = 0.03) {
  return [inset, 1 - inset].flatMap((down) =>
    [inset, 1 - inset].map((across) => ({ x: width * across, y: height * down })),
  );
}

/** Which quarter's colour is in each corner of a picture. */
function quartersIn(bytes: Buffer) {
  const png = PNG.sync.read(bytes);
  return cornersOf(png.width, png.height).map(({ x, y }) => quarterOf(pixelAt(png, Math.floor(x), Math.floor(y))));
}

test('a photo is kept or traced, upright and without its tags', async ({ app, folder }) => {
  test.slow();
  const { page } = app;
  const button = (name) => page.getByRole('button', { name });
  const dropIn = async (name: string, bytes: Buffer) => {
    await writeFile(join(folder, name), bytes);
    await drop(app.cdp, join(folder, name));
  };
  const preview = () => page.getByRole('dialog').getByRole('img').getAttribute('src');
  const as = (type, width = 400, height = 300) => convert(page, urlOf(quartered(width, height)), type);
  await button('From a photo').waitFor();
  const phone = jpegWithExif(await as('image/jpeg'), 6);

  await test.step('a file that cannot be used is refused with the cause', async () => {
    for (const [name, bytes, cause] of [
      ['IMG_1.HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'), 'HEIC format'],
      ['cut.jpg', phone.subarray(0, phone.length - 900), 'cut short'],
      ['cut.png', quartered(400, 300).subarray(0, 400), 'cut short'],
    ]) {
      await dropIn(name, bytes);
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText(new RegExp(`${name}.*${cause}`));
      await button('Close').click();
    }
  });

  await test.step('each format is turned as its tags say, scaled to the limit, and stored as JPEG or PNG', async () => {
    for (const [name, bytes, type, corners, size] of [
      ['mirrored.jpg', jpegWithExif(await as('image/jpeg'), 2), 'jpeg', [1, 0, 3, 2], [400, 300]],
      ['scan.png', pngWithExif(quartered(400, 300), 6), 'png', TURNED, [300, 400]],
      ['turned.webp', webpWithExif(await as('image/webp'), 6), 'jpeg', TURNED, [300, 400]],
      ['transposed.webp', webpWithExif(await as('image/webp'), 5), 'jpeg', [0, 2, 1, 3], [300, 400]],
      ['long.webp', await as('image/webp', 5_120, 100), 'jpeg', [0, 1, 2, 3], [4_096, 80]],
    ]) {
      await dropIn(name, bytes);
      const photo = await preview();
      expect(photo.split(';')[0]).toBe(`data:image/${type}`);
      expect(bytesOf(photo).toString('latin1')).not.toMatch(new RegExp(`${WHEREABOUTS}|exif`, 'i'));
      const png = await convert(page, photo, 'image/png');
      expect([quartersIn(png), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([corners, ...size]);
      await button('Close').click();
    }
  });

  const sheet = { maxX: 1_560, maxY: 2_080 };
  const onScreen = async () => (await colorsOn(page, cornersOf(sheet.maxX, sheet.maxY), sheet)).map(quarterOf);
  const exported = async (campaign: string, name: string, ...more: string[]) => {
    await app.cli('export', campaign, '--out', name, ...more);
    return readFile(join(folder, name));
  };

  const campaign =
    await test.step('a phone’s portrait photo becomes a mural: on its page, in the gallery and in exports', async () => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('From a photo').click()]);
      await chooser.setFiles({ name: 'IMG_2.jpg', mimeType: 'image/jpeg', buffer: phone });
      await page.getByLabel('Title', { exact: true }).fill('Paper');
      await audit(page, 'Photo');
      await button('Keep it as the mural').click();
      await button('Draw on it').waitFor();
      expect(await onScreen()).toEqual(TURNED);
      const campaign = page.url().split('/').at(-1);
      const { art } = (await app.call('table.open', { campaign })).mural;
      expect(bytesOf(art[0].photo).toString('latin1')).not.toMatch(new RegExp(`${WHEREABOUTS}|exif`, 'i'));
      expect(quartersIn(await exported(campaign, 'kept.png', '--width', '300'))).toEqual(TURNED);

      await button('Share').click();
      await page.getByRole('button', { name: '1200' }).click();
      expect(quartersIn(await app.save('shared.png', () => button('Save PNG').click()))).toEqual(TURNED);
      await button('Close').click();

      await button('Archive').click();
      const card = page.getByRole('listitem').filter({ hasText: 'Drawn on paper' });
      expect(quartersIn(await convert(page, await card.locator('img').getAttribute('src'), 'image/png'))).toEqual(
        TURNED,
      );
      await page.goBack();
      return campaign;
    });

  await test.step('the eraser and the selection pass over it', async () => {
    await button('Draw on it').click();
    await button('Story').waitFor();
    await painted(page);
    await page.keyboard.press('e');
    await app.pen.stroke(line({ x: 560, y: 300 }, { x: 740, y: 400 }));
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Delete');
    expect(await onScreen()).toEqual(TURNED);
  });

  await test.step('one dropped on the open mural to trace is seen faintly, never exported, and can be undone', async () => {
    await dropIn('trace.png', quartered(400, 300));
    await button('Turn it').click();
    await button('Trace it').click();
    const traced = { maxX: 1_820, maxY: 2_340 };
    await expect.poll(async () => (await app.call('table.open', { campaign })).mural.sheet).toMatchObject(traced);
    const blueOverRed = async () => {
      const [blue, red] = await colorsOn(page, cornersOf(traced.maxX, traced.maxY, 0.3), traced);
      return quarterOf(blue) < 0 && blue[2] > red[2] + 20;
    };
    await expect.poll(blueOverRed).toBe(true);
    expect(String(await exported(campaign, 'traced.svg'))).not.toContain('<image');
    await page.keyboard.press('Control+z');
    await button(/Show the whole hide/).click();
    await expect.poll(onScreen).toEqual(TURNED);
  });
});
