import crc from 'crc-32';

export type Bytes = Uint8Array<ArrayBuffer>;

export function joined(...parts: (string | ArrayLike<number>)[]): Bytes {
  const arrays = parts.map((part) => (typeof part === 'string' ? new TextEncoder().encode(part) : part));
  const whole = new Uint8Array(arrays.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const array of arrays) {
    whole.set(array, at);
    at += array.length;
  }
  return whole;
}

export function littleEndian(value: number, length: number): number[] {
  return Array.from({ length }, (_, place) => (value >>> (8 * place)) & 0xff);
}

export function bigEndian(value: number, length: number): number[] {
  return littleEndian(value, length).reverse();
}

export function pngChunk(type: string, ...parts: (string | ArrayLike<number>)[]): Bytes {
  const body = joined(type, ...parts);
  return joined(bigEndian(body.length - 4, 4), body, bigEndian(crc.buf(body), 4));
}
