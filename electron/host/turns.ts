import { finish, type Work } from '../../shared/work.ts';

/** Shares the thread out among connections. */
export interface Turns {
  /** Does `work`, which must not throw, once all that was given before for the same `owner` is done. */
  queue(owner: object, work: Work<void>): void;
  /** Nothing is done until the function that it gives is called. */
  hold(): () => void;
  /** Does all that waits, at once. */
  drain(): void;
}

/** Work begins at once, and pauses for other events each time that it has run for `sliceMs`. */
export function createTurns(sliceMs: number): Turns {
  const queues = new Map<object, Work<void>[]>();
  /** Those that will run when the hold ends. Null with no hold. */
  let held: object[] | null = null;

  function run(owner: object): void {
    if (held) return void held.push(owner);
    const queue = queues.get(owner) ?? [];
    const deadline = performance.now() + sliceMs;
    for (let work = queue[0]; work; work = queue[0]) {
      if (work.next().done) queue.shift();
      if (queue.length > 0 && performance.now() >= deadline) return void setImmediate(run, owner);
    }
    queues.delete(owner);
  }

  return {
    queue(owner, work) {
      const queue = queues.get(owner);
      if (queue) return void queue.push(work);
      queues.set(owner, [work]);
      run(owner);
    },
    hold() {
      const waiting: object[] = [];
      held = waiting;
      return () => {
        held = null;
        for (const owner of waiting.splice(0)) run(owner);
      };
    },
    drain() {
      for (const queue of queues.values()) for (const work of queue.splice(0)) finish(work);
    },
  };
}
