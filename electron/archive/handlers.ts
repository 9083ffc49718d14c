import type { archiveCalls } from '../../shared/protocol/archive.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { termsOf } from '../store/fold.ts';
import { deleteBinned, selectGallery, setBinned, setPlayedOn } from '../store/gallery.ts';
import { selectPassages } from '../store/search.ts';
import { keepThumbnail, readingToPaint, selectThumbnail } from '../store/thumbnails.ts';
import type { Handlers, HostContext } from '../table/context.ts';
import { indexing } from '../table/indexing.ts';
import { fileHandlers } from './files/handlers.ts';
import type { ArchiveContext } from './job-runner.ts';
import { snippetOf } from './snippet.ts';

/** `change` gives false if it found no campaign. */
function amend({ store, tell }: HostContext, campaign: string, change: () => boolean): Result<null> {
  const changed = store.write(change);
  if (!changed.ok) return changed;
  if (!changed.value) return refuse(`There is no campaign with the id "${campaign}".`);
  tell({ type: 'archive' });
  return ok(null);
}

export const archiveHandlers: Handlers<keyof typeof archiveCalls, ArchiveContext> = {
  *'archive.page'(query, context) {
    const { store } = context;
    const indexed = query.search.trim() ? yield* indexing(context) : ok(null);
    if (!indexed.ok) return indexed;
    const gallery = selectGallery(store, query);
    const terms = termsOf(query.search);
    const cards = gallery.cards.map((card) => ({
      ...card,
      snippet: terms.length > 0 ? snippetOf(selectPassages(store, card.id), terms) : null,
    }));
    return ok({ ...gallery, cards });
  },

  'archive.duplicate': (params, { runJob, tell }) => {
    const told = <T>(copy: Result<T>): Result<T> => {
      if (copy.ok) tell({ type: 'archive' });
      return copy;
    };
    const copy = runJob('duplicate', params, () => {});
    return copy instanceof Promise ? copy.then(told) : told(copy);
  },

  'archive.bin': ({ campaign, binned }, context) =>
    amend(context, campaign, () => setBinned(context.store, campaign, binned)),

  'archive.date': ({ campaign, playedOn }, context) =>
    amend(context, campaign, () => setPlayedOn(context.store, campaign, playedOn, new Date().toISOString())),

  'archive.emptyBin': (_, { store, tell, forget }) => {
    const deleted = store.write(() => deleteBinned(store));
    if (!deleted.ok) return deleted;
    deleted.value.forEach(forget);
    tell({ type: 'archive' });
    return ok(null);
  },

  'archive.thumbnail': ({ campaign }, { store }) => ok(selectThumbnail(store, campaign)),
  'archive.toPaint': ({ campaign }, { store }) => readingToPaint(store, campaign),
  'archive.keepThumbnail': ({ campaign, sequence, image }, { store }) =>
    keepThumbnail(store, campaign, sequence, image),

  ...fileHandlers,
};
