import { z } from 'zod';
import { lazy } from '../../shared/lazy.ts';
import { changeSchema } from '../../shared/mural/changes.ts';
import { LOG_PAGE, type LoggedGesture } from '../../shared/protocol/history.ts';
import type { Result } from '../../shared/result.ts';
import { expectValid, readCampaign, wholeJson } from './rows.ts';
import type { Store } from './store.ts';

// Compiled, because a replay runs it on every stroke.
const rowSchema = lazy(() =>
  z.object({ sequence: z.int(), step: z.int(), size: z.int(), changes: wholeJson(z.compile(z.array(changeSchema))) }),
);

/** One page of a mural's log, from the gesture that follows `after`. */
export function readLog(store: Store, campaign: string, after: number, characters = Infinity): Result<LoggedGesture[]> {
  return readCampaign(store, campaign, () => {
    const page: LoggedGesture[] = [];
    const rows = store.sql(
      `SELECT sequence, step, changes, length(changes) AS size FROM gestures
       WHERE campaign = ? AND sequence > ? ORDER BY sequence LIMIT ?`,
    );
    let room = characters;
    for (const row of rows.iterate(campaign, after, LOG_PAGE)) {
      const { sequence, step, changes, size } = expectValid(rowSchema(), row, 'A gesture');
      page.push({ sequence, step, changes: changes.filter(({ op }) => op !== 'art') });
      room -= size;
      if (room <= 0) break;
    }
    return page;
  });
}
