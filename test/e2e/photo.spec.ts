import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DistortMethod, VirtualPixelMethod } from '@imagemagick/magick-wasm';
import { PNG } from 'pngjs';
import { pixelAt } from '../fixtures/blot.ts';
import { jpegWithExif, pngWithExif, QUARTERS, quartered, WHEREABOUTS, webpWithExif } from '../fixtures/photos.ts';
import { PHONE_HEIC, quarteredPdf, written } from '../fixtures/scans.ts';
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
const sizeOf = (png: Buffer) => [png.readUInt32BE(16), png.readUInt32BE(20)];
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
  /** Keeps the photo that the dialog shows on the open mural, and gives it as it was stored. */
  const keep = async () => {
    const stored = async () => {
      const { art, marks } = (await app.call('table.open', { campaign: page.url().split('/').at(-1) })).mural;
      return art.find(({ id }) => id === marks[0]?.art);
    };
    const before = await stored();
    await button('Keep it as the mural').click();
    await expect.poll(async () => (await stored())?.id).not.toBe(before?.id);
    const { photo } = await stored();
    expect(bytesOf(photo).toString('latin1')).not.toMatch(new RegExp(`${WHEREABOUTS}|exif`, 'i'));
    return { type: photo.split(/[/;]/)[1], png: await convert(page, photo, 'image/png') };
  };
  const as = (type, width = 400, height = 300) => convert(page, urlOf(quartered(width, height)), type);
  await button('From a photo').waitFor();
  const phone = jpegWithExif(await as('image/jpeg'), 6);

  await test.step('a file that cannot be used is refused with the cause', async () => {
    for (const [name, bytes, cause] of [
      ['IMG_1.HEIC', PHONE_HEIC.subarray(0, 300), 'cut short'],
      ['cut.jpg', phone.subarray(0, phone.length - 900), 'cut short'],
      ['cut.png', quartered(400, 300).subarray(0, 400), 'cut short'],
    ]) {
      await dropIn(name, bytes);
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText(new RegExp(`${name}.*${cause}`));
      await button('Close').click();
    }
  });

  await test.step('each format is turned as its tags say, scaled to the limit, and stored as JPEG or PNG', async () => {
    await button('Blank SKIN').click();
    await painted(page);
    for (const [name, bytes, type, corners, size] of [
      ['mirrored.jpg', jpegWithExif(await as('image/jpeg'), 2), 'jpeg', [1, 0, 3, 2], [400, 300]],
      ['scan.png', pngWithExif(quartered(400, 300), 6), 'png', TURNED, [300, 400]],
      ['turned.webp', webpWithExif(await as('image/webp'), 6), 'jpeg', TURNED, [300, 400]],
      ['transposed.webp', webpWithExif(await as('image/webp'), 5), 'jpeg', [0, 2, 1, 3], [300, 400]],
      ['long.webp', await as('image/webp', 5_120, 100), 'jpeg', [0, 1, 2, 3], [4_096, 80]],
      ['IMG_3', PHONE_HEIC, 'jpeg', TURNED, [300, 400]],
      ['drawn.gif', await written('GIF', [quartered(400, 300)]), 'png', [0, 1, 2, 3], [400, 300]],
    ]) {
      await dropIn(name, bytes);
      const kept = await keep();
      expect([kept.type, quartersIn(kept.png), ...sizeOf(kept.png)], name).toEqual([type, corners, ...size]);
    }
  });

  await test.step('a wide colour profile, as an iPhone’s, is followed', async () => {
    const wide = await page.evaluate(() => {
      const context = document.createElement('canvas').getContext('2d', { colorSpace: 'display-p3' });
      context.fillStyle = 'rgb(20 160 40)';
      context.fillRect(0, 0, 300, 150);
      return context.canvas.toDataURL('image/jpeg', 1);
    });
    await dropIn('wide.tif', await written('TIFF', [bytesOf(wide)]));
    // Taken for sRGB, its red would be about 70.
    expect(pixelAt(PNG.sync.read((await keep()).png), 5, 5)[0]).toBeLessThan(35);
  });

  const middleOf = async (name: string) => {
    const { x, y, width, height } = await button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  await test.step('a PDF’s second page is cropped by a finger', async () => {
    await dropIn('scan.pdf', quarteredPdf(0, 90));
    await button('Next page').click();
    await expect(button('Turn it')).toBeEnabled();
    const [top, bottom] = [await middleOf('Top side'), await middleOf('Bottom side')];
    await app.touch.drag(line(bottom, { x: bottom.x + 30, y: top.y + (bottom.y - top.y) * 0.25 }));
    const { png } = await keep();
    expect(quartersIn(png)).toEqual([2, 0, 2, 0]);
    expect(sizeOf(png)[0] / sizeOf(png)[1]).toBeCloseTo(3, 1);
  });

  await test.step('paper photographed askew is straightened by a pen, and can then be turned', async () => {
    const paper = [70, 40, 340, 20, 380, 270, 30, 240];
    const askew = await written('PNG', [quartered(400, 300)], (image) => {
      image.virtualPixelMethod = VirtualPixelMethod.Black;
      const whole = [0, 0, 400, 0, 400, 300, 0, 300];
      const pairs = [0, 2, 4, 6].flatMap((at) => [...whole.slice(at, at + 2), ...paper.slice(at, at + 2)]);
      image.distort(DistortMethod.Perspective, pairs);
    });
    await dropIn('askew.png', askew);
    const names = ['Top left', 'Top right', 'Bottom right', 'Bottom left'].map((name) => `${name} corner`);
    const [origin, far] = [await middleOf(names[0]), await middleOf(names[2])];
    const scale = (far.x - origin.x) / 400;
    for (const [index, name] of names.entries()) {
      const to = { x: origin.x + paper[index * 2] * scale, y: origin.y + paper[index * 2 + 1] * scale };
      await app.pen.stroke(line(await middleOf(name), to));
    }
    expect(quartersIn((await keep()).png)).toEqual([0, 1, 2, 3]);
    await page.getByRole('button', { name: 'Photo', exact: true }).click();
    await button('Turn it').click();
    expect(quartersIn((await keep()).png)).toEqual(TURNED);
    await page.goBack();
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
