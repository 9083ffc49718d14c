import { z } from 'zod';
import { idSchema } from '../../shared/id.ts';
import { changeSchema } from '../../shared/mural/changes.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import { boundsSchema } from '../../shared/protocol/guests.ts';
import { type Summary, titleSchema } from '../../shared/protocol/table.ts';
import { updateBounds } from './bounds.ts';
import { IN_ARCHIVE, insertCampaign, updateCampaign } from './campaigns.ts';
import { insertGesture, insertMural } from './murals.ts';
import { expectValid, json, wholeJson } from './rows.ts';
import { appendStep, entrySchemaOf } from './steps.ts';
import type { Store } from './store.ts';

/** Times are compared as text, so they have one spelling. */
const time = z.iso.datetime({ precision: 3 });

export const headSchema = z.object({
  id: idSchema,
  /** The campaign that this one parted ways with, if it was imported as a copy. */
  origin: idSchema.nullable(),
  game: idSchema,
  title: titleSchema,
  createdAt: time,
  updatedAt: time,
  binned: z.boolean(),
  setup: z.unknown(),
  seed: z.string().min(1).max(200),
  bounds: boundsSchema.default({ lines: [], veils: [] }),
});

export const loggedStepSchema = z.object({
  commandId: idSchema,
  seat: z.int().min(0).nullable(),
  madeAt: time,
  entry: entrySchemaOf(z.unknown()),
});

export const loggedGestureSchema = z.object({
  commandId: idSchema.nullable(),
  author: z.string().max(200),
  madeAt: time,
  step: z.int().min(0),
  changes: z.array(changeSchema),
});

/** All that a campaign is. Its game's state and its mural both follow from the two logs. */
export interface History {
  head: z.infer<typeof headSchema>;
  steps: z.infer<typeof loggedStepSchema>[];
  gestures: z.infer<typeof loggedGestureSchema>[];
}

const headRowSchema = headSchema.extend({ binned: z.coerce.boolean(), setup: json, bounds: wholeJson(boundsSchema) });
const stepRowSchema = loggedStepSchema.extend({ entry: wholeJson(loggedStepSchema.shape.entry) });
const gestureRowSchema = loggedGestureSchema.extend({ changes: wholeJson(loggedGestureSchema.shape.changes) });

/** Throws if it is damaged, so call it within `readCampaign`. */
export function selectHistory(store: Store, id: string): History {
  const head = store
    .sql('SELECT *, created_at AS createdAt, updated_at AS updatedAt FROM campaigns WHERE id = ?')
    .get(id);
  const log = (table: 'steps' | 'gestures', order: 'step' | 'sequence'): unknown[] =>
    store
      .sql(`SELECT *, command_id AS commandId, made_at AS madeAt FROM ${table} WHERE campaign = ? ORDER BY ${order}`)
      .all(id);
  return {
    head: expectValid(headRowSchema, head, 'Its record'),
    steps: log('steps', 'step').map((row, index) => expectValid(stepRowSchema, row, `Step ${index + 1}`)),
    gestures: log('gestures', 'sequence').map((row, index) =>
      expectValid(gestureRowSchema, row, `Gesture ${index + 1}`),
    ),
  };
}

/** Takes the place of any campaign with its id. `mural` and `summary` are what the logs lead to. */
export function saveHistory(store: Store, { head, steps, gestures }: History, mural: Mural, summary: Summary): void {
  const { id, origin, binned, createdAt, updatedAt } = head;
  store.sql('DELETE FROM campaigns WHERE id = ?').run(id);
  insertCampaign(store, head, createdAt);
  updateCampaign(store, head, summary, updatedAt);
  store.sql('UPDATE campaigns SET origin = ?, binned = ? WHERE id = ?').run(origin, Number(binned), id);
  updateBounds(store, id, head.bounds);
  for (const [index, step] of steps.entries()) appendStep(store, id, { ...step, step: index + 1 }, step.madeAt);
  for (const gesture of gestures) insertGesture(store, id, gesture, gesture.madeAt);
  insertMural(store, id, mural);
}

/** The ids of the campaigns here that began as this one did: those in the bin last, and otherwise its own first. */
export function selectSameOrigin(store: Store, { id, origin }: History['head']): string[] {
  const kin = store.sql(
    `SELECT id FROM campaigns WHERE ${IN_ARCHIVE} AND (id IN (:id, :root) OR origin = :root)
     ORDER BY binned, id <> :id, rowid`,
  );
  return z.array(z.string()).parse(kin.pluck().all({ id, root: origin ?? id }));
}

export function hasCampaign(store: Store, id: string): boolean {
  return store.sql('SELECT 1 FROM campaigns WHERE id = ?').get(id) !== undefined;
}
