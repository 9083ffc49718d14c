import { blankSnapshot, muralFrom } from '../../shared/mural/mural.ts';
import { NO_STORY } from '../../shared/protocol/story.ts';
import { ok, type Result } from '../../shared/result.ts';
import type { Work } from '../../shared/work.ts';
import { indexCampaign, selectUnindexed } from '../store/search.ts';
import type { Store } from '../store/store.ts';
import type { HostContext } from './context.ts';
import type { Table } from './table.ts';

function indexTable(store: Store, { campaign, game, position, mural }: Table): void {
  indexCampaign(store, campaign, game.story(position.state), mural);
}

/** Brings the search up to date with the campaigns that `isWanted` picks. One that will not open is found by its title. */
export function* indexing({ store, fetching }: HostContext, isWanted = (_id: string) => true): Work<Result<null>> {
  for (const card of selectUnindexed(store).filter(({ id }) => isWanted(id))) {
    yield;
    const table = yield* fetching(card.id);
    if (table.ok && store.write(() => indexTable(store, table.value)).ok) continue;
    const indexed = store.write(() => indexCampaign(store, card, NO_STORY, muralFrom(blankSnapshot())));
    if (!indexed.ok) return indexed;
  }
  return ok(null);
}
