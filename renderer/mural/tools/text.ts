import { isProposed } from '../../../shared/mural/marks.ts';
import { markAt } from '../easel/selection.ts';
import { setWriting } from '../easel/writing.ts';
import type { Tool } from './drag.ts';

/** A tap says where to write, or which text of one's own to change. While writing, it moves the words. */
export const text: Tool = (easel, start) => ({
  move() {},
  cancel() {},
  finish() {
    const { writing } = easel.store.getState();
    const tapped = writing ? undefined : markAt(easel, start);
    const former = tapped?.kind === 'text' && !isProposed(tapped) ? tapped : null;
    const lettering = (writing ?? former)?.lettering ?? { text: '', face: 'caption', align: 'centre' };
    if (!writing?.former) setWriting(easel, { at: { x: start.x, y: start.y }, former, lettering });
  },
});
