import { z } from 'zod';
import { lazy } from '../../shared/lazy.ts';
import { changeSchema } from '../../shared/mural/changes.ts';
import { LOG_PAGE, type LoggedGesture } from '../../shared/protocol/history.ts';
import type { Result } from '../../shared/result.ts';
import { expectValid, readCampaign, wholeJson } from './rows.ts';
import type { Store } from './store.ts';

// Compiled, because a replay runs it on every stroke.
const rowSchema = lazy(() =>
  z.object({ sequence: z.int(), step: z.int(), changes: wholeJson(z.compile(z.array(changeSchema))) }),
);

/** One page of a mural's log, from the gesture that follows `after`. */
export function readLog(store: Store, campaign: string, after: number): Result<LoggedGesture[]> {
  return readCampaign(store, campaign, () =>
    store
      .sql('SELECT sequence, step, changes FROM gestures WHERE campaign = ? AND sequence > ? ORDER BY sequence LIMIT ?')
      .all(campaign, after, LOG_PAGE)
      .map((row) => {
        const gesture = expectValid(rowSchema(), row, 'A gesture');
        return { ...gesture, changes: gesture.changes.filter(({ op }) => op !== 'art') };
      }),
  );
}
