import type { CallName } from '../../shared/protocol/calls.ts';
import { ok, type Result } from '../../shared/result.ts';
import { archiveHandlers } from '../archive/handlers.ts';
import type { ArchiveContext } from '../archive/job-runner.ts';
import { kitOf } from '../export/kit.ts';
import type { GuestContext } from '../guests/gateway.ts';
import { guestHandlers } from '../guests/handlers.ts';
import { drawingAhead, listingsIn } from '../library/catalogue.ts';
import { createLibrary, type Library } from '../library/library.ts';
import { readSetting, writeSetting } from '../store/settings.ts';
import { atTable, type Handler, type Handlers } from '../table/context.ts';
import { tableHandlers } from '../table/handlers.ts';

/** The library belongs to no campaign, so every client hears of a change to it. */
function changingLibrary<P, Answer>(change: (library: Library, params: P) => Result<Answer>): Handler<P, Answer> {
  return (params, { store, tell }) => {
    const changed = change(createLibrary(store), params);
    if (changed.ok) tell({ type: 'library' });
    return changed;
  };
}

export type WholeHost = GuestContext & ArchiveContext;

export const handlers: Handlers<CallName, WholeHost> = {
  ...tableHandlers,
  ...archiveHandlers,
  ...guestHandlers,

  *'library.symbols'({ group }, { store }) {
    yield* drawingAhead(listingsIn(group));
    return ok(createLibrary(store).symbols(group));
  },
  'library.symbol': ({ symbol }, { store }) => ok(createLibrary(store).symbol(symbol) ?? null),
  *'library.search'({ query }, { store }) {
    return ok(yield* createLibrary(store).search(query));
  },
  'library.letter': (lettering, { store }) => ok(createLibrary(store).letter(lettering)),
  'library.save': changingLibrary((library, stamp) => library.save(stamp)),
  'library.delete': changingLibrary((library, { symbol }) => library.delete(symbol)),
  'library.rename': changingLibrary((library, { symbol, name }) => library.rename(symbol, name)),
  'library.standIn': changingLibrary((library, { symbol, own }) => library.standIn(symbol, own)),

  'share.kit': atTable(function* (table, _, { store }) {
    return ok(yield* kitOf(store, table));
  }),

  'settings.read': ({ key }, { store }) => ok(readSetting(store, key)),
  'settings.write': ({ key, value }, { store }) => writeSetting(store, key, value),
};
