import type { Result } from '../result.ts';
import { applyChanges, type Change } from './changes.ts';
import { difference } from './difference.ts';
import { type Mural, muralFrom, type Snapshot } from './mural.ts';

export interface Gesture {
  /** The host applies it once, however often it is sent. */
  id: string;
  changes: Change[];
}

/** What a replica needs of its screen and its connection. The host answers calls in the order that they were sent. */
export interface Surroundings {
  mural: Mural;
  /** Applies those changes that make sense to `mural`, and gives them. */
  show(changes: Change[]): Change[];
  /** Both give null if the connection was lost before the answer came. */
  send(gesture: Gesture): Promise<Result<null> | null>;
  fetch(): Promise<Snapshot | null>;
  onAnswer(gesture: Gesture, answer: Result<null>): void;
}

/**
 * Keeps one screen's mural equal to the stored one. Its own gestures show before the host has them, so it may see two
 * people's changes in another order than the host did. That matters only when both touch the same thing, which is rare;
 * then, as after a refusal or a lost connection, it fetches the mural again and mends what differs.
 */
export interface Replica {
  /** Those not answered yet, oldest first. */
  pending: Gesture[];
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
}

function subjectOf(change: Change): string {
  if (change.op === 'add') return change.mark.id;
  if (change.op === 'site') return change.site.id;
  if (change.op === 'art') return change.art.id;
  return 'id' in change ? change.id : change.op;
}

export function createReplica({ mural, show, send, fetch, onAnswer }: Surroundings, waiting: Gesture[] = []): Replica {
  const pending = [...waiting];
  const held = new Set<string>();
  let isDoubtful = false;
  let isFetching = false;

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
    for (const { changes } of pending) if (!applyChanges(goal, changes).ok) isDoubtful = true;
    show(difference(mural, goal));
    // Art from a refused gesture must be sent again with the next mark that uses it.
    for (const id of mural.art.keys()) if (!goal.art.has(id)) mural.art.delete(id);
    await mend();
  }

  function doubt(): void {
    isDoubtful = true;
    void mend();
  }

  async function deliver(gesture: Gesture): Promise<void> {
    const answer = await send(gesture);
    if (!answer || !pending.includes(gesture)) return;
    pending.splice(pending.indexOf(gesture), 1);
    onAnswer(gesture, answer);
    if (!answer.ok) doubt();
  }

  return {
    pending,
    submit(gesture) {
      pending.push(gesture);
      void deliver(gesture);
    },
    hold(changes) {
      for (const change of changes) held.add(subjectOf(change));
    },
    release() {
      held.clear();
      void mend();
    },
    hear(changes) {
      const mine = new Set([...held, ...pending.flatMap((gesture) => gesture.changes.map(subjectOf))]);
      const applied = show(changes);
      if (applied.length < changes.length || changes.some((change) => mine.has(subjectOf(change)))) doubt();
    },
    resume() {
      for (const gesture of pending) void deliver(gesture);
      doubt();
    },
  };
}
