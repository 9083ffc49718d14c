// A campaign may be of any size. What is limited is how much work a small file can ask for.

const MB = 1024 * 1024;

/** Campaigns pack to between a half and a twentieth of their size. */
export const MAX_RATIO = 64;

/** A row is parsed as one string. It came as one request, and those are smaller. */
export const MAX_ROW_BYTES = 400 * MB;

/** How far a file of this size may unpack. */
export function unpackLimit(packedBytes: number): number {
  return Math.max(4 * MB, packedBytes * MAX_RATIO);
}
