import type { Mark } from '../../shared/mural/marks.ts';
import { artInUse, type Snapshot, snapshotOf } from '../../shared/mural/mural.ts';
import { ok, refuse } from '../../shared/result.ts';
import { countMarks, selectFrame, selectingTopZ } from '../store/murals.ts';
import { readCampaign, readingCampaign } from '../store/rows.ts';
import { selectThumbnail } from '../store/thumbnails.ts';
import type { Client } from './client.ts';
import { atTable, type Handlers } from './context.ts';
import { indexing } from './indexing.ts';
import { loadingRules, viewOf } from './table.ts';

const MARKS_A_PAGE = 2_000;
/** A smaller mural is painted about as soon as a picture of it would be. */
const LEAST_GLANCED = 5_000;

/** The marks that a client has yet to fetch, as they stood when it opened the table. */
const unsent = new WeakMap<Client, Mark[]>();

function nextPage(caller: Client, marks: Mark[]): Mark[] {
  const page = marks.splice(0, MARKS_A_PAGE);
  if (marks.length > 0) unsent.set(caller, marks);
  else unsent.delete(caller);
  return page;
}

/** A mural keeps a photo that was taken off it, which may have been the wrong one. */
function withoutRemovedPhotos(snapshot: Snapshot): Snapshot {
  const used = new Set(artInUse(snapshot));
  return { ...snapshot, art: snapshot.art.filter((art) => art.photo === undefined || used.has(art)) };
}

export const openingHandlers: Handlers<'table.glance' | 'table.open' | 'table.marks' | 'table.close'> = {
  *'table.glance'({ campaign }, { store, games }) {
    const picture = countMarks(store, campaign) >= LEAST_GLANCED && selectThumbnail(store, campaign)?.image;
    if (!picture) return ok(null);
    const topZ = yield* readingCampaign(store, campaign, selectingTopZ(store, campaign));
    if (!topZ.ok) return topZ;
    const rules = yield* loadingRules(store, games, campaign);
    if (!rules.ok) return rules;
    const frame = readCampaign(store, campaign, () => selectFrame(store, campaign));
    return frame.ok ? ok({ table: viewOf(rules.value), mural: frame.value, topZ: topZ.value, picture }) : frame;
  },

  'table.open': atTable((table, { campaign, paged, patches }, { caller }) => {
    const whole = snapshotOf(table.mural);
    const mural = caller.guest ? withoutRemovedPhotos(whole) : whole;
    const opened = { table: viewOf(table), mural };
    caller.campaign = campaign;
    caller.takesPatches ||= patches === true;
    caller.told.delete('company');
    if (!paged) return ok(opened);
    const pages = Math.ceil(mural.marks.length / MARKS_A_PAGE);
    return ok({ ...opened, mural: { ...mural, marks: nextPage(caller, mural.marks) }, pages });
  }),

  'table.marks': (_, { caller }) => {
    return caller.campaign ? ok(nextPage(caller, unsent.get(caller) ?? [])) : refuse('No table is open.');
  },

  *'table.close'(_, context) {
    const { caller } = context;
    const { campaign } = caller;
    caller.campaign = null;
    unsent.delete(caller);
    // So that no search need wait for it. If that fails, the search tries again and says why.
    if (!caller.guest) yield* indexing(context, (id) => id === campaign);
    return ok(null);
  },
};
