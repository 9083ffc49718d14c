import { z } from 'zod';
import { expectValid, wholeJson } from './rows.ts';
import { FORMAT } from './schema.ts';
import type { Store } from './store.ts';

export interface StepEntry<Event = unknown> {
  kind: 'step';
  events: Event[];
  /** Where chance stands after the step. */
  counter: number;
  /** A note or a correction keeps its command, so that it can be made again when the step before it is undone. */
  aside?: { seat: number | null; command: unknown };
}

/** One line of a campaign's rules log. */
export type Entry<Event = unknown> =
  | StepEntry<Event>
  /** Takes back the latest step that still stands, or the one behind `past` asides, which are made again as `kept`. */
  | { kind: 'retraction'; past?: number; kept?: StepEntry<Event>[] }
  /** Takes back the latest retraction, if no step has been made since. */
  | { kind: 'redo' };

export interface StepRow {
  /** From 1. */
  step: number;
  commandId: string;
  seat: number | null;
  entry: Entry;
}

export function entrySchemaOf<Event>(eventSchema: z.ZodType<Event>): z.ZodType<Entry<Event>> {
  const stepSchema = z.object({
    kind: z.literal('step'),
    events: z.array(eventSchema),
    counter: z.int().min(0),
    aside: z.object({ seat: z.int().min(0).nullable(), command: z.unknown() }).optional(),
  });
  return z.discriminatedUnion('kind', [
    stepSchema,
    z.object({ kind: z.literal('retraction'), past: z.int().min(1).optional(), kept: z.array(stepSchema).optional() }),
    z.object({ kind: z.literal('redo') }),
  ]);
}

/** The log as it is now. Each entry is parsed when it is reached. */
export function* selectEntries<Event>(
  store: Store,
  campaign: string,
  eventSchema: z.ZodType<Event>,
): Generator<Entry<Event>> {
  const rowSchema = z.object({ step: z.int(), entry: wholeJson(entrySchemaOf(eventSchema)) });
  const rows = store.sql('SELECT step, entry FROM steps WHERE campaign = ? ORDER BY step').all(campaign);
  for (const [index, row] of rows.entries()) {
    const { step, entry } = expectValid(rowSchema, row, `Step ${index + 1}`);
    if (step !== index + 1) throw new Error(`Step ${index + 1} is missing`);
    yield entry;
  }
}

export function hasStep(store: Store, campaign: string, commandId: string): boolean {
  return store.sql('SELECT 1 FROM steps WHERE campaign = ? AND command_id = ?').get(campaign, commandId) !== undefined;
}

/** Who made a step. Null is the whole table. */
export function seatOfStep(store: Store, campaign: string, step: number): number | null {
  const seat = store.sql('SELECT seat FROM steps WHERE campaign = ? AND step = ?').pluck().get(campaign, step);
  return z.int().nullable().parse(seat);
}

export function appendStep(store: Store, campaign: string, row: StepRow, now: string): void {
  store
    .sql('INSERT INTO steps (campaign, step, command_id, seat, made_at, format, entry) VALUES (?, ?, ?, ?, ?, ?, ?)')
    .run(campaign, row.step, row.commandId, row.seat, now, FORMAT, JSON.stringify(row.entry));
}
