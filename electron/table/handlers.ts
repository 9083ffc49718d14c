import type { CallName } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/notices.ts';
import { ok, type Result } from '../../shared/result.ts';
import { finish, type Work } from '../../shared/work.ts';
import { listCampaigns } from '../store/campaigns.ts';
import { readLog } from '../store/gestures.ts';
import { readingBookmarks } from './bookmarks.ts';
import { authorOf, type Client } from './client.ts';
import { atTable, type CallContext, type Handlers, type HostContext } from './context.ts';
import { draw } from './drawing.ts';
import { openingHandlers } from './opening.ts';
import { creating, playing, renaming, type Services } from './play.ts';
import { type Table, viewOf } from './table.ts';
import { toldStory } from './told-story.ts';
import { redoing, undoing } from './undo.ts';

type Saving<P> = (services: Services, table: Table, params: P) => Work<Result<Notice[]>>;

/** After this many fresh starts, a step is worked out with no pause in which it could be spoilt again. */
const MOST_STARTS = 3;

/** Starts afresh if the table changes during a pause, so that a step is always saved on what it was worked out from. */
function* undisturbed<P extends { campaign: string }>(
  context: HostContext,
  save: Saving<P>,
  params: P,
): Work<Result<Notice[]>> {
  for (let starts = 1; ; starts++) {
    const table = yield* context.fetching(params.campaign);
    if (!table.ok) return table;
    const { revision } = table.value;
    const work = save(context, table.value, params);
    if (starts > MOST_STARTS) return finish(work);
    while (table.value.revision === revision) {
      const step = work.next();
      if (step.done) return step.value;
      yield;
    }
  }
}

/** Saves first, and then tells everyone at the table. */
function announced<P extends { campaign: string }>(
  save: Saving<P>,
): (params: P, context: CallContext) => Work<Result<null>> {
  return function* (params, context) {
    const saved = yield* undisturbed(context, save, params);
    if (!saved.ok) return saved;
    for (const notice of saved.value) context.tell(notice, (client) => client.campaign === params.campaign);
    return ok(null);
  };
}

export const tableHandlers = {
  ...openingHandlers,

  'campaigns.list': (_, { store }) => ok(listCampaigns(store)),
  'campaigns.create': (params, context) => creating(context, params),
  *'campaigns.rename'(params, context) {
    const renamed = yield* announced(renaming)(params, context);
    context.tell({ type: 'archive' }, (client) => client.campaign === null);
    return renamed;
  },
  'campaigns.view': atTable((table) => ok(viewOf(table))),
  'campaigns.story': atTable((table) => ok(toldStory(table))),
  'campaigns.bookmarks': atTable((table, _, { store }) => readingBookmarks(store, table)),

  'table.play': announced(playing),
  'table.undo': announced(undoing),
  'table.redo': announced(redoing),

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
