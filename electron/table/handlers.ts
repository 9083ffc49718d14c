import { artInUse, type Snapshot, snapshotOf } from '../../shared/mural/mural.ts';
import type { CallName } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/notices.ts';
import { ok, type Result } from '../../shared/result.ts';
import { listCampaigns } from '../store/campaigns.ts';
import { readLog } from '../store/gestures.ts';
import { readBookmarks } from './bookmarks.ts';
import { authorOf, type Client } from './client.ts';
import { atTable, type Handler, type Handlers } from './context.ts';
import { draw } from './drawing.ts';
import { create, play, rename, type Services } from './play.ts';
import { type Table, viewOf } from './table.ts';
import { redo, undo } from './undo.ts';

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

/** A mural keeps a photo that was taken off it, which may have been the wrong one. */
function withoutRemovedPhotos(snapshot: Snapshot): Snapshot {
  const used = new Set(artInUse(snapshot));
  return { ...snapshot, art: snapshot.art.filter((art) => art.photo === undefined || used.has(art)) };
}

export const tableHandlers = {
  'campaigns.list': (_, { store }) => ok(listCampaigns(store)),
  'campaigns.create': (params, context) => create(context, params),
  'campaigns.rename': (params, context) => {
    const renamed = announced(rename)(params, context);
    context.tell({ type: 'archive' }, (client) => client.campaign === null);
    return renamed;
  },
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
  'table.redo': announced(redo),

  'mural.draw': atTable((table, params, { store, caller, tell }) => {
    const drawn = draw(store, table, authorOf(caller), params);
    if (!drawn.ok) return drawn;
    const { campaign } = params;
    const isOther = (client: Client): boolean => client !== caller && client.campaign === campaign;
    if (drawn.value.length > 0) tell({ type: 'mural', campaign, changes: drawn.value }, isOther);
    return ok(null);
  }),
  'mural.log': ({ campaign, after, characters }, { store }) => readLog(store, campaign, after, characters),
} satisfies Partial<Handlers<CallName>>;
