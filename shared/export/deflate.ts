// Deflate for the differences between neighbouring pixels. On a mottled ground these are small and never repeat, so
// coding each by how common it is beats a search for repeats, in time and in size.

/** So that the codes of two bytes, and the bits left over before them, fit 32 bits. */
const LONGEST_CODE = 12;
const END = 256;
/** The one repeat that is written: 64 more of the last byte. It takes 3 extra bits, and 1 for its distance. */
const REPEAT = { symbol: 276, extra: 5, bits: 4, pixels: 16 };
const SYMBOLS = REPEAT.symbol + 1;
/** Only one pixel in this many is counted. */
const SAMPLING = 37;
const ROOM_FOR_HEAD = 256;

interface Code {
  bits: number;
  length: number;
}

function lengthsFor(counts: number[]): number[] {
  const lengths = counts.map(() => 0);
  const trees = counts.map((weight, symbol) => ({ weight, symbols: [symbol] }));
  trees.sort((a, b) => b.weight - a.weight);
  for (;;) {
    const [first, second] = [trees.pop(), trees.pop()];
    if (!first || !second) return lengths;
    const symbols = first.symbols.concat(second.symbols);
    for (const symbol of symbols) lengths[symbol] = (lengths[symbol] ?? 0) + 1;
    const weight = first.weight + second.weight;
    trees.splice(trees.findLastIndex((tree) => tree.weight > weight) + 1, 0, { weight, symbols });
  }
}

function reversed(bits: number, length: number): number {
  let turned = 0;
  for (let place = 0; place < length; place++) turned = (turned << 1) | ((bits >> place) & 1);
  return turned;
}

/** A Huffman code with a word for every symbol. The rare ones count for more until none is too long. */
function codesFor(counts: number[], least: number): Code[] {
  const lengths = lengthsFor(counts.map((count) => Math.max(count, least)));
  if (Math.max(...lengths) > LONGEST_CODE) return codesFor(counts, least * 2);
  const codes = lengths.map((length) => ({ bits: 0, length }));
  for (let length = 1, next = 0; length <= LONGEST_CODE; length++, next *= 2) {
    for (const code of codes) if (code.length === length) code.bits = reversed(next++, length);
  }
  return codes;
}

function countsIn(pixels: Int32Array): number[] {
  const counts = new Int32Array(SYMBOLS);
  const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  for (let start = 0; start < bytes.length; start += 4 * SAMPLING) {
    for (let at = start; at < start + 4; at++) {
      const byte = bytes[at] ?? 0;
      counts[byte] = (counts[byte] ?? 0) + 1;
    }
  }
  counts[REPEAT.symbol] = (counts[0] ?? 0) >> 6;
  return [...counts];
}

/** For every two bytes, their codes joined, and in the highest byte their length. */
function pairsOf(codes: Code[]): Int32Array {
  const pairs = new Int32Array(END * END);
  let at = 0;
  const literals = codes.slice(0, END);
  for (const second of literals) {
    for (const { bits, length } of literals) {
      pairs[at++] = bits | (second.bits << length) | ((length + second.length) << 24);
    }
  }
  return pairs;
}

/** `held` has the `count` bits, fewer than 8, that have begun the byte `at`. */
interface Output {
  view: DataView<ArrayBuffer>;
  at: number;
  held: number;
  count: number;
}

function put(output: Output, bits: number, length: number): void {
  const held = output.held | (bits << output.count);
  const count = output.count + length;
  output.view.setInt32(output.at, held, true);
  output.at += count >> 3;
  output.held = held >> (count & 24);
  output.count = count & 7;
}

function putCode(output: Output, code: Code | undefined): void {
  if (code) put(output, code.bits, code.length);
}

/** Begins a block with codes of its own. Their lengths are each written in 4 bits. */
function putHead(output: Output, codes: Code[]): void {
  put(output, 0b100, 3);
  put(output, SYMBOLS - 257, 5);
  put(output, 1, 5);
  put(output, 15, 4);
  for (let place = 0; place < 19; place++) put(output, place < 3 ? 0 : 4, 3);
  for (const length of [...codes.map((code) => code.length), 1, 1]) put(output, reversed(length, 4), 4);
}

function isBlank(row: Int32Array, start: number): boolean {
  for (let at = start - 1; at < start + REPEAT.pixels; at++) if (row[at] !== 0) return false;
  return true;
}

function putRow(output: Output, row: Int32Array, codes: Code[], pairs: Int32Array): void {
  for (let start = 0; start < row.length; start += REPEAT.pixels) {
    const end = Math.min(start + REPEAT.pixels, row.length);
    if (start > 0 && end - start === REPEAT.pixels && isBlank(row, start)) {
      putCode(output, codes[REPEAT.symbol]);
      put(output, REPEAT.extra, REPEAT.bits);
      continue;
    }
    for (let at = start; at < end; at++) {
      const pixel = row[at] ?? 0;
      const low = pairs[pixel & 0xffff] ?? 0;
      const high = pairs[pixel >>> 16] ?? 0;
      const length = (low >> 24) + (high >> 24);
      if (length <= 2 * LONGEST_CODE) put(output, (low | (high << (low >> 24))) & 0xffffff, length);
      else {
        put(output, low & 0xffffff, low >> 24);
        put(output, high & 0xffffff, high >> 24);
      }
    }
  }
}

/** Each row after the byte that `leadOf` gives it, as blocks that end on a whole byte, so that others can follow. */
export function deflateRows(pixels: Int32Array, width: number, leadOf: (row: number) => number): Uint8Array {
  const rows = pixels.length / width;
  const counts = countsIn(pixels);
  const codes = codesFor(counts, Math.ceil((4 * pixels.length) / SAMPLING / 2 ** LONGEST_CODE));
  const pairs = pairsOf(codes);
  const room = ROOM_FOR_HEAD + Math.ceil(((pixels.byteLength + rows) * LONGEST_CODE) / 8);
  const output = { view: new DataView(new ArrayBuffer(room)), at: 0, held: 0, count: 0 };
  putHead(output, codes);
  for (let row = 0; row < rows; row++) {
    putCode(output, codes[leadOf(row)]);
    putRow(output, pixels.subarray(row * width, (row + 1) * width), codes, pairs);
  }
  putCode(output, codes[END]);
  // An empty stored block.
  put(output, 0, 3);
  put(output, 0, -output.count & 7);
  put(output, 0, 16);
  put(output, 0xffff, 16);
  return new Uint8Array(output.view.buffer, 0, output.at);
}
