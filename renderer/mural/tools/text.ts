import { markAt } from '../easel/selection.ts';
import type { Tool } from './drag.ts';

/** A tap says where to write, or which text of one's own to change. While writing, it moves the words. */
export const text: Tool = (easel, start) => ({
  move() {},
  cancel() {},
  finish() {
    const { writing } = easel.store.getState();
    const tapped = writing ? undefined : markAt(easel, start);
    const former = tapped?.kind === 'text' && !tapped.tie ? tapped : null;
    if (!writing?.former) easel.store.setState({ writing: { at: { x: start.x, y: start.y }, former } });
  },
});
