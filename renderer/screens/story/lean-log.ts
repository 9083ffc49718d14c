import { dequal } from 'dequal';
import type { Change } from '../../../shared/mural/changes.ts';
import type { LoggedGesture } from '../../../shared/protocol/history.ts';

/** A log with more patches than this is replayed without those that later ones overwrite. */
const MOST_PATCHES = 300_000;

function dropOverwritten(log: LoggedGesture[]): void {
  const later = new Set<string>();
  const isLast = (change: Change): boolean => {
    // A layer can only be deleted once its marks have left it.
    if (change.op !== 'set' || change.patch.layer !== undefined) return true;
    const key = `${change.id} ${Object.keys(change.patch)}`;
    return !later.has(key) && Boolean(later.add(key));
  };
  for (const gesture of log.toReversed()) gesture.changes = gesture.changes.toReversed().filter(isLast).reverse();
}

/** Gathers a log page by page, in memory that follows the mural's size more than the log's. It ends in the same mural. */
export function leanLog(mostPatches = MOST_PATCHES): { add(page: LoggedGesture[]): void; read(): LoggedGesture[] } {
  const log: LoggedGesture[] = [];
  const adds = new Map<string, Change>();
  let patches = 0;

  function shared(change: Change): Change {
    if (change.op === 'set') patches++;
    if (change.op !== 'add') return change;
    const known = adds.get(change.mark.id);
    if (known && dequal(known, change)) return known;
    adds.set(change.mark.id, change);
    return change;
  }

  return {
    add(page) {
      for (const gesture of page) log.push({ ...gesture, changes: gesture.changes.map(shared) });
      if (patches <= mostPatches) return;
      dropOverwritten(log);
      patches = 0;
    },
    read: () => log.filter(({ changes }) => changes.length > 0),
  };
}
