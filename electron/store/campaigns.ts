import { z } from 'zod';
import type { CampaignCard, Summary } from '../../shared/protocol/table.ts';
import { expectValid, FORMAT, json } from './rows.ts';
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

const cardSchema = z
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

/** The latest changed first. No game is replayed. */
export function listCampaigns(store: Store): CampaignCard[] {
  return store
    .sql(
      `SELECT id, title, game, created_at AS createdAt, updated_at AS updatedAt, summary
       FROM campaigns WHERE NOT practice ORDER BY updated_at DESC, rowid DESC`,
    )
    .all()
    .map((row) => cardSchema.parse(row));
}

export function selectCampaign(store: Store, id: string): Campaign {
  const row = store.sql('SELECT id, title, game, setup, seed FROM campaigns WHERE id = ?').get(id);
  return expectValid(campaignSchema, row, 'Its record');
}

export function insertCampaign(store: Store, campaign: Campaign, summary: Summary, now: string): void {
  store
    .sql(
      `INSERT INTO campaigns (id, game, title, created_at, updated_at, summary, format, setup, seed)
       VALUES (:id, :game, :title, :now, :now, :summary, :format, :setup, :seed)`,
    )
    .run({ ...campaign, now, format: FORMAT, summary: JSON.stringify(summary), setup: JSON.stringify(campaign.setup) });
}

export function updateCampaign(store: Store, { id, title }: Campaign, summary: Summary, now: string): void {
  store
    .sql('UPDATE campaigns SET title = ?, summary = ?, updated_at = ? WHERE id = ?')
    .run(title, JSON.stringify(summary), now, id);
}

/** Keeps a campaign out of the archive. It lasts until the store is next opened to write. */
export function markAsPractice(store: Store, id: string): void {
  store.sql('UPDATE campaigns SET practice = 1 WHERE id = ?').run(id);
}

export function touchCampaign(store: Store, id: string, now: string): void {
  store.sql('UPDATE campaigns SET updated_at = ? WHERE id = ?').run(now, id);
}
