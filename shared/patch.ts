// What differs between two JSON values. A list may lose items from its front, as the end of a long chronicle does.

type Fields = Record<string, unknown>;

export type Patch =
  | { is: unknown }
  /** The list from `from` on, cut or stretched to `length`. */
  | { from: number; length: number; items: Record<string, Patch> }
  /** With `keys` if they or their order differ. */
  | { keys?: string[]; fields: Record<string, Patch> };

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The order of keys counts, since a screen may list them. */
function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

function changedIn(after: object, formerAt: (key: string) => unknown): Record<string, Patch> {
  const changed = Object.entries(after).filter(([key, value]) => !isSame(formerAt(key), value));
  return Object.fromEntries(changed.map(([key, value]) => [key, patchBetween(formerAt(key), value)]));
}

export function patchBetween(before: unknown, after: unknown): Patch {
  if (Array.isArray(before) && Array.isArray(after)) {
    const first = JSON.stringify(after[0]);
    const from = Math.max(
      0,
      before.findIndex((item) => JSON.stringify(item) === first),
    );
    return { from, length: after.length, items: changedIn(after, (key) => before[from + Number(key)]) };
  }
  if (!isRecord(before) || !isRecord(after)) return { is: after };
  const keys = Object.keys(after);
  const fields = changedIn(after, (key) => (Object.hasOwn(before, key) ? before[key] : undefined));
  return isSame(Object.keys(before), keys) ? { fields } : { keys, fields };
}

/** `before` is the very value that the patch was made from. It is left as it is. */
export function patched(before: unknown, patch: Patch | undefined): unknown {
  if (!patch) return before;
  if ('is' in patch) return patch.is;
  if ('items' in patch) {
    const { from, length, items } = patch;
    return Array.from({ length }, (_, index) => patched((before as unknown[])[from + index], items[index]));
  }
  const former = before as Fields;
  const fields = new Map(Object.entries(patch.fields));
  return Object.fromEntries(
    (patch.keys ?? Object.keys(former)).map((key) => [key, patched(former[key], fields.get(key))]),
  );
}
