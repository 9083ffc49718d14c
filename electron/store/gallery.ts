import { z } from 'zod';
import {
  type GalleryCard,
  type GalleryPage,
  type GalleryQuery,
  PAGE_SIZE,
  type Sort,
} from '../../shared/protocol/archive.ts';
import { CARD_COLUMNS, cardSchema, IN_ARCHIVE } from './campaigns.ts';
import { termsOf } from './fold.ts';
import { matchOf } from './search.ts';
import type { Store } from './store.ts';

const ORDERS: Record<Sort, string> = {
  changed: 'updated_at DESC, rowid DESC',
  newest: 'created_at DESC, rowid DESC',
  oldest: 'created_at, rowid',
  title: 'folded_title, rowid',
  dead: 'dead DESC, rowid DESC',
};

const FITS = `${IN_ARCHIVE} AND binned = :binned
  AND (:finished IS NULL OR finished = :finished) AND (:victor IS NULL OR victor = :victor)`;
const MATCHES = 'id IN (SELECT campaign FROM search(:match) JOIN passages ON number = search.rowid)';

const count = z.int();
const copySchema = z.object({ isCopy: z.coerce.boolean() });

export type Shelf = Omit<GalleryPage, 'cards'> & { cards: Omit<GalleryCard, 'snippet'>[] };

/** One page of the archive or its bin. No game is replayed and no mural is read. */
export function selectShelf(store: Store, query: GalleryQuery): Shelf {
  const where = query.search.trim() ? `${FITS} AND ${MATCHES}` : FITS;
  const values = {
    binned: Number(query.binned),
    finished: query.finished === null ? null : Number(query.finished),
    victor: query.victor,
    match: matchOf(termsOf(query.search)),
  };
  const found = count.parse(store.sql(`SELECT count(*) FROM campaigns WHERE ${where}`).pluck().get(values));
  const page = Math.min(query.page, Math.max(0, Math.ceil(found / PAGE_SIZE) - 1));
  const rows = store
    .sql(
      `SELECT ${CARD_COLUMNS}, origin IS NOT NULL AS isCopy FROM campaigns WHERE ${where}
       ORDER BY ${ORDERS[query.sort]} LIMIT ${PAGE_SIZE} OFFSET :skipped`,
    )
    .all({ ...values, skipped: page * PAGE_SIZE });
  const held = store.sql(`SELECT count(*) FROM campaigns WHERE ${IN_ARCHIVE} AND binned = ?`).pluck();
  const victors = store.sql(`SELECT DISTINCT victor FROM campaigns WHERE ${IN_ARCHIVE} AND victor NOT NULL ORDER BY 1`);
  return {
    cards: rows.map((row) => ({ ...cardSchema.parse(row), ...copySchema.parse(row) })),
    page,
    found,
    kept: count.parse(held.get(0)),
    binned: count.parse(held.get(1)),
    victors: z.array(z.string()).parse(victors.pluck().all()),
  };
}

/** Gives false if the archive has no such campaign. */
export function setBinned(store: Store, id: string, binned: boolean): boolean {
  return (
    store.sql(`UPDATE campaigns SET binned = ? WHERE id = ? AND ${IN_ARCHIVE}`).run(Number(binned), id).changes > 0
  );
}

/** Gives the ids of what is gone. */
export function deleteBinned(store: Store): string[] {
  return z.array(z.string()).parse(store.sql('DELETE FROM campaigns WHERE binned RETURNING id').pluck().all());
}

/** The oldest first, with those in the bin. */
export function selectArchivedIds(store: Store): string[] {
  return z
    .array(z.string())
    .parse(store.sql(`SELECT id FROM campaigns WHERE ${IN_ARCHIVE} ORDER BY rowid`).pluck().all());
}
