import type { Snapshot } from '../../../shared/mural/mural.ts';
import { LOG_PAGE, type LoggedGesture } from '../../../shared/protocol/history.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { call } from '../../connection/connection.ts';
import type { History } from './replay/timeline.ts';

export async function loadHistory(campaign: string, mural: Snapshot): Promise<Result<History>> {
  const log: LoggedGesture[] = [];
  for (let isMore = true; isMore; ) {
    const page = await call('mural.log', { campaign, after: log.at(-1)?.sequence ?? 0 });
    if (!page.ok) return page;
    log.push(...page.value);
    isMore = page.value.length === LOG_PAGE;
  }
  const bookmarks = await call('campaigns.bookmarks', { campaign });
  return bookmarks.ok ? ok({ mural, log, bookmarks: bookmarks.value }) : bookmarks;
}
