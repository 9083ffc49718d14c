import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { blot, pixelAt } from '../fixtures/blot.ts';
import { flatten, overWhite, readPsd, worstDifference } from '../fixtures/read-psd.ts';
import { expect, line } from './harness/index.ts';
import { test } from './studio.ts';

const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];
const middleOf = (png) => pixelAt(png, png.width >> 1, png.height >> 1);

test('a selection, a crop, what lies beyond the edge and a PSD are exported, and copied marks travel', async ({
  app,
  studio,
}) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const button = (name) => dialog.getByRole('button', { name, exact: true });
  const saved = async (name) => PNG.sync.read(await app.save(name, () => button('Save PNG').click()));
  const marks = [
    blot('red', 600, 500, 300),
    blot('blue', 1_500, 500, 300, { color: '#0000ff', layer: 'wash' }),
    blot('out', 2_800, 0, 200),
  ];
  const campaign = page.url().split('/').at(-1);
  await app.call('mural.draw', { campaign, id: 'ink', changes: marks.map((mark) => ({ op: 'add', mark })) });
  await page.reload();
  await studio.settled();
  await studio.keys('v');
  await app.pen.tap(await studio.onPage({ x: 750, y: 650 }));

  await studio.keys('Control+c');
  const onClipboard = () => page.evaluate(async () => [...((await window.seriphin.readPicture()).value ?? [])]);
  await expect.poll(async () => (await onClipboard()).length).toBeGreaterThan(0);
  const copied = PNG.sync.read(Buffer.from(await onClipboard()));
  expect([middleOf(copied), pixelAt(copied, 0, 0)[3]]).toEqual([RED, 0]);

  await studio.button('Export').click();
  const alone = await saved('alone.png');
  expect([alone.width, alone.height, middleOf(alone)]).toEqual([2_000, 2_000, RED]);

  await dialog.getByLabel('What it shows').selectOption('The whole SKIN');
  await button('1200').click();
  await dialog.getByLabel('Include them').check();
  const wide = await saved('wide.png');
  expect([wide.height, pixelAt(wide, 1_160, 40)]).toEqual([624, RED]);

  await button('PSD').click();
  const psd = readPsd(await app.save('a.psd', () => button('Save PSD').click()));
  expect(psd.layers.map(({ name }) => name)).toEqual(['Hide', 'Washes', 'Ink']);
  expect(worstDifference(flatten(psd), overWhite(wide.data))).toBeLessThanOrEqual(3);

  await button('Crop').click();
  const { x, y, width } = await dialog.getByAltText('Preview').boundingBox();
  const onPreview = (across, down) => ({ x: x + (across * width) / 3_000, y: y + (down * width) / 3_000 });
  await app.pen.stroke(line(onPreview(1_850, 750), onPreview(1_450, 550)));
  await button('PNG').click();
  const crop = await saved('crop.png');
  expect(crop.width / crop.height).toBeCloseTo(2, 1);
  expect([middleOf(crop), pixelAt(crop, 9, 9)[0] > 150]).toEqual([BLUE, true]);

  await button('Close').click();
  await studio.skin().press('Control+v');
  await expect.poll(async () => (await studio.marks()).map(({ kind }) => kind)).toEqual(Array(4).fill('fill'));
});

test('in a browser, a series of posts is one zip', async ({ server, tab }) => {
  await tab.goto(server.address);
  await tab.evaluate(() => location.assign('#/table/sample'));
  await tab.getByRole('button', { name: 'Share', exact: true }).click();
  await tab.getByRole('tab', { name: 'Forum post' }).click();
  await expect(tab.getByText('so close-ups would make a series')).toBeVisible();
  await tab.getByLabel('Close-ups').check();
  const save = tab.getByRole('button', { name: 'Save post and images' });
  const [download] = await Promise.all([tab.waitForEvent('download'), save.click()]);
  expect(download.suggestedFilename()).toMatch(/\.zip$/);
  const {
    'post-1.bbcode': first,
    'post-2.bbcode': second,
    ...images
  } = unzipSync(await readFile(await download.path()));
  const texts = [first, second].map((bytes) => Buffer.from(bytes).toString());
  const attached = texts.map((text) => [...text.matchAll(/\[attachment=\d\](.*?)\[/g)].map(([, name]) => name));
  expect(attached).toEqual([Object.keys(images).slice(0, 3), Object.keys(images).slice(3)]);

  await expect(tab.getByText('so this is a series of 2 posts')).toBeVisible();
  await tab.getByRole('button', { name: '2', exact: true }).click();
  await expect(tab.getByLabel('BBCode', { exact: true })).toHaveValue(texts[1]);
});
