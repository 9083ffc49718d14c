import type { Change } from '../../../../shared/mural/changes.ts';
import { artIdOf } from '../../../../shared/mural/marks.ts';
import type { History } from '../replay/timeline.ts';

/** A time-lapse shows no lines of the story, so it lingers over them only enough for a caption to be read. */
const LINES_A_PAUSE = 3;

/** The title's words, and the panel that is cut to fit them. */
function isTitle(change: Change): change is Extract<Change, { op: 'add' }> {
  return change.op === 'add' && 'art' in change.mark && /^(panel:)?title$/.test(change.mark.tie?.key ?? '');
}

/** A renaming lays the title again. This log has its last words, in their place, from the start. */
function retitled(log: History['log']): History['log'] {
  const laid = log.flatMap(({ changes }) => changes.filter(isTitle));
  const toCome = new Map(laid.map((change) => [change.mark.id, change]));

  function early(change: Change): Change {
    if (isTitle(change)) {
      const last = toCome.get(change.mark.id) ?? change;
      const { id, show, layer } = change.mark;
      if (last === change) toCome.delete(id);
      return { ...last, mark: { ...last.mark, show, layer } };
    }
    if (change.op === 'move') return { ...change, ids: change.ids.filter((id) => !toCome.has(id)) };
    if (change.op !== 'set' || !toCome.has(change.id)) return change;
    const { at: _, ...patch } = change.patch;
    return { ...change, patch };
  }
  return log.map((gesture) => ({ ...gesture, changes: gesture.changes.map(early) }));
}

/**
 * A history fit to be shared. Guides are hidden in it, and so is any photo that the mural does not show in the end: it
 * was there to be traced, or by mistake.
 */
export function shareableHistory({ mural, log, bookmarks }: History): History {
  const visible = new Set(mural.layers.filter(({ hidden }) => !hidden).map(({ id }) => id));
  const kept = new Set(
    mural.marks.flatMap((mark) =>
      mark.kind === 'picture' && mark.show === 'shown' && visible.has(mark.layer) ? mark.art : [],
    ),
  );
  const withheld = new Set<string>();

  function shared(change: Change): Change[] {
    if (change.op === 'add') {
      const { mark } = change;
      if (mark.kind === 'picture' && !kept.has(mark.art)) withheld.add(mark.id);
      if (withheld.has(mark.id)) return [];
      return [mark.show === 'guide' ? { ...change, mark: { ...mark, show: 'hidden' } } : change];
    }
    if ((change.op === 'set' || change.op === 'remove') && withheld.has(change.id)) return [];
    if (change.op === 'move') return [{ ...change, ids: change.ids.filter((id) => !withheld.has(id)) }];
    if (change.op !== 'set' || change.patch.show !== 'guide') return [change];
    return [{ ...change, patch: { ...change.patch, show: 'hidden' } }];
  }

  return {
    mural: { ...mural, art: mural.art.filter(({ id, photo }) => !photo || kept.has(id)) },
    log: retitled(log)
      .map((gesture) => ({ ...gesture, changes: gesture.changes.flatMap(shared) }))
      .filter(({ changes }) => changes.length > 0),
    bookmarks: bookmarks.map(({ part, lines }) => ({ part, lines: Math.floor(lines / LINES_A_PAUSE) })),
  };
}

/** Whether a library stamp is ever seen, even one that is erased later. */
export function owesCredit({ mural, log }: History): boolean {
  const credited = new Set(mural.art.filter(({ credit }) => credit).map(({ id }) => id));
  const stamps = new Set<string>();
  return log.some(({ changes }) =>
    changes.some((change) => {
      if (change.op === 'set') return change.patch.show === 'shown' && stamps.has(change.id);
      if (change.op !== 'add' || !credited.has(artIdOf(change.mark) ?? '')) return false;
      stamps.add(change.mark.id);
      return change.mark.show === 'shown';
    }),
  );
}
