import { expect, test } from 'vitest';
import { paintBands } from '../../../electron/export/bands.ts';
import { PHOTO_LAYER, photosOn, placingPhoto } from '../../../renderer/features/photo/placing.ts';
import { inspectPhoto, MAX_FILE_MB } from '../../../renderer/ui/inspect-photo.ts';
import { MAX_PHOTO_LENGTH } from '../../../shared/mural/art.ts';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { isOnHide } from '../../../shared/mural/ground/hide.ts';
import { surveying } from '../../../shared/mural/layout/occupancy.ts';
import { DEFAULT_SHEET, muralFrom } from '../../../shared/mural/mural.ts';
import { isOffGround } from '../../../shared/mural/paint.ts';
import { muralToSvg } from '../../../shared/mural/svg.ts';
import { finish } from '../../../shared/work.ts';
import { blot, pixelAt } from '../../fixtures/blot.ts';
import { connect, reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { QUARTERS, quartered } from '../../fixtures/photos.ts';
import { strokeThrough } from '../../fixtures/strokes.ts';

function artOf(width: number, height: number, photo = `data:image/png;base64,${quartered(60, 80).toString('base64')}`) {
  return { id: `photo:${width}`, box: { minX: 0, minY: 0, maxX: width, maxY: height }, shapes: [], photo };
}

function blankSkin() {
  const { host, restarted } = startHost();
  const { id } = unwrap(connect(host).call('campaigns.create', { title: 'Paper', game: 'blank', setup: null }));
  const client = sitAt(host, id);
  const place = (art, use, hidesStoryMarks = false) =>
    client.draw(...placingPhoto(muralFrom(client.open().mural), art, { use, hidesStoryMarks }));
  return { ...client, place, stored: () => muralFrom(sitAt(restarted(), id).open().mural) };
}

test('a kept portrait photo is the whole mural, beneath the ink, in the SVG and in the PNG made from it', async () => {
  const skin = blankSkin();
  const art = artOf(600, 800);
  unwrap(skin.place(art, 'keep'));
  unwrap(skin.draw({ op: 'add', mark: blot('ink', 100, 500, 200, { color: '#000000' }) }));
  const mural = skin.stored();
  expect(mural.sheet).toEqual({ minX: 0, minY: 0, maxX: 1_560, maxY: 2_080, covered: true });
  expect(mural.layers[0]).toMatchObject({ id: PHOTO_LAYER, locked: true });
  expect(muralToSvg(mural, { title: '' })).toContain(`href="${art.photo}"`);

  const shot = { width: 156, height: 208, backing: null };
  const png = { ...shot, data: await paintBands({ mural, crop: mural.sheet, ground: 'own' }, shot, 156 * 50) };
  expect([pixelAt(png, 1, 1), pixelAt(png, 154, 1), pixelAt(png, 1, 206), pixelAt(png, 154, 206)]).toEqual(QUARTERS);
  expect(pixelAt(png, 20, 60)).toEqual([0, 0, 0, 255]);
});

test('paint shows in the corner of a kept photo, and the hide grows to hold it when the photo is traced', () => {
  const skin = blankSkin();
  const art = artOf(600, 800);
  const mark = strokeThrough('corner', [{ x: 20, y: 20 }], { kind: 'ink', version: 2 });
  expect(isOffGround(mark, skin.stored())).toBe(true);
  unwrap(skin.place(art, 'keep'));
  unwrap(skin.draw({ op: 'add', mark }));
  expect(isOffGround(mark, skin.stored())).toBe(false);
  const [{ at }] = photosOn(skin.stored());
  unwrap(skin.place(art, 'trace'));
  const mural = skin.stored();
  expect([isOffGround(mark, mural), mural.sheet.covered, photosOn(mural)[0].at]).toEqual([false, undefined, at]);
});

test('a photo to trace lies on the hide, is never exported, and leaves room for the rules’ marks', () => {
  const skin = blankSkin();
  unwrap(skin.place(artOf(600, 800), 'trace'));
  const mural = skin.stored();
  const box = boundsOf(photosOn(mural)[0], mural);
  expect(
    isOnHide(mural.sheet, { minX: box.minX + 5, minY: box.minY + 5, maxX: box.maxX - 5, maxY: box.maxY - 5 }),
  ).toBe(true);
  expect(muralToSvg(mural, { title: '' })).not.toContain('<image');
  expect(finish(surveying(mural, mural.sheet)).coverOf(box)).toBe(0);
});

test('under what is drawn already, a photo leaves the hide as it is and takes the place of the last', () => {
  const skin = blankSkin();
  skin.draw({ op: 'add', mark: blot('ink', 300, 300, 50) });
  unwrap(skin.place(artOf(600, 800), 'trace'));
  unwrap(skin.place(artOf(800, 600), 'keep', true));
  const mural = skin.stored();
  expect(mural.sheet).toEqual(DEFAULT_SHEET);
  expect(photosOn(mural)).toMatchObject([{ art: 'photo:800', show: 'shown' }]);
  expect(mural.layers.filter(({ hidden }) => hidden).map(({ id }) => id)).toEqual(['rules']);
});

test('a photo stays where it is when it changes from kept to traced under ink', () => {
  const skin = blankSkin();
  skin.place(artOf(600, 800), 'keep');
  skin.draw({ op: 'add', mark: blot('ink', 300, 300, 50) });
  const [{ at }] = photosOn(skin.stored());
  unwrap(skin.place(artOf(600, 800), 'trace'));
  expect(photosOn(skin.stored())).toMatchObject([{ at, show: 'guide' }]);
});

test.each([
  [4_096, 1],
  [1, 4_096],
  [1, 1],
  [4_096, 3_071],
])('a photo of %i by %i can be kept and traced', (width, height) => {
  for (const use of ['keep', 'trace']) expect(blankSkin().place(artOf(width, height), use).ok).toBe(true);
});

test('the host takes a photo up to the limit, and only as a JPEG or PNG held in the campaign', () => {
  const skin = blankSkin();
  const padded = (length: number) => 'data:image/jpeg;base64,'.padEnd(length, 'A');
  for (const photo of ['photo.png', 'data:image/webp;base64,AAAA', 'data:image/png;base64,AA"/><g']) {
    expect(reasonOf(skin.place(artOf(1, 1, photo), 'keep'))).toContain('JPEG or PNG');
  }
  expect(skin.place(artOf(1, 1, padded(MAX_PHOTO_LENGTH + 1)), 'keep').ok).toBe(false);
  expect(skin.place(artOf(1, 1, padded(MAX_PHOTO_LENGTH)), 'keep').ok).toBe(true);
});

function claiming(width: number, height: number) {
  const png = quartered(2, 2);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

test.each([
  ['empty', Buffer.alloc(0), /"war.jpg" is empty/],
  ['a film', Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom', 'latin1'), /not a JPEG, PNG, HEIC/],
  ['text', Buffer.from('BMW and other cars of the war'), /not a JPEG, PNG, HEIC/],
  ['cut short in its header', quartered(2, 2).subarray(0, 12), /damaged or cut short/],
  ['too many pixels', claiming(20_000, 20_000), /20000 by 20000 pixels.*at most 120 megapixels/],
  ['too many bytes', Buffer.alloc(MAX_FILE_MB * 1e6 + 1), /151 MB.*at most 150 MB/],
])('a file that is %s is refused with the cause', async (_, bytes, cause) => {
  expect(reasonOf(await inspectPhoto(new File([bytes], 'war.jpg')))).toMatch(cause);
});

test('a file is known by its content, not its name', async () => {
  expect(await inspectPhoto(new File([quartered(2, 2)], 'war.jpg'))).toEqual({ ok: true, value: 'png' });
});
