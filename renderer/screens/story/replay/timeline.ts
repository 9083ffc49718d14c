import { applyChanges, type Change } from '../../../../shared/mural/changes.ts';
import { boundsOf } from '../../../../shared/mural/contours.ts';
import { clamp, heightOf, lerp, norm, widthOf } from '../../../../shared/mural/geometry.ts';
import type { Stroke } from '../../../../shared/mural/marks.ts';
import { blankSnapshot, type Mural, muralFrom, type Snapshot } from '../../../../shared/mural/mural.ts';
import type { Bookmark, LoggedGesture, Part } from '../../../../shared/protocol/history.ts';

/** All that is known of how a mural came to be. */
export interface History {
  /** As it stands now. */
  mural: Snapshot;
  log: LoggedGesture[];
  /** By rules step. */
  bookmarks: Bookmark[];
}

/** One thing that happens: a stroke, a mark that the rules lay, any other edit, or a line of the story. */
interface Entry {
  kind: 'ink' | 'edit' | 'story';
  changes: Change[];
  inverse: Change[];
  bookmark: Bookmark;
  /** New strokes, which draw themselves between `from` and `at`. */
  strokes: Stroke[];
  from: number;
  /** When its changes are on the mural, in seconds. */
  at: number;
}

/** A mural's history laid out in time, so that it can be played either way. */
export interface Timeline {
  start: Snapshot;
  entries: Entry[];
  seconds: number;
}

/** What is seen at one time. */
export interface Moment {
  /** How many entries have happened. */
  done: number;
  bookmark: Bookmark;
  /** The strokes under the pen, as far as it has come. */
  strokes: Stroke[];
}

const OPENING: Bookmark = { part: 'prologue', lines: 0 };
/** Seconds. A stroke takes longer the farther it reaches. */
const PACE = { shortest: 0.12, longest: 0.9, unitsPerSecond: 600, edit: 0.14, line: 0.45 };
/** However much there is of one kind, it is hurried to fit in this many seconds, and so crowds out no other. */
const MOST_SECONDS: Record<Entry['kind'], number> = { ink: 60, edit: 15, story: 45 };

type Untimed = Omit<Entry, 'from' | 'at'> & { seconds: number };

function secondsToDraw(stroke: Stroke, mural: Mural): number {
  const box = boundsOf(stroke, mural);
  return clamp(norm(widthOf(box), heightOf(box)) / PACE.unitsPerSecond, PACE.shortest, PACE.longest);
}

/** Pieces that the eraser left, and strokes that an undo brought back, were drawn once already. */
function newStrokesIn(changes: Change[], seen: Set<string>): Stroke[] {
  if (changes.some(({ op }) => op === 'remove')) return [];
  return changes.flatMap((change) => {
    if (change.op !== 'add' || change.mark.kind !== 'stroke') return [];
    return change.mark.show === 'shown' && !seen.has(change.mark.id) ? [change.mark] : [];
  });
}

/** The rules lay a battle's dead all at once, but they are better seen to fall one by one. */
function piecesOf(changes: Change[]): Change[][] {
  const isLaid = changes.every((change) => change.op === 'site' || (change.op === 'add' && 'art' in change.mark));
  return isLaid ? changes.map((change) => [change]) : [changes];
}

function untimedEntries(start: Snapshot, { log, bookmarks }: History): Untimed[] {
  const mural = muralFrom(start);
  const seen = new Set<string>();
  const entries: Untimed[] = [];
  let bookmark = OPENING;
  let step = 0;

  function tellUpTo(last: number): void {
    for (const next of bookmarks.slice(step, last + 1)) {
      if (next.part === bookmark.part && next.lines === bookmark.lines) continue;
      bookmark = next;
      entries.push({ kind: 'story', changes: [], inverse: [], bookmark, strokes: [], seconds: PACE.line });
    }
    step = Math.max(step, last + 1);
  }

  function play(changes: Change[]): void {
    const applied = applyChanges(mural, changes);
    if (!applied.ok) return;
    const visible = mural.layers.filter(({ hidden }) => !hidden).map(({ id }) => id);
    const strokes = newStrokesIn(changes, seen).filter(({ layer }) => visible.includes(layer));
    for (const change of changes) if (change.op === 'add') seen.add(change.mark.id);
    const [first] = strokes;
    const seconds = first ? secondsToDraw(first, mural) : PACE.edit;
    entries.push({ kind: first ? 'ink' : 'edit', changes, inverse: applied.value, bookmark, strokes, seconds });
  }

  for (const gesture of log) {
    tellUpTo(gesture.step);
    piecesOf(gesture.changes).forEach(play);
  }
  tellUpTo(bookmarks.length);
  return entries;
}

export function timelineOf(history: History): Timeline {
  const start = { ...blankSnapshot(), art: history.mural.art };
  const untimed = untimedEntries(start, history);
  const totals = { ink: 0, edit: 0, story: 0 };
  for (const { kind, seconds } of untimed) totals[kind] += seconds;
  let clock = 0;
  const entries = untimed.map(({ seconds, ...entry }) => {
    const from = clock;
    clock += seconds * Math.min(1, MOST_SECONDS[entry.kind] / totals[entry.kind]);
    // Ink takes its time to arrive. Anything else is there at once, and is then given time to be seen.
    return { ...entry, from, at: entry.kind === 'ink' ? clock : from };
  });
  return { start, entries, seconds: clock };
}

function countBy(entries: Entry[], time: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((entries[middle]?.at ?? Infinity) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

function partOf(stroke: Stroke, share: number): Stroke {
  const [from, to] = stroke.span ?? [0, 1];
  return { ...stroke, span: [from, lerp(from, to, share)] };
}

export function momentAt({ entries }: Timeline, time: number): Moment {
  const done = countBy(entries, time);
  const next = entries[done];
  const share = next && time > next.from ? (time - next.from) / (next.at - next.from) : 0;
  const strokes = next && share > 0 ? next.strokes.map((stroke) => partOf(stroke, share)) : [];
  return { done, bookmark: entries[done - 1]?.bookmark ?? OPENING, strokes };
}

/** What takes the mural from one count of entries to another, forwards or backwards. */
export function changesBetween({ entries }: Timeline, from: number, to: number): Change[] {
  if (to >= from) return entries.slice(from, to).flatMap(({ changes }) => changes);
  return entries
    .slice(to, from)
    .reverse()
    .flatMap(({ inverse }) => inverse);
}

/** When a part of the story begins. If it was undone and begun again, that is the time that counts. */
export function startOf({ entries }: Timeline, part: Part): number {
  const begins = (entry: Entry, index: number): boolean =>
    entry.bookmark.part === part && entries[index - 1]?.bookmark.part !== part;
  return entries.findLast(begins)?.from ?? 0;
}
