// Neither a canvas nor the command line's encoder writes metadata, so the credit is put into the finished file.
import { GAME_ICONS_CREDIT } from '../mural/credit.ts';
import { type Bytes, bigEndian, joined, littleEndian, pngChunk } from './bytes.ts';
import type { Raster } from './formats.ts';

export const XMP =
  '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">' +
  '<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:rights><rdf:Alt>' +
  `<rdf:li xml:lang="x-default">${GAME_ICONS_CREDIT}</rdf:li>` +
  '</rdf:Alt></dc:rights></rdf:Description></rdf:RDF></x:xmpmeta>';

const PNG_HEAD = 33;
const WEBP = { head: 12, flags: 20, hasXmp: 0x04 };

interface Size {
  width: number;
  height: number;
}

function inPng(png: Uint8Array): Bytes {
  return joined(png.subarray(0, PNG_HEAD), pngChunk('tEXt', `Copyright\0${GAME_ICONS_CREDIT}`), png.subarray(PNG_HEAD));
}

function inJpeg(jpeg: Uint8Array): Bytes {
  // A JFIF segment must stay first.
  const at = jpeg[3] === 0xe0 ? 4 + new DataView(jpeg.buffer, jpeg.byteOffset).getUint16(4) : 2;
  const segment = joined(`http://ns.adobe.com/xap/1.0/\0${XMP}`);
  return joined(jpeg.subarray(0, at), [0xff, 0xe1], bigEndian(segment.length + 2, 2), segment, jpeg.subarray(at));
}

function inWebp(webp: Uint8Array, { width, height }: Size): Bytes {
  // Only the extended form holds metadata. A lossy image in the simple form has no transparency to declare.
  const isExtended = new TextDecoder().decode(webp.subarray(WEBP.head, WEBP.head + 4)) === 'VP8X';
  const sides = joined(littleEndian(width - 1, 3), littleEndian(height - 1, 3));
  const extension = isExtended ? [] : joined('VP8X', littleEndian(10, 4), littleEndian(0, 4), sides);
  const xmp = XMP.length % 2 === 0 ? XMP : `${XMP} `;
  const body = joined('WEBP', extension, webp.subarray(WEBP.head), 'XMP ', littleEndian(xmp.length, 4), xmp);
  const whole = joined('RIFF', littleEndian(body.length, 4), body);
  whole[WEBP.flags] = (whole[WEBP.flags] ?? 0) | WEBP.hasXmp;
  return whole;
}

export function withCreditInside(bytes: Uint8Array, format: Raster, size: Size): Bytes {
  return { png: inPng, jpeg: inJpeg, webp: inWebp }[format](bytes, size);
}
