import { type Bounds, MAX_BOUNDS } from '../../../shared/protocol/guests.ts';
import type { Details, History } from '../../store/history.ts';
import { isRetitling } from './compare.ts';

type Merged<Part> = { merged: Part; notes: string[] };

const quoted = (texts: string[]): string => texts.map((text) => `“${text}”`).join(', ');

/** A campaign from before renames were dated has only its mural's log to say when. */
function renamedAtOf({ head, gestures }: History): string | null {
  if (head.renamedAt) return head.renamedAt;
  let last: string | null = null;
  for (const gesture of gestures) if (isRetitling(gesture)) last = gesture.madeAt;
  return last;
}

/** The later change stands. If neither is dated, that of the campaign which was touched last. */
function isTheirs([ours, theirs]: [History, History], ourTime: string | null, theirTime: string | null): boolean {
  if (ourTime === theirTime) return theirs.head.updatedAt >= ours.head.updatedAt;
  return (theirTime ?? '') > (ourTime ?? '');
}

function mergeTitle(ours: History, theirs: History): Merged<Pick<Details, 'title' | 'renamedAt'>> {
  const { title, renamedAt } = ours.head;
  if (title === theirs.head.title) return { merged: { title, renamedAt }, notes: [] };
  const theirTime = renamedAtOf(theirs);
  return isTheirs([ours, theirs], renamedAtOf(ours), theirTime)
    ? { merged: { title: theirs.head.title, renamedAt: theirTime }, notes: [`It was called ${quoted([title])} here.`] }
    : { merged: { title, renamedAt }, notes: [`The file has an earlier title, ${quoted([theirs.head.title])}.`] };
}

function mergeDate(ours: History, theirs: History): Merged<Pick<Details, 'playedOn' | 'datedAt'>> {
  const isTaken =
    ours.head.playedOn !== theirs.head.playedOn && isTheirs([ours, theirs], ours.head.datedAt, theirs.head.datedAt);
  const { playedOn, datedAt } = isTaken ? theirs.head : ours.head;
  return {
    merged: { playedOn, datedAt },
    notes: isTaken ? [`Its date played is now ${playedOn ?? 'the day it was begun'}.`] : [],
  };
}

/** A line or a veil is never taken away by a file. */
function mergeBounds(ours: History, theirs: History, kind: keyof Bounds): Merged<string[]> {
  const held = ours.head.bounds[kind];
  const fresh = [...new Set(theirs.head.bounds[kind])].filter((text) => !held.includes(text));
  const over = fresh.splice(MAX_BOUNDS.count - held.length);
  return {
    merged: [...held, ...fresh],
    notes: [
      ...(fresh.length > 0 ? [`Added to its ${kind}: ${quoted(fresh)}.`] : []),
      ...(over.length > 0 ? [`It has ${MAX_BOUNDS.count} ${kind}, and no room for ${quoted(over)}.`] : []),
    ],
  };
}

/** What a campaign has beside its logs, from both sides, with a sentence for each difference. */
export function mergeDetails(ours: History, theirs: History): Merged<Details> {
  const [title, date] = [mergeTitle(ours, theirs), mergeDate(ours, theirs)];
  const [lines, veils] = [mergeBounds(ours, theirs, 'lines'), mergeBounds(ours, theirs, 'veils')];
  return {
    merged: { ...title.merged, ...date.merged, bounds: { lines: lines.merged, veils: veils.merged } },
    notes: [title, date, lines, veils].flatMap(({ notes }) => notes),
  };
}
