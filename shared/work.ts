/** Long work, which yields wherever it can pause to let other things be done. */
export type Work<T> = Generator<void, T, void>;

/** Does it all without a pause. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Calls `visit` on each item, and can pause after every `count` of them. */
export function* visiting<T>(items: Iterable<T>, count: number, visit: (item: T) => void): Work<void> {
  let visited = 0;
  for (const item of items) {
    visit(item);
    if (++visited % count === 0) yield;
  }
}
