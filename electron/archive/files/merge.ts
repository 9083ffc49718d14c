import { isDeepStrictEqual } from 'node:util';
import { newId } from '../../../shared/id.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import { muralFrom } from '../../../shared/mural/mural.ts';
import type { Arrival } from '../../../shared/protocol/archive.ts';
import type { Result } from '../../../shared/result.ts';
import { finish } from '../../../shared/work.ts';
import { markArrived, setBinned } from '../../store/gallery.ts';
import { type History, hasCampaign, selectSameOrigin, updateDetails } from '../../store/history.ts';
import { selectMural } from '../../store/murals.ts';
import { renaming, type Services } from '../../table/play.ts';
import { loadTable } from '../../table/table.ts';
import { type Rebuilt, readWhole, saveRebuilt } from '../rebuild.ts';
import { compare, type Standing } from './compare.ts';
import { mergeDetails } from './details.ts';
import { difference } from './difference.ts';

export interface Received {
  arrival: Arrival;
  /** How the mural here has changed, if its campaign was brought up to date. */
  gained?: Change[];
}

function add(
  { store }: Services,
  theirs: Rebuilt,
  head: Partial<History['head']>,
  outcome: Arrival['outcome'],
): Received {
  const saved = { ...theirs, head: { ...theirs.head, ...head } };
  saveRebuilt(store, saved);
  return { arrival: { id: saved.head.id, title: saved.head.title, outcome } };
}

/** As a rename at the table does, so that the mural and the search follow. */
function retitle(services: Services, campaign: string, title: string): void {
  const table = loadTable(services.store, services.games, campaign);
  const renamed = table.ok ? finish(renaming(services, table.value, { campaign, title })) : table;
  if (!renamed.ok) throw new Error(renamed.reason);
}

/** Keeps the logs that have gone further, with the details of both. */
function merge(services: Services, ours: Rebuilt, theirs: Rebuilt, standing: Standing): Received {
  const { store } = services;
  const { id, origin, binned } = ours.head;
  const { merged, notes } = mergeDetails(ours, theirs);
  const { title } = merged;
  const isBehind = standing === 'behind';
  const isChanged = isBehind || !isDeepStrictEqual(ours.head, { ...ours.head, ...merged });
  const isRestored = binned && !theirs.head.binned;

  if (isBehind) add(services, theirs, { id, origin, binned }, 'updated');
  if (title !== (isBehind ? theirs : ours).head.title) retitle(services, id, title);
  if (isChanged) updateDetails(store, id, merged);
  if (isRestored) setBinned(store, id, false);

  const told = { id, title, ...(notes.length > 0 && { notes }) };
  if (isChanged) {
    return {
      arrival: { ...told, outcome: 'updated' },
      gained: difference(ours.mural, muralFrom(selectMural(store, id))),
    };
  }
  if (isRestored) return { arrival: { ...told, outcome: 'restored' } };
  return { arrival: { ...told, outcome: standing === 'same' ? 'same' : 'older' } };
}

function settle(services: Services, theirs: Rebuilt): Received {
  const { id, origin } = theirs.head;
  let behind: Rebuilt | undefined;
  for (const kin of selectSameOrigin(services.store, theirs.head)) {
    const ours = readWhole(services, kin);
    // One that is damaged is left alone, and the file's comes in beside it.
    if (!ours.ok) continue;
    const standing = compare(ours.value, theirs);
    if (standing === 'behind') behind ??= ours.value;
    else if (standing !== 'diverged') return merge(services, ours.value, theirs, standing);
  }
  if (behind) return merge(services, behind, theirs, 'behind');
  if (!hasCampaign(services.store, id)) return add(services, theirs, {}, 'added');
  return add(services, theirs, { id: newId(), origin: origin ?? id }, 'copied');
}

/** It is its own origin, so it is labelled as a copy and no later file of the original updates it. */
function addCopy(services: Services, theirs: Rebuilt): Received {
  const id = newId();
  return add(services, theirs, { id, origin: id, binned: false }, 'added');
}

/** Brings one campaign of a file into the archive. Nothing that was played or drawn here is lost, and none is doubled. */
export function receive(services: Services, theirs: Rebuilt, asCopy: boolean, now: string): Result<Received> {
  return services.store.write(() => {
    const received = (asCopy ? addCopy : settle)(services, theirs);
    const { id, outcome } = received.arrival;
    if (outcome !== 'same' && outcome !== 'older') markArrived(services.store, id, now);
    return received;
  });
}
