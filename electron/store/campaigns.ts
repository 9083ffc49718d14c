import { z } from 'zod';
import type { CampaignCard, Summary } from '../../shared/protocol/table.ts';
import { fold } from './fold.ts';
import { expectValid, json } from './rows.ts';
import { FORMAT } from './schema.ts';
import type { Store } from './store.ts';

const summarySchema: z.ZodType<Summary> = z.object({
  players: z.array(z.string()),
  progress: z.string(),
  finished: z.boolean(),
  victor: z.string().nullable(),
  dead: z.array(z.object({ side: z.string(), count: z.number() })),
});

const DAMAGED: Summary = { players: [], progress: 'Its summary is damaged', finished: false, victor: null, dead: [] };

const nameplate = { id: z.string(), title: z.string(), game: z.string() };

/** The bin is part of the archive, and a practice campaign is not. */
export const IN_ARCHIVE = 'NOT practice';

export const CARD_COLUMNS = 'id, title, game, created_at AS createdAt, updated_at AS updatedAt, summary';

export const cardSchema = z
  .object({
    ...nameplate,
    createdAt: z.string(),
    updatedAt: z.string(),
    summary: json.pipe(summarySchema).catch(DAMAGED),
  })
  .transform(({ summary, ...card }): CampaignCard => ({ ...card, ...summary }));

const campaignSchema = z.object({ ...nameplate, setup: json, seed: z.string().min(1) });

/** What a campaign starts from. Its seed is secret. */
export type Campaign = z.infer<typeof campaignSchema>;

/** The latest changed first, without the bin. No game is replayed. */
export function listCampaigns(store: Store, most = Number.MAX_SAFE_INTEGER): CampaignCard[] {
  return store
    .sql(
      `SELECT ${CARD_COLUMNS} FROM campaigns WHERE ${IN_ARCHIVE} AND NOT binned
       ORDER BY updated_at DESC, rowid DESC LIMIT ?`,
    )
    .all(most)
    .map((row) => cardSchema.parse(row));
}

export function selectCampaign(store: Store, id: string): Campaign {
  const row = store.sql('SELECT id, title, game, setup, seed FROM campaigns WHERE id = ?').get(id);
  return expectValid(campaignSchema, row, 'Its record');
}

/** `updateCampaign` follows in the same transaction, with its summary. */
export function insertCampaign(store: Store, { id, game, title, setup, seed }: Campaign, now: string): void {
  store
    .sql(
      'INSERT INTO campaigns (id, game, title, created_at, updated_at, format, setup, seed) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    )
    .run(id, game, title, now, now, FORMAT, JSON.stringify(setup), seed);
}

/** What the gallery sorts and filters by has columns of its own. */
export function updateCampaign(store: Store, { id, title }: Campaign, summary: Summary, now: string): void {
  const dead = summary.dead.reduce((sum, { count }) => sum + count, 0);
  store
    .sql(
      `UPDATE campaigns SET renamed_at = iif(title = :title, renamed_at, :now), title = :title, folded_title = :folded,
       summary = :summary, finished = :finished, victor = :victor, dead = :dead, updated_at = :now WHERE id = :id`,
    )
    .run({
      id,
      title,
      folded: fold(title),
      summary: JSON.stringify(summary),
      finished: Number(summary.finished),
      victor: summary.victor,
      dead,
      now,
    });
}

/** Keeps a campaign out of the archive. It lasts until the store is next opened to write. */
export function markAsPractice(store: Store, id: string): void {
  store.sql('UPDATE campaigns SET practice = 1 WHERE id = ?').run(id);
}

export function touchCampaign(store: Store, id: string, now: string): void {
  store.sql('UPDATE campaigns SET updated_at = ? WHERE id = ?').run(now, id);
}
