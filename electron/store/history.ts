import { z } from 'zod';
import { idSchema } from '../../shared/id.ts';
import { lazy } from '../../shared/lazy.ts';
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
  /** The campaign that this one parted ways with, if it was imported as a copy. A copy asked for names itself. */
  origin: idSchema.nullable(),
  game: idSchema,
  title: titleSchema,
  createdAt: time,
  updatedAt: time,
  binned: z.boolean(),
  setup: z.unknown(),
  seed: z.string().min(1).max(200),
  bounds: boundsSchema.default({ lines: [], veils: [] }),
  /** Null is the day that it was begun. */
  playedOn: z.iso.date().nullable().default(null),
  /** When the title and the date played were last changed, so that an import can keep the later. */
  renamedAt: time.nullable().default(null),
  datedAt: time.nullable().default(null),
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

export type LoggedGesture = z.infer<typeof loggedGestureSchema>;

/** It can be gone through again and again, and may be far too long to hold as an array. */
export interface Log<Row> extends Iterable<Row> {
  readonly length: number;
}

/** All that a campaign is. Its game's state and its mural both follow from the two logs. */
export interface History {
  head: z.infer<typeof headSchema>;
  steps: z.infer<typeof loggedStepSchema>[];
  gestures: Log<LoggedGesture>;
}

/** What can change in a campaign beside its logs. */
export type Details = Pick<History['head'], 'title' | 'renamedAt' | 'playedOn' | 'datedAt' | 'bounds'>;

const headRowSchema = headSchema.extend({ binned: z.coerce.boolean(), setup: json, bounds: wholeJson(boundsSchema) });
const stepRowSchema = loggedStepSchema.extend({ entry: wholeJson(loggedStepSchema.shape.entry) });
const gestureRowSchema = lazy(() =>
  loggedGestureSchema.extend({ changes: wholeJson(z.compile(loggedGestureSchema.shape.changes)) }),
);

const LOGGED = '*, command_id AS commandId, made_at AS madeAt';

function openGestures(store: Store, id: string): Log<LoggedGesture> {
  const rowids = store.sql('SELECT rowid FROM gestures WHERE campaign = ? ORDER BY sequence').pluck().all(id);
  return {
    length: rowids.length,
    *[Symbol.iterator]() {
      for (const [index, rowid] of rowids.entries()) {
        const row = store.sql(`SELECT ${LOGGED} FROM gestures WHERE rowid = ?`).get(rowid);
        yield expectValid(gestureRowSchema(), row, `Gesture ${index + 1}`);
      }
    },
  };
}

/** Its gestures are read as they are needed, so use it before the campaign changes. It throws if it is damaged. */
export function openHistory(store: Store, id: string): History {
  const head = store
    .sql(
      `SELECT *, created_at AS createdAt, updated_at AS updatedAt, played_on AS playedOn, renamed_at AS renamedAt,
       dated_at AS datedAt FROM campaigns WHERE id = ?`,
    )
    .get(id);
  const steps = store.sql(`SELECT ${LOGGED} FROM steps WHERE campaign = ? ORDER BY step`).all(id);
  return {
    head: expectValid(headRowSchema, head, 'Its record'),
    steps: steps.map((row, index) => expectValid(stepRowSchema, row, `Step ${index + 1}`)),
    gestures: openGestures(store, id),
  };
}

/** A short history, all in memory. */
export function selectHistory(store: Store, id: string): History & { gestures: LoggedGesture[] } {
  const history = openHistory(store, id);
  return { ...history, gestures: [...history.gestures] };
}

/** All but the title itself, which the mural and the search must follow. */
export function updateDetails(store: Store, id: string, { renamedAt, playedOn, datedAt, bounds }: Details): void {
  store
    .sql('UPDATE campaigns SET renamed_at = ?, played_on = ?, dated_at = ? WHERE id = ?')
    .run(renamedAt, playedOn, datedAt, id);
  updateBounds(store, id, bounds);
}

/** Takes the place of any campaign with its id. `mural` and `summary` are what the logs lead to. */
export function saveHistory(store: Store, { head, steps, gestures }: History, mural: Mural, summary: Summary): void {
  const { id, origin, binned, createdAt, updatedAt } = head;
  store.sql('DELETE FROM campaigns WHERE id = ?').run(id);
  insertCampaign(store, head, createdAt);
  updateCampaign(store, head, summary, updatedAt);
  store.sql('UPDATE campaigns SET origin = ?, binned = ? WHERE id = ?').run(origin, Number(binned), id);
  updateDetails(store, id, head);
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
