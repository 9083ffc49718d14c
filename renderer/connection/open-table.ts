import type { Change } from '../../shared/mural/changes.ts';
import type { Mark } from '../../shared/mural/marks.ts';
import type { OpenedTable } from '../../shared/protocol/table.ts';
import { ok, type Result } from '../../shared/result.ts';
import { call, LOST, onNotice } from './connection.ts';

/** `mural` is as it stood at one moment, and `since` is what others did to it while it was on its way. */
export interface Arrived extends OpenedTable {
  since: Change[];
}

/** A connection has one table open, so an opening gives up when another begins. */
let openings = 0;

/** Fetches the mural in pages, so that neither side is held up for long. `onPage` is shown each as it comes. */
export async function openTable(campaign: string, onPage?: (marks: Mark[]) => void): Promise<Result<Arrived>> {
  const opening = ++openings;
  const opened = await call('table.open', { campaign, paged: true, patches: true });
  if (!opened.ok) return opened;
  const { mural, pages = 0 } = opened.value;
  let { table } = opened.value;
  const since: Change[][] = [];
  const stop = onNotice((notice) => {
    if (notice.type === 'mural' && notice.campaign === campaign) since.push(notice.changes);
    if (notice.type === 'table' && notice.table.id === campaign) table = notice.table;
  });
  let page: Result<Mark[]> = ok(mural.marks.splice(0));
  for (let count = 1; page.ok; count++) {
    // The host writes the next page while this one is taken in.
    const next = count < pages && (opening === openings ? call('table.marks', {}) : LOST);
    mural.marks.push(...page.value);
    onPage?.(page.value);
    if (!next) break;
    page = await next;
  }
  stop();
  return page.ok ? ok({ table, mural, since: since.flat() }) : page;
}
