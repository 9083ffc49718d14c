import { isDeepStrictEqual } from 'node:util';
import type { Change } from '../../../shared/mural/changes.ts';
import type { History, LoggedGesture } from '../../store/history.ts';

/** How one history stands to another. */
export type Standing = 'same' | 'ahead' | 'behind' | 'diverged';

/** The keys under which every game proposes its title, and whatever it is lettered on. */
const TITLE = /^(panel:)?title$/;

/** Whether the rules did no more than letter the title anew, as they do after a rename. */
export function isRetitling({ commandId, changes }: LoggedGesture): boolean {
  if (commandId !== null) return false;
  const relettered = changes.flatMap((change) =>
    change.op === 'add' && TITLE.test(change.mark.tie?.key ?? '') ? change.mark.id : [],
  );
  const isOfTitle = (change: Change): boolean =>
    change.op === 'art' ||
    (change.op === 'add' && relettered.includes(change.mark.id)) ||
    (change.op === 'remove' && relettered.includes(change.id)) ||
    (change.op === 'set' && TITLE.test(change.patch.tie?.key ?? ''));
  return changes.every(isOfTitle) && changes.some(({ op }) => op === 'remove' || op === 'set');
}

function* drawingOf({ gestures }: History): Generator<Change[]> {
  for (const gesture of gestures) if (!isRetitling(gesture)) yield gesture.changes;
}

function compareLogs(ours: Iterator<unknown>, theirs: Iterator<unknown>): Standing {
  for (;;) {
    const [a, b] = [ours.next(), theirs.next()];
    if (a.done) return b.done ? 'same' : 'behind';
    if (b.done) return 'ahead';
    if (!isDeepStrictEqual(a.value, b.value)) return 'diverged';
  }
}

/** Compares what was played and drawn. A rename is neither. */
export function compare(ours: History, theirs: History): Standing {
  const startOf = ({ head }: History): unknown[] => [head.game, head.setup, head.seed];
  if (!isDeepStrictEqual(startOf(ours), startOf(theirs))) return 'diverged';
  const playOf = ({ steps }: History): Iterator<unknown> => steps.map(({ entry }) => entry).values();
  const played = compareLogs(playOf(ours), playOf(theirs));
  if (played === 'diverged') return played;
  const drawn = compareLogs(drawingOf(ours), drawingOf(theirs));
  if (played === 'same') return drawn;
  return drawn === 'same' || drawn === played ? played : 'diverged';
}
