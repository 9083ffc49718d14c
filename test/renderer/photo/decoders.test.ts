import { ColorSpace, CompressionMethod, Orientation } from '@imagemagick/magick-wasm';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import * as magick from '../../../renderer/features/photo/decoders/magick.ts';
import * as pdf from '../../../renderer/features/photo/decoders/pdf.ts';
import { inspectPhoto } from '../../../renderer/ui/inspect-photo.ts';
import { pixelAt } from '../../fixtures/blot.ts';
import { reasonOf, unwrap } from '../../fixtures/client.ts';
import { QUARTERS, quartered } from '../../fixtures/photos.ts';
import { PHONE_HEIC, quarteredPdf, wasmOf, written } from '../../fixtures/scans.ts';

const MAGICK = wasmOf('@imagemagick/magick-wasm/magick.wasm');
const PDFIUM = wasmOf('@hyzyla/pdfium/pdfium.wasm');
const PICTURE = quartered(64, 48);
const [AS_DRAWN, TURNED] = [
  [0, 1, 2, 3],
  [2, 0, 3, 1],
];

async function decode(bytes, page = 0) {
  const file = new File([bytes], 'war');
  const format = unwrap(await inspectPhoto(file));
  return format === 'pdf' ? pdf.decode({ file, format, page }, PDFIUM) : magick.decode({ file, format, page }, MAGICK);
}

async function read(bytes, page = 0) {
  const { image, pages } = unwrap(await decode(bytes, page));
  const pixels = image instanceof Blob ? PNG.sync.read(Buffer.from(await image.arrayBuffer())) : image;
  const { width, height } = pixels;
  const colors = [2, height - 3].flatMap((y) => [2, width - 3].map((x) => pixelAt(pixels, x, y)));
  const quarters = colors.map((color) =>
    QUARTERS.findIndex((wanted) => wanted.every((shade, channel) => Math.abs(shade - color[channel]) < 30)),
  );
  return { width, height, pages, colors, quarters };
}

const squeezed = (compression) => (image) => Object.assign(image.settings, { compression });

test.each([
  ['an AVIF', 'AVIF', undefined],
  ['a BMP', 'BMP3', undefined],
  ['a TIFF in LZW', 'TIFF', squeezed(CompressionMethod.LZW)],
  ['a TIFF in JPEG', 'TIFF', squeezed(CompressionMethod.JPEG)],
  ['a TIFF of 16 bits', 'TIFF', (image) => Object.assign(image, { depth: 16 })],
  ['a TIFF in CMYK', 'TIFF', (image) => Object.assign(image, { colorSpace: ColorSpace.CMYK })],
  ['a BigTIFF', 'TIFF64', undefined],
])('%s is read with its colours', async (_, format, prepare) => {
  const bytes = await written(format, [PICTURE], prepare);
  expect(await read(bytes)).toMatchObject({ width: 64, height: 48, pages: 1, quarters: AS_DRAWN });
});

test('a scan in black and white, as a fax is, keeps its ink dark', async () => {
  const fax = await written('TIFF', [PICTURE], (image) => squeezed(CompressionMethod.Group4)(image));
  const { colors } = await read(fax);
  expect([colors[2][0], colors[3][0]]).toEqual([0, 255]);
});

test('a phone’s HEIC and a tagged TIFF are set upright', async () => {
  expect(await read(PHONE_HEIC)).toMatchObject({ width: 300, height: 400, quarters: TURNED });
  const tagged = await written('TIFF', [PICTURE], (image) =>
    Object.assign(image, { orientation: Orientation.RightTop }),
  );
  expect(await read(tagged)).toMatchObject({ width: 48, height: 64, quarters: TURNED });
});

test('any page of a TIFF or a PDF can be had', async () => {
  const tiff = await written('TIFF', [PICTURE, quartered(20, 30)]);
  expect(await read(tiff, 1)).toMatchObject({ width: 20, height: 30, pages: 2 });
  expect(await read(quarteredPdf(0, 90), 1)).toMatchObject({ width: 3_072, height: 4_096, pages: 2, quarters: TURNED });
});

test('a file that is cut short, or claims too many pixels, is refused with the cause', async () => {
  const bmp = await written('BMP3', [PICTURE]);
  const whole = [PHONE_HEIC, quarteredPdf(0), bmp, await written('TIFF', [PICTURE]), await written('AVIF', [PICTURE])];
  for (const bytes of whole)
    expect(reasonOf(await decode(bytes.subarray(0, bytes.length >> 1)))).toContain('cut short');

  const huge = await written('TIFF', [PICTURE], squeezed(CompressionMethod.LZW));
  // The first two tags are the width and the height.
  for (const tag of [0, 1]) huge.writeUInt16LE(20_000, huge.readUInt32LE(4) + 2 + tag * 12 + 8);
  expect(reasonOf(await decode(huge))).toContain('20000 by 20000 pixels');
});
