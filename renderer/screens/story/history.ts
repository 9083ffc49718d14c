import type { Snapshot } from '../../../shared/mural/mural.ts';
import type { LoggedGesture } from '../../../shared/protocol/history.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { call } from '../../connection/connection.ts';
import { leanLog } from './lean-log.ts';
import type { History } from './replay/timeline.ts';

/** As much as the host reads and sends without holding anyone up. */
const PAGE_CHARACTERS = 200_000;

export async function loadHistory(campaign: string, mural: Snapshot): Promise<Result<History>> {
  const log = leanLog();
  for (let after: number | undefined = 0; after !== undefined; ) {
    const page: Result<LoggedGesture[]> = await call('mural.log', { campaign, after, characters: PAGE_CHARACTERS });
    if (!page.ok) return page;
    log.add(page.value);
    after = page.value.at(-1)?.sequence;
  }
  const bookmarks = await call('campaigns.bookmarks', { campaign });
  return bookmarks.ok ? ok({ mural, log: log.read(), bookmarks: bookmarks.value }) : bookmarks;
}
