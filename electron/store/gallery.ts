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

const PLAYED_ON = `ifnull(played_on, date(created_at, 'localtime'))`;

const ORDERS: Record<Sort, string> = {
  changed: 'max(updated_at, imported_at) DESC, updated_at DESC, rowid DESC',
  newest: `${PLAYED_ON} DESC, created_at DESC, rowid DESC`,
  oldest: `${PLAYED_ON}, created_at, rowid`,
  title: 'folded_title, rowid',
  dead: 'dead DESC, rowid DESC',
};

const FITS = `${IN_ARCHIVE} AND binned = :binned
  AND (:finished IS NULL OR finished = :finished) AND (:victor IS NULL OR victor = :victor)
  AND (:game IS NULL OR game = :game)`;
// With the `+`, SQLite reads the narrow index of `passages` and not its long rows.
const MATCHES = 'id IN (SELECT campaign FROM passages WHERE +number IN (SELECT rowid FROM search(:match)))';

const count = z.int();
const labelsSchema = z.object({ isCopy: z.coerce.boolean(), playedOn: z.string().catch('1970-01-01') });

export type GalleryRows = Omit<GalleryPage, 'cards'> & { cards: Omit<GalleryCard, 'snippet'>[] };

/** One page of the archive or its bin. No game is replayed and no mural is read. */
export function selectGallery(store: Store, query: GalleryQuery): GalleryRows {
  const where = query.search.trim() ? `${FITS} AND ${MATCHES}` : FITS;
  const values = {
    binned: Number(query.binned),
    finished: query.finished === null ? null : Number(query.finished),
    victor: query.victor,
    game: query.game,
    match: matchOf(termsOf(query.search)),
  };
  const fitting = store
    .sql(`SELECT rowid FROM campaigns WHERE ${where} ORDER BY ${ORDERS[query.sort]}`)
    .pluck()
    .all(values);
  const page = Math.min(query.page, Math.max(0, Math.ceil(fitting.length / PAGE_SIZE) - 1));
  const card = store.sql(
    `SELECT ${CARD_COLUMNS}, origin IS NOT NULL AS isCopy, ${PLAYED_ON} AS playedOn FROM campaigns WHERE rowid = ?`,
  );
  const rows = fitting.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((rowid) => card.get(rowid));
  const held = store.sql(`SELECT count(*) FROM campaigns WHERE ${IN_ARCHIVE} AND binned = ?`).pluck();
  const victors = store.sql(`SELECT DISTINCT victor FROM campaigns WHERE ${IN_ARCHIVE} AND victor NOT NULL ORDER BY 1`);
  const games = store.sql(`SELECT DISTINCT game FROM campaigns WHERE ${IN_ARCHIVE} ORDER BY 1`);
  return {
    cards: rows.map((row) => ({ ...cardSchema.parse(row), ...labelsSchema.parse(row) })),
    page,
    found: fitting.length,
    foundInBin:
      fitting.length > 0
        ? 0
        : count.parse(
            store
              .sql(`SELECT count(*) FROM campaigns WHERE ${where}`)
              .pluck()
              .get({ ...values, binned: 1 }),
          ),
    kept: count.parse(held.get(0)),
    binned: count.parse(held.get(1)),
    victors: z.array(z.string()).parse(victors.pluck().all()),
    games: z.array(z.string()).parse(games.pluck().all()),
  };
}

/** Gives false if the archive has no such campaign. */
export function setBinned(store: Store, id: string, binned: boolean): boolean {
  return (
    store.sql(`UPDATE campaigns SET binned = ? WHERE id = ? AND ${IN_ARCHIVE}`).run(Number(binned), id).changes > 0
  );
}

/** Gives false if the archive has no such campaign. */
export function setPlayedOn(store: Store, id: string, day: string | null, now: string): boolean {
  const update = store.sql(`UPDATE campaigns SET played_on = ?, dated_at = ? WHERE id = ? AND ${IN_ARCHIVE}`);
  return update.run(day, now, id).changes > 0;
}

/** An imported campaign keeps its own dates, and still comes first among the last changed. */
export function markArrived(store: Store, id: string, now: string): void {
  store.sql('UPDATE campaigns SET imported_at = ? WHERE id = ?').run(now, id);
}

export function isImportedCopy(store: Store, id: string): boolean {
  return store.sql('SELECT 1 FROM campaigns WHERE id = ? AND origin IS NOT NULL').get(id) !== undefined;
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
