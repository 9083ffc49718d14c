import type { Bookmark } from '../../shared/protocol/history.ts';
import type { Story } from '../../shared/protocol/story.ts';
import type { Result } from '../../shared/result.ts';
import { visiting, type Work } from '../../shared/work.ts';
import { readingCampaign } from '../store/rows.ts';
import { selectEntries } from '../store/steps.ts';
import type { Store } from '../store/store.ts';
import { advance, type Position, positionAfter } from './position.ts';
import { STEPS_AT_A_TIME, type Table } from './table.ts';

export function bookmarkOf({ prologue, chapters, epilogue, outcome }: Story): Bookmark {
  if (outcome || epilogue.length > 0) return { part: 'epilogue', lines: epilogue.length };
  const chapter = chapters.at(-1);
  return chapter ? { part: chapter.number, lines: chapter.lines.length } : { part: 'prologue', lines: prologue.length };
}

function* selectingBookmarks(store: Store, { game, campaign }: Table): Work<Bookmark[]> {
  const bookmarkAt = ({ state }: Position): Bookmark => game.bookmark?.(state) ?? bookmarkOf(game.story(state));
  let position = positionAfter(game, game.setupSchema.parse(campaign.setup), []);
  const bookmarks = [bookmarkAt(position)];
  yield* visiting(selectEntries(store, campaign.id, game.eventSchema), STEPS_AT_A_TIME, (entry) => {
    position = advance(game, position, entry);
    bookmarks.push(bookmarkAt(position));
  });
  return bookmarks;
}

/** Where the story stood after each step, from step 0. It ties the mural's log to the story, and tells nothing else. */
export function readingBookmarks(store: Store, table: Table): Work<Result<Bookmark[]>> {
  return readingCampaign(store, table.campaign.id, selectingBookmarks(store, table));
}
