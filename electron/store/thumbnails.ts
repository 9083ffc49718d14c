import { z } from 'zod';
import type { Thumbnail } from '../../shared/protocol/archive.ts';
import type { Result } from '../../shared/result.ts';
import { selectMural } from './murals.ts';
import { readCampaign } from './rows.ts';
import type { Store } from './store.ts';

const keptSchema = z.object({ sequence: z.int(), image: z.instanceof(Buffer) }).optional();

/** A thumbnail names the gesture that it shows, so drawing has nothing to do to put it out of date. */
export function readThumbnail(store: Store, campaign: string): Result<Thumbnail> {
  return readCampaign(store, campaign, () => {
    const kept = keptSchema.parse(store.sql('SELECT sequence, image FROM thumbnails WHERE campaign = ?').get(campaign));
    const latest = store.sql('SELECT ifnull(max(sequence), 0) FROM gestures WHERE campaign = ?').pluck().get(campaign);
    const sequence = z.int().parse(latest);
    return {
      image: kept?.image.toString('base64') ?? null,
      toPaint: kept?.sequence === sequence ? null : { sequence, mural: JSON.stringify(selectMural(store, campaign)) },
    };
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
