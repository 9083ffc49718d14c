import { z } from 'zod';
import { lazy } from '../../shared/lazy.ts';
import { type Art, artSchema } from '../../shared/mural/art.ts';
import { type Change, marksTouchedBy } from '../../shared/mural/changes.ts';
import { lacksArt, markSchema } from '../../shared/mural/marks.ts';
import { layersSchema, type Mural, type Snapshot, sheetSchema, siteSchema } from '../../shared/mural/mural.ts';
import type { Result } from '../../shared/result.ts';
import { finish, type Work } from '../../shared/work.ts';
import { expectValid, readCampaign, wholeJson } from './rows.ts';
import type { Store } from './store.ts';

export interface GestureRow {
  /** Null for what the rules drew. */
  commandId: string | null;
  author: string;
  /** The rules step at which it was made. */
  step: number;
  changes: Change[];
}

const frameSchema = z.object({
  sheet: wholeJson(sheetSchema),
  layers: wholeJson(layersSchema),
  sites: wholeJson(z.array(siteSchema)),
});
const artRowSchema = wholeJson(artSchema);
// Compiled, because opening a mural runs it on every mark.
const markRowSchema = lazy(() => wholeJson(z.compile(markSchema)));

const ROWS_AT_A_TIME = { art: 20, marks: 500 };

function* eachBody(store: Store, table: 'art' | 'marks', campaign: string, read: (body: string) => void): Work<void> {
  const count = ROWS_AT_A_TIME[table];
  for (let after: string | undefined = ''; after !== undefined; ) {
    const page = store.sql(`SELECT id, body FROM ${table} WHERE campaign = ? AND id > ? ORDER BY id LIMIT ${count}`);
    // The table is strict, so both are text.
    const rows = page.all(campaign, after) as { id: string; body: string }[];
    for (const { body } of rows) read(body);
    after = rows[count - 1]?.id;
    if (after !== undefined) yield;
  }
}

/** A mural with no art and no marks. */
export function selectFrame(store: Store, campaign: string): Snapshot {
  const frame = store.sql('SELECT sheet, layers, sites FROM murals WHERE campaign = ?').get(campaign);
  return { ...expectValid(frameSchema, frame, 'The mural'), art: [], marks: [] };
}

export function* selectingMural(store: Store, campaign: string): Work<Snapshot> {
  const mural = selectFrame(store, campaign);
  const { art, marks } = mural;
  yield* eachBody(store, 'marks', campaign, (body) => marks.push(expectValid(markRowSchema(), body, 'A mark')));
  // Art is never taken away, so reading it last finds that of a mark which was added meanwhile.
  yield* eachBody(store, 'art', campaign, (body) => art.push(expectValid(artRowSchema, body, 'The art of a stamp')));
  const held = new Set(art.map(({ id }) => id));
  if (marks.some((mark) => lacksArt(mark, held))) throw new Error('The art of a stamp is missing');
  return mural;
}

export function selectMural(store: Store, campaign: string): Snapshot {
  return finish(selectingMural(store, campaign));
}

export function countMarks(store: Store, campaign: string): number {
  return z.int().parse(store.sql('SELECT count(*) FROM marks WHERE campaign = ?').pluck().get(campaign));
}

const DEPTHS_AT_A_TIME = 2_000;
const depthsSchema = z.object({ last: z.string().nullable(), top: z.number().nullable() });

/** The highest `z`, many times sooner than the marks can be parsed. */
export function* selectingTopZ(store: Store, campaign: string): Work<number> {
  let topZ = 0;
  for (let after: string | null = ''; after !== null; ) {
    const page = store.sql(
      `SELECT max(id) AS last, max(z) AS top FROM
       (SELECT id, body ->> 'z' AS z FROM marks WHERE campaign = ? AND id > ? ORDER BY id LIMIT ${DEPTHS_AT_A_TIME})`,
    );
    const { last, top }: z.infer<typeof depthsSchema> = expectValid(depthsSchema, page.get(campaign, after), 'A mark');
    topZ = Math.max(topZ, top ?? 0);
    after = last;
    yield;
  }
  return topZ;
}

/** A campaign's mural as it stands, without replaying its game. */
export function readMural(store: Store, campaign: string): Result<Snapshot> {
  return readCampaign(store, campaign, () => selectMural(store, campaign));
}

export function saveFrame(store: Store, campaign: string, { sheet, layers, sites }: Mural): void {
  store
    .sql('INSERT OR REPLACE INTO murals (campaign, sheet, layers, sites) VALUES (?, ?, ?, ?)')
    .run(campaign, JSON.stringify(sheet), JSON.stringify(layers), JSON.stringify([...sites.values()]));
}

function saveMark(store: Store, campaign: string, mural: Mural, id: string): void {
  const mark = mural.marks.get(id);
  if (mark) {
    store
      .sql('INSERT INTO marks (campaign, id, body) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body')
      .run(campaign, id, JSON.stringify(mark));
  } else {
    store.sql('DELETE FROM marks WHERE campaign = ? AND id = ?').run(campaign, id);
  }
}

export function hasGesture(store: Store, campaign: string, commandId: string): boolean {
  const row = store.sql('SELECT 1 FROM gestures WHERE campaign = ? AND command_id = ?').get(campaign, commandId);
  return row !== undefined;
}

function saveArt(store: Store, campaign: string, art: Art): void {
  store
    .sql('INSERT INTO art (campaign, id, body) VALUES (?, ?, ?) ON CONFLICT DO NOTHING')
    .run(campaign, art.id, JSON.stringify(art));
}

export function insertMural(store: Store, campaign: string, mural: Mural): void {
  saveFrame(store, campaign, mural);
  for (const art of mural.art.values()) saveArt(store, campaign, art);
  for (const id of mural.marks.keys()) saveMark(store, campaign, mural, id);
}

export function insertGesture(store: Store, campaign: string, gesture: GestureRow, now: string): void {
  store
    .sql(
      `INSERT INTO gestures (campaign, sequence, command_id, author, made_at, step, changes)
       VALUES (:campaign, 1 + ifnull((SELECT max(sequence) FROM gestures WHERE campaign = :campaign), 0),
               :commandId, :author, :now, :step, :changes)`,
    )
    .run({ ...gesture, campaign, now, changes: JSON.stringify(gesture.changes) });
}

/** Logs a gesture and rewrites only the rows that it touched. `mural` has the gesture applied already. */
export function appendGesture(store: Store, campaign: string, mural: Mural, gesture: GestureRow, now: string): void {
  insertGesture(store, campaign, gesture, now);
  const marks = new Set<string>();
  let isFrameChanged = false;
  for (const change of gesture.changes) {
    const touched = marksTouchedBy(mural, change);
    for (const id of touched) marks.add(id);
    if (change.op === 'art') saveArt(store, campaign, change.art);
    else if (touched.length === 0) isFrameChanged = true;
  }
  for (const id of marks) saveMark(store, campaign, mural, id);
  if (isFrameChanged) saveFrame(store, campaign, mural);
}
