import { allBut, type Change } from '../../shared/mural/changes.ts';
import { isLayerChange } from '../../shared/mural/layer-changes.ts';
import { textOf } from '../../shared/mural/marks.ts';
import { type Mural, sitesLeftToRight } from '../../shared/mural/mural.ts';
import type { Params } from '../../shared/protocol/calls.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { touchCampaign } from '../store/campaigns.ts';
import { appendGesture, hasGesture } from '../store/murals.ts';
import { unindexCampaign } from '../store/search.ts';
import type { Store } from '../store/store.ts';
import { changeMural, type Table } from './table.ts';

function addsOrRemovesSite(mural: Mural, change: Change): boolean {
  return change.op === 'unsite' || (change.op === 'site' && !mural.sites.has(change.site.id));
}

/** Ink never does, so a stroke costs the search nothing. */
function touchesWords(mural: Mural, change: Change): boolean {
  if (change.op === 'add') return textOf(change.mark) !== undefined;
  if (change.op === 'set' || change.op === 'remove') return textOf(mural.marks.get(change.id)) !== undefined;
  return isLayerChange(change);
}

function isNewInk(change: Change): boolean {
  return change.op === 'art' || (change.op === 'add' && change.mark.tie === null);
}

/** A move of most of the mural is logged by the marks that stay. */
function shortened(mural: Mural, changes: Change[]): Change[] {
  if (changes.some(({ op }) => op === 'add' || op === 'remove')) return changes;
  return changes.map((change) =>
    change.op === 'move' && change.ids.length > mural.marks.size / 2
      ? { op: 'moveRest', except: allBut(mural, change.ids), by: change.by }
      : change,
  );
}

/** Saves one gesture, and gives the changes that others must hear of: none for a retry. */
export function draw(
  store: Store,
  table: Table,
  author: string,
  { id, changes }: Params<'mural.draw'>,
): Result<Change[]> {
  const { campaign, mural, position, scenery } = table;
  if (hasGesture(store, campaign.id, id)) return ok([]);
  if (changes.some((change) => addsOrRemovesSite(mural, change))) {
    return refuse('Only the rules can add or remove a location.');
  }
  const isReworded = changes.some((change) => touchesWords(mural, change));
  const order = sitesLeftToRight(mural);
  if (!changes.every(isNewInk)) table.revision++;
  return changeMural(mural, changes, () => {
    if (scenery.ordered && sitesLeftToRight(mural).some((site, index) => site.id !== order[index]?.id)) {
      return refuse('The locations stand in the order of the war, so one cannot be moved past another.');
    }
    return store.write(() => {
      const now = new Date().toISOString();
      const gesture = { commandId: id, author, step: position.step, changes: shortened(mural, changes) };
      appendGesture(store, campaign.id, mural, gesture, now);
      touchCampaign(store, campaign.id, now);
      if (isReworded) unindexCampaign(store, campaign.id);
      return changes;
    });
  });
}
