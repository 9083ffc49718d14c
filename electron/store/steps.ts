import { z } from 'zod';
import { expectValid, wholeJson } from './rows.ts';
import { FORMAT } from './schema.ts';
import type { Store } from './store.ts';

/** One line of a campaign's rules log. */
export type Entry<Event = unknown> =
  /** `counter` is where chance stands after the step. */
  | { kind: 'step'; events: Event[]; counter: number }
  /** Takes back the latest step that still stands. */
  | { kind: 'retraction' };

export interface StepRow {
  /** From 1. */
  step: number;
  commandId: string;
  seat: number | null;
  entry: Entry;
}

export function entrySchemaOf<Event>(eventSchema: z.ZodType<Event>): z.ZodType<Entry<Event>> {
  return z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('step'), events: z.array(eventSchema), counter: z.int().min(0) }),
    z.object({ kind: z.literal('retraction') }),
  ]);
}

export function selectEntries<Event>(store: Store, campaign: string, eventSchema: z.ZodType<Event>): Entry<Event>[] {
  const rowSchema = z.object({ step: z.int(), entry: wholeJson(entrySchemaOf(eventSchema)) });
  return store
    .sql('SELECT step, entry FROM steps WHERE campaign = ? ORDER BY step')
    .all(campaign)
    .map((row, index) => {
      const { step, entry } = expectValid(rowSchema, row, `Step ${index + 1}`);
      if (step !== index + 1) throw new Error(`Step ${index + 1} is missing`);
      return entry;
    });
}

export function hasStep(store: Store, campaign: string, commandId: string): boolean {
  return store.sql('SELECT 1 FROM steps WHERE campaign = ? AND command_id = ?').get(campaign, commandId) !== undefined;
}

export function appendStep(store: Store, campaign: string, row: StepRow, now: string): void {
  store
    .sql('INSERT INTO steps (campaign, step, command_id, seat, made_at, format, entry) VALUES (?, ?, ?, ?, ?, ?, ?)')
    .run(campaign, row.step, row.commandId, row.seat, now, FORMAT, JSON.stringify(row.entry));
}
