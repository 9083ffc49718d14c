import { isDeepStrictEqual } from 'node:util';
import { newId } from '../../../shared/id.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import type { Arrival } from '../../../shared/protocol/archive.ts';
import { type Bounds, MAX_BOUNDS } from '../../../shared/protocol/guests.ts';
import type { Result } from '../../../shared/result.ts';
import { setBinned } from '../../store/gallery.ts';
import { type History, hasCampaign, selectHistory, selectSameOrigin } from '../../store/history.ts';
import { readCampaign } from '../../store/rows.ts';
import type { Store } from '../../store/store.ts';
import { type Rebuilt, saveRebuilt } from '../rebuild.ts';

export interface Received {
  arrival: Arrival;
  /** What was drawn in the file beyond the campaign here, if that was brought up to date. */
  gained?: Change[];
}

function begins<Row>(whole: Row[], start: Row[], contentOf: (row: Row) => unknown): boolean {
  return (
    start.length <= whole.length &&
    whole.slice(0, start.length).every((row, index) => {
      const other = start[index];
      return other !== undefined && isDeepStrictEqual(contentOf(row), contentOf(other));
    })
  );
}

/** Whether everything that happened in `part` happened in `whole`, in the same order. */
function holds(whole: History, part: History): boolean {
  return (
    begins([whole.head], [part.head], ({ game, setup, seed }) => [game, setup, seed]) &&
    begins(whole.steps, part.steps, ({ entry }) => entry) &&
    begins(whole.gestures, part.gestures, ({ changes }) => changes)
  );
}

function add(store: Store, theirs: Rebuilt, head: Partial<History['head']>, outcome: Arrival['outcome']): Arrival {
  const saved = { ...theirs, head: { ...theirs.head, ...head } };
  saveRebuilt(store, saved);
  return { id: saved.head.id, title: saved.head.title, outcome };
}

function keep(store: Store, ours: History, theirs: History): Arrival {
  const { id, title, binned } = ours.head;
  if (binned && !theirs.head.binned) {
    setBinned(store, id, false);
    return { id, title, outcome: 'restored' };
  }
  return { id, title, outcome: holds(theirs, ours) ? 'same' : 'older' };
}

function update(store: Store, { head, gestures }: History, theirs: Rebuilt): Received {
  const { id, origin, binned } = head;
  const both = (kind: keyof Bounds): string[] =>
    [...new Set([...head.bounds[kind], ...theirs.head.bounds[kind]])].slice(0, MAX_BOUNDS.count);
  const bounds = { lines: both('lines'), veils: both('veils') };
  return {
    arrival: add(store, theirs, { id, origin, bounds, binned: binned && theirs.head.binned }, 'updated'),
    gained: theirs.gestures.slice(gestures.length).flatMap(({ changes }) => changes),
  };
}

function settle(store: Store, theirs: Rebuilt): Received {
  const { id, origin } = theirs.head;
  // One that is damaged is left alone, and the file's comes in beside it.
  const kin = selectSameOrigin(store, theirs.head).flatMap((kinId) => {
    const history = readCampaign(store, kinId, () => selectHistory(store, kinId));
    return history.ok ? history.value : [];
  });
  const ahead = kin.find((ours) => holds(ours, theirs));
  if (ahead) return { arrival: keep(store, ahead, theirs) };
  const behind = kin.find((ours) => holds(theirs, ours));
  if (behind) return update(store, behind, theirs);
  if (!hasCampaign(store, id)) return { arrival: add(store, theirs, {}, 'added') };
  return { arrival: add(store, theirs, { id: newId(), origin: origin ?? id }, 'copied') };
}

/** Brings one campaign of a file into the archive. Nothing that was played or drawn here is lost, and none is doubled. */
export function receive(store: Store, theirs: Rebuilt, asCopy: boolean): Result<Received> {
  const unrelated = { id: newId(), origin: null, binned: false };
  return store.write(() => (asCopy ? { arrival: add(store, theirs, unrelated, 'added') } : settle(store, theirs)));
}
