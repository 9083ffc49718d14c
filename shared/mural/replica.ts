import { dequal } from 'dequal';
import { ok, type Refusal, type Result } from '../result.ts';
import type { Change } from './changes.ts';
import { difference } from './difference.ts';
import type { Gesture } from './gestures.ts';
import { isLayerChange } from './layer-changes.ts';
import { type Mural, muralFrom, type Snapshot } from './mural.ts';
import { rescue } from './rescue.ts';

/** What a replica needs of its screen and its connection. The host answers calls in the order that they were sent. */
export interface Surroundings {
  mural: Mural;
  /** Applies those changes that make sense to `mural`, and gives them. */
  show(changes: Change[]): Change[];
  /** Both give null if the connection was lost before the answer came. */
  send(gesture: Gesture): Promise<Result<null> | null>;
  fetch(): Promise<Snapshot | null>;
  /** A gesture is pending no more: it is saved, or it was refused and holds no ink. */
  onAnswer(gesture: Gesture, answer: Result<null>): void;
  /** It did not fit the mural as the host has it, and what does fit is sent in its place. */
  onRescued?(refusal: Refusal): void;
  /** It was refused although it fits. It stays pending and shown until `retry` gets it through. */
  onKept?(refusal: Refusal): void;
}

/**
 * Keeps one screen's mural equal to the stored one, with its own pending gestures on top. They show before the host has
 * them, so it may see two people's changes in another order than the host did. That matters only when both touch the
 * same thing, which is rare; then, as after a refusal or a lost connection, it fetches the mural and mends what differs.
 */
export interface Replica {
  /** How many gestures are not saved yet, and whether the host has refused any of them. */
  backlog(): { unsaved: number; refused: boolean };
  /** A gesture that is already shown. */
  submit(gesture: Gesture): void;
  /** Changes that are shown but not yet submitted, such as an eraser's in mid-stroke. */
  hold(changes: Change[]): void;
  /** The held changes were submitted or taken back. */
  release(): void;
  /** Somebody else's gesture. */
  hear(changes: Change[]): void;
  /** The connection is back. */
  resume(): void;
  /** Offers the oldest refused gesture again. If the host takes it, the rest follow. */
  retry(): void;
}

interface Pending {
  gesture: Gesture;
  subjects: string[];
  state: 'unsent' | 'sent' | 'refused';
  /** The last refusal, and whether these very changes have been refused so before. */
  refusal: Refusal | null;
  isKept: boolean;
  /** The host may make something else of it than this screen has. */
  isUnsure: boolean;
}

function subjectsOf(change: Change): string[] {
  if (isLayerChange(change)) return ['layers'];
  if (change.op === 'add') return [change.mark.id];
  if (change.op === 'site') return [change.site.id];
  if (change.op === 'art') return [change.art.id];
  if (change.op === 'move') return change.ids;
  return ['id' in change ? change.id : change.op];
}

function pendingOf(gesture: Gesture, isUnsure: boolean): Pending {
  const subjects = gesture.changes.flatMap(subjectsOf);
  return { gesture, subjects, state: 'unsent', refusal: null, isKept: false, isUnsure };
}

export function createReplica(surroundings: Surroundings, waiting: Gesture[] = []): Replica {
  const { mural, show, send, fetch, onAnswer, onRescued, onKept } = surroundings;
  const pending = new Set(waiting.map((gesture) => pendingOf(gesture, true)));
  const held = new Set<string>();
  let isDoubtful = false;
  let isFetching = false;

  function settle(entry: Pending, answer: Result<null>): void {
    pending.delete(entry);
    onAnswer(entry.gesture, answer);
  }

  /** Lays a pending gesture on the host's mural, and decides what becomes of it if it was refused. */
  function replay(goal: Mural, entry: Pending): void {
    const { gesture, refusal } = entry;
    const changes = rescue(goal, gesture.changes);
    const fits = dequal(changes, gesture.changes);
    entry.isUnsure ||= !fits;
    if (entry.state !== 'refused' || !refusal) return;
    if (changes.length === 0) settle(entry, refusal);
    else if (!fits) {
      Object.assign(entry, pendingOf({ id: gesture.id, changes }, true));
      onRescued?.(refusal);
    } else if (!entry.isKept) entry.state = 'unsent';
  }

  /** Kept gestures are worth keeping only while they, or those that wait behind them, put a mark on the mural. */
  function letGo(goal: Mural): void {
    const stalled = [...pending].filter(({ state, refusal }) => refusal || state === 'unsent');
    const isShown = (change: Change): boolean => change.op === 'add' && goal.marks.has(change.mark.id);
    if (stalled.some(({ gesture }) => gesture.changes.some(isShown))) return;
    for (const entry of stalled) {
      if (entry.state !== 'refused' || !entry.refusal) continue;
      settle(entry, entry.refusal);
      isDoubtful = true;
    }
  }

  async function mend(): Promise<void> {
    if (!isDoubtful || isFetching || held.size > 0) return;
    [isDoubtful, isFetching] = [false, true];
    const snapshot = await fetch();
    isFetching = false;
    if (!snapshot || held.size > 0) {
      isDoubtful = true;
      return;
    }
    const goal = muralFrom(snapshot);
    for (const entry of pending) replay(goal, entry);
    letGo(goal);
    show(difference(mural, goal));
    // Art from a refused gesture must be sent again with the next mark that uses it.
    for (const id of mural.art.keys()) if (!goal.art.has(id)) mural.art.delete(id);
    sendOn();
    await mend();
  }

  function doubt(): void {
    isDoubtful = true;
    void mend();
  }

  function refuseFor(entry: Pending, refusal: Refusal): void {
    const isAgain = entry.refusal?.reason === refusal.reason;
    const isNews = !(isAgain && entry.isKept);
    Object.assign(entry, { state: 'refused', refusal, isKept: isAgain, isUnsure: true });
    if (isNews && isAgain) onKept?.(refusal);
    if (isNews) doubt();
  }

  async function deliver(entry: Pending): Promise<void> {
    entry.state = 'sent';
    const answer = await send(entry.gesture);
    if (!answer || !pending.has(entry)) return;
    if (!answer.ok) return refuseFor(entry, answer);
    settle(entry, ok(null));
    if (entry.isKept) for (const other of pending) if (other.state === 'refused') other.state = 'unsent';
    sendOn();
    if (entry.isUnsure) doubt();
  }

  /** A gesture waits for those before it that touch the same things, so that a rescue never puts them out of order. */
  function sendOn(): void {
    const busy = new Set<string>();
    for (const entry of pending) {
      if (entry.state === 'unsent' && !entry.subjects.some((subject) => busy.has(subject))) void deliver(entry);
      for (const subject of entry.subjects) busy.add(subject);
    }
  }

  function retry(): void {
    const oldest = [...pending].find(({ state }) => state === 'refused');
    // The mural that is on its way may show that it needs rescuing first.
    if (oldest && !isFetching) void deliver(oldest);
  }

  return {
    retry,
    backlog: () => ({ unsaved: pending.size, refused: [...pending].some(({ isKept }) => isKept) }),
    submit(gesture) {
      const entry = pendingOf(gesture, false);
      retry();
      pending.add(entry);
      sendOn();
      // It may be the undo of what was kept.
      if (entry.state === 'unsent' && [...pending].some(({ isKept }) => isKept)) doubt();
    },
    hold(changes) {
      for (const subject of changes.flatMap(subjectsOf)) held.add(subject);
    },
    release() {
      held.clear();
      void mend();
    },
    hear(changes) {
      const mine = new Set([...held, ...[...pending].flatMap(({ subjects }) => subjects)]);
      const applied = show(changes);
      if (applied.length < changes.length || changes.flatMap(subjectsOf).some((subject) => mine.has(subject))) doubt();
    },
    resume() {
      for (const entry of pending) entry.state = 'unsent';
      sendOn();
      doubt();
    },
  };
}
