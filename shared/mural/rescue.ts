// What becomes of a gesture that was made for a mural which someone else has changed since.
import { applyChange, type Change } from './changes.ts';
import { isFreehand } from './marks.ts';
import { INK_LAYER, type Mural } from './mural.ts';

function layersBroughtBy(change: Change): string[] {
  if (change.op === 'addLayer') return [change.layer.id];
  return change.op === 'layers' ? change.layers.map(({ id }) => id) : [];
}

function isMissingFrom(mural: Mural, changes: readonly Change[]): (id: string) => boolean {
  const added = new Set(changes.flatMap((change) => (change.op === 'add' ? change.mark.id : [])));
  return (id) => !mural.marks.has(id) && !added.has(id);
}

/** A mark whose layer is gone lands on Ink, and a move passes over the marks that are gone. */
export function refitted(mural: Mural, changes: readonly Change[]): Change[] {
  const layers = new Set([...mural.layers.map(({ id }) => id), ...changes.flatMap(layersBroughtBy)]);
  const isMissing = isMissingFrom(mural, changes);
  return changes.flatMap((change): Change[] => {
    if (change.op === 'add' && !layers.has(change.mark.layer)) {
      return [{ op: 'add', mark: { ...change.mark, layer: INK_LAYER } }];
    }
    if (change.op !== 'move') return [change];
    const ids = change.ids.filter((id) => !isMissing(id));
    return ids.length > 0 ? [{ ...change, ids }] : [];
  });
}

/** What an eraser left of a stroke is no new ink. If someone else got to the stroke first, it would be there twice. */
function withoutStaleCuts(mural: Mural, changes: readonly Change[]): readonly Change[] {
  const isMissing = isMissingFrom(mural, changes);
  const isPiece = (change: Change): boolean => change.op === 'add' && isFreehand(change.mark);
  const isStale = changes.some(isPiece) && changes.some((change) => change.op === 'remove' && isMissing(change.id));
  return isStale ? changes.filter((change) => change.op !== 'remove' && !isPiece(change)) : changes;
}

/** Applies all of a gesture that can still be applied, and gives that. */
export function rescue(mural: Mural, changes: readonly Change[]): Change[] {
  return withoutStaleCuts(mural, changes).flatMap((change) =>
    refitted(mural, [change]).filter((fitting) => applyChange(mural, fitting).ok),
  );
}
