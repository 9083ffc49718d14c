import { snapshotOf } from '../../shared/mural/mural.ts';
import type { Answers, CallName, Params } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/table.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { archiveHandlers } from '../archive/handlers.ts';
import { kitOf } from '../exchange/kit.ts';
import { withoutRemovedPhotos } from '../guests/access.ts';
import { admittedTo } from '../guests/devices.ts';
import type { Door } from '../guests/door.ts';
import { guestHandlers } from '../guests/handlers.ts';
import { createLibrary, type Library } from '../library/library.ts';
import { listCampaigns } from '../store/campaigns.ts';
import { readLog } from '../store/gestures.ts';
import { readSetting, writeSetting } from '../store/settings.ts';
import { authorOf, type Client } from './client.ts';
import { draw } from './drawing.ts';
import { readBookmarks } from './history.ts';
import { create, play, rename, type Services, undo } from './play.ts';
import { type Table, viewOf } from './table.ts';

/** What all connections share. */
export interface House extends Services {
  door: Door;
  /** The campaigns in which the pause card lies. */
  paused: Set<string>;
  /** Spreads the news. It never throws, so that what was saved is not reported as failed. */
  announce(): void;
  tableOf(campaign: string): Result<Table>;
  /** Lets go of a table whose rows were replaced or deleted. */
  forget(campaign: string): void;
  /** Tells every client, or those that `hears` picks, but never a guest what is not for guests. */
  tell(notice: Notice, hears?: (client: Client) => boolean): void;
}

export interface Context extends House {
  caller: Client;
}

/** Only long work gives a promise, so that other calls are answered meanwhile. */
type Handler<P, Answer> = (params: P, context: Context) => Result<Answer> | Promise<Result<Answer>>;
export type Handlers = { [Name in CallName]: Handler<Params<Name>, Answers[Name]> };

function atTable<P extends { campaign: string }, Answer>(
  handle: (table: Table, params: P, context: Context) => Result<Answer>,
): Handler<P, Answer> {
  return (params, context) => {
    const table = context.tableOf(params.campaign);
    return table.ok ? handle(table.value, params, context) : table;
  };
}

/** Saves first, and then tells everyone at the table. */
function announced<P extends { campaign: string }>(
  save: (services: Services, table: Table, params: P) => Result<Notice[]>,
): Handler<P, null> {
  return atTable((table, params, context) => {
    const saved = save(context, table, params);
    if (!saved.ok) return saved;
    for (const notice of saved.value) context.tell(notice, (client) => client.campaign === params.campaign);
    return ok(null);
  });
}

/** The library belongs to no campaign, so every client hears of a change to it. */
function changingLibrary<P, Answer>(change: (library: Library, params: P) => Result<Answer>): Handler<P, Answer> {
  return (params, { store, tell }) => {
    const changed = change(createLibrary(store), params);
    if (changed.ok) tell({ type: 'library' });
    return changed;
  };
}

export const handlers: Handlers = {
  'campaigns.list': (_, { store }) => ok(listCampaigns(store)),
  'campaigns.create': (params, context) => create(context, params),
  'campaigns.rename': announced(rename),
  ...archiveHandlers,
  ...guestHandlers,
  'campaigns.view': atTable((table) => ok(viewOf(table))),
  'campaigns.story': atTable(({ game, position }) => ok(game.story(position.state))),
  'campaigns.bookmarks': atTable((table, _, { store }) => readBookmarks(store, table)),

  'table.open': atTable((table, { campaign }, { caller }) => {
    const mural = snapshotOf(table.mural);
    const opened = { table: viewOf(table), mural: caller.guest ? withoutRemovedPhotos(mural) : mural };
    caller.campaign = campaign;
    caller.told.delete('company');
    return ok(opened);
  }),
  'table.close': (_, { caller }) => {
    caller.campaign = null;
    return ok(null);
  },
  'table.play': announced(play),
  'table.undo': announced(undo),
  'table.peek': atTable(({ game, position }, { campaign, seat }, { door, caller }) =>
    !caller.guest && admittedTo(door, campaign).some((pass) => pass.seat === seat)
      ? refuse('A device holds that seat, and its secrets with it. Take the seat back to see them here.')
      : ok(game.secrets(position.state, seat) ?? null),
  ),

  'mural.draw': atTable((table, params, { store, caller, tell }) => {
    const drawn = draw(store, table, authorOf(caller), params);
    if (!drawn.ok) return drawn;
    const { campaign } = params;
    const isOther = (client: Client): boolean => client !== caller && client.campaign === campaign;
    if (drawn.value.length > 0) tell({ type: 'mural', campaign, changes: drawn.value }, isOther);
    return ok(null);
  }),
  'mural.log': ({ campaign, after }, { store }) => readLog(store, campaign, after),

  'library.symbols': (_, { store }) => ok(createLibrary(store).symbols()),
  'library.symbol': ({ symbol }, { store }) => ok(createLibrary(store).symbol(symbol) ?? null),
  'library.search': ({ query }, { store }) => ok(createLibrary(store).search(query)),
  'library.letter': (lettering, { store }) => ok(createLibrary(store).letter(lettering)),
  'library.save': changingLibrary((library, stamp) => library.save(stamp)),
  'library.delete': changingLibrary((library, { symbol }) => library.delete(symbol)),
  'library.rename': changingLibrary((library, { symbol, name }) => library.rename(symbol, name)),
  'library.standIn': changingLibrary((library, { symbol, own }) => library.standIn(symbol, own)),

  'share.kit': atTable((table, _, { store }) => ok(kitOf(store, table))),

  'settings.read': ({ key }, { store }) => ok(readSetting(store, key)),
  'settings.write': ({ key, value }, { store }) => writeSetting(store, key, value),
};
