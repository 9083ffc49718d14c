import { newId } from '../../shared/id.ts';
import type { archiveCalls } from '../../shared/protocol/archive.ts';
import { MAX_TITLE_LENGTH } from '../../shared/protocol/table.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { termsOf } from '../store/fold.ts';
import { deleteBinned, selectGallery, setBinned, setPlayedOn } from '../store/gallery.ts';
import { selectPassages } from '../store/search.ts';
import { keepThumbnail, readToPaint, selectThumbnail } from '../store/thumbnails.ts';
import type { Handlers, HostContext } from '../table/context.ts';
import { fileHandlers } from './files/handlers.ts';
import { inNewLayout } from './new-layout.ts';
import { readWhole, saveRebuilt } from './rebuild.ts';
import { snippetOf } from './snippet.ts';

const COPY = ' (copy)';

function titleOfCopy(title: string): string {
  // A cut must not leave half of an emoji.
  return title.slice(0, MAX_TITLE_LENGTH - COPY.length).replace(/\p{Surrogate}$/u, '') + COPY;
}

/** `change` gives false if it found no campaign. */
function amend({ store, tell }: HostContext, campaign: string, change: () => boolean): Result<null> {
  const changed = store.write(change);
  if (!changed.ok) return changed;
  if (!changed.value) return refuse(`There is no campaign with the id "${campaign}".`);
  tell({ type: 'archive' });
  return ok(null);
}

export const archiveHandlers: Handlers<keyof typeof archiveCalls> = {
  'archive.page': (query, { store }) => {
    const gallery = selectGallery(store, query);
    const terms = termsOf(query.search);
    const cards = gallery.cards.map((card) => ({
      ...card,
      snippet: terms.length > 0 ? snippetOf(selectPassages(store, card.id), terms) : null,
    }));
    return ok({ ...gallery, cards });
  },

  'archive.duplicate': ({ campaign, newLayout }, context) => {
    const original = readWhole(context, campaign);
    if (!original.ok) return original;
    const source = newLayout ? inNewLayout(context, original.value) : original.value;
    if (!source) return refuse('That campaign’s mural has no layout.');
    const copy = { id: newId(), title: titleOfCopy(original.value.head.title) };
    const head = { ...source.head, ...copy, origin: null, binned: false, updatedAt: new Date().toISOString() };
    const saved = context.store.write(() => saveRebuilt(context.store, { ...source, head }));
    if (!saved.ok) return saved;
    context.tell({ type: 'archive' });
    return ok(copy);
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
  'archive.toPaint': ({ campaign }, { store }) => readToPaint(store, campaign),
  'archive.keepThumbnail': ({ campaign, sequence, image }, { store }) =>
    keepThumbnail(store, campaign, sequence, image),

  ...fileHandlers,
};
