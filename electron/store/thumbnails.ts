import { z } from 'zod';
import { artInUse } from '../../shared/mural/mural.ts';
import type { Thumbnail, ToPaint } from '../../shared/protocol/archive.ts';
import type { Result } from '../../shared/result.ts';
import { visiting, type Work } from '../../shared/work.ts';
import { selectingMural } from './murals.ts';
import { readingCampaign } from './rows.ts';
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

function* selectingToPaint(store: Store, campaign: string): Work<ToPaint> {
  // Taken first, so that whatever is drawn during the reading puts the picture out of date.
  const sequence = lastSequence(store, campaign);
  const mural = yield* selectingMural(store, campaign);
  const { marks, ...frame } = { ...mural, art: artInUse(mural) };
  const texts: string[] = [];
  yield* visiting(marks, 500, (mark) => texts.push(JSON.stringify(mark)));
  return { sequence, mural: `${JSON.stringify(frame).slice(0, -1)},"marks":[${texts.join()}]}` };
}

export function readingToPaint(store: Store, campaign: string): Work<Result<ToPaint>> {
  return readingCampaign(store, campaign, selectingToPaint(store, campaign));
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
