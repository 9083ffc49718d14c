import { z } from 'zod';
import { artInUse } from '../../shared/mural/mural.ts';
import type { Thumbnail, ToPaint } from '../../shared/protocol/archive.ts';
import type { Result } from '../../shared/result.ts';
import { selectMural } from './murals.ts';
import { readCampaign } from './rows.ts';
import type { Store } from './store.ts';

const keptSchema = z.object({ sequence: z.int(), image: z.instanceof(Buffer) }).optional();

function lastSequence(store: Store, campaign: string): number {
  return z
    .int()
    .parse(store.sql('SELECT ifnull(max(sequence), 0) FROM gestures WHERE campaign = ?').pluck().get(campaign));
}

/** A thumbnail names the gesture that it shows, so drawing has nothing to do to put it out of date. */
export function selectThumbnail(store: Store, campaign: string): Thumbnail | null {
  const kept = keptSchema.parse(store.sql('SELECT sequence, image FROM thumbnails WHERE campaign = ?').get(campaign));
  return kept
    ? { image: kept.image.toString('base64'), isCurrent: kept.sequence === lastSequence(store, campaign) }
    : null;
}

export function readToPaint(store: Store, campaign: string): Result<ToPaint> {
  return readCampaign(store, campaign, () => {
    const mural = selectMural(store, campaign);
    return { sequence: lastSequence(store, campaign), mural: JSON.stringify({ ...mural, art: artInUse(mural) }) };
  });
}

/** One for a campaign that has gone meanwhile is dropped. */
export function keepThumbnail(store: Store, campaign: string, sequence: number, image: string): Result<null> {
  return store.write(() => {
    store
      .sql('INSERT OR REPLACE INTO thumbnails (campaign, sequence, image) SELECT id, ?, ? FROM campaigns WHERE id = ?')
      .run(sequence, Buffer.from(image, 'base64'), campaign);
    return null;
  });
}
