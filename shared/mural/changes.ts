import { z } from 'zod';
import { idSchema } from '../id.ts';
import { lazy } from '../lazy.ts';
import { ok, type Result, refuse } from '../result.ts';
import { artSchema } from './art.ts';
import { compose, invert, type Matrix } from './geometry.ts';
import { applyLayerChange, formerOf, isLayerChange, layerChangeSchemas, NO_LAYER } from './layer-changes.ts';
import { matrixSchema, type Patch, patchSchema } from './marks/kind.ts';
import { lacksArt, type Mark, markSchema } from './marks.ts';
import { type Mural, sheetSchema, siteSchema } from './mural.ts';

export const changeSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal('add'), mark: markSchema }),
  z.object({ op: z.literal('set'), id: idSchema, patch: patchSchema }),
  z.object({ op: z.literal('remove'), id: idSchema }),
  // Moves, turns or scales many marks alike. `moveRest` names those that stay, which is how the log holds most of a mural.
  z.object({ op: z.literal('move'), ids: z.array(idSchema).min(1), by: matrixSchema }),
  z.object({ op: z.literal('moveRest'), except: z.array(idSchema), by: matrixSchema }),
  z.object({ op: z.literal('art'), art: artSchema }),
  ...layerChangeSchemas,
  z.object({ op: z.literal('sheet'), sheet: sheetSchema }),
  z.object({ op: z.literal('site'), site: siteSchema }),
  z.object({ op: z.literal('unsite'), id: idSchema }),
]);
export type Change = z.infer<typeof changeSchema>;

const MISSING = 'That mark is no longer on the mural.';

function hasLayer(mural: Mural, id: string): boolean {
  return mural.layers.some((layer) => layer.id === id);
}

function put(mural: Mural, mark: Mark, inverse: Change): Result<Change | null> {
  if (!hasLayer(mural, mark.layer)) return refuse(NO_LAYER);
  if (lacksArt(mark, mural.art)) return refuse('The mural does not hold the art for that mark.');
  mural.marks.set(mark.id, mark);
  mural.topZ = Math.max(mural.topZ, mark.z);
  return ok(inverse);
}

/** The ids of the marks that a change touches. Ask just before or after it is applied. */
export function marksTouchedBy(mural: Mural, change: Change): string[] {
  if (change.op === 'add') return [change.mark.id];
  if (change.op === 'set' || change.op === 'remove') return [change.id];
  if (change.op === 'move') return change.ids;
  return change.op === 'moveRest' ? allBut(mural, change.except) : [];
}

export function allBut({ marks }: Mural, ids: string[]): string[] {
  const named = new Set(ids);
  return [...marks.keys()].filter((id) => !named.has(id));
}

// Compiled, because a move runs it on every mark.
const placeSchema = lazy(() => z.compile(matrixSchema));

function move(mural: Mural, ids: string[], by: Matrix, inverse: Change): Result<Change> {
  const moved: Mark[] = [];
  for (const id of ids) {
    const mark = mural.marks.get(id);
    if (!mark) return refuse(MISSING);
    // As it would be read back from the store, where there is no negative zero.
    const at = placeSchema().safeParse(compose(by, mark.at).map((value) => value + 0));
    if (!at.success) return refuse('That would take a mark too far, or make it too large or too small.');
    moved.push({ ...mark, at: at.data });
  }
  for (const mark of moved) mural.marks.set(mark.id, mark);
  return ok(inverse);
}

/** Gives the change that takes this one back. Art stays once added, so it has none. */
export function applyChange(mural: Mural, change: Change): Result<Change | null> {
  if (isLayerChange(change)) return applyLayerChange(mural, change);
  switch (change.op) {
    case 'add':
      if (mural.marks.has(change.mark.id)) return refuse('That mark is on the mural already.');
      return put(mural, change.mark, { op: 'remove', id: change.mark.id });
    case 'set': {
      const mark = mural.marks.get(change.id);
      if (!mark) return refuse(MISSING);
      const former = formerOf<Patch>({ groups: [], ...mark }, change.patch);
      const { groups, ...patched } = { ...mark, ...change.patch };
      return put(mural, groups?.length ? { ...patched, groups } : patched, { op: 'set', id: mark.id, patch: former });
    }
    case 'remove': {
      const mark = mural.marks.get(change.id);
      if (!mark) return refuse(MISSING);
      mural.marks.delete(mark.id);
      return ok({ op: 'add', mark });
    }
    case 'move':
    case 'moveRest':
      return move(mural, marksTouchedBy(mural, change), change.by, { ...change, by: invert(change.by) });
    case 'art':
      if (!mural.art.has(change.art.id)) mural.art.set(change.art.id, change.art);
      return ok(null);
    case 'sheet': {
      const former = mural.sheet;
      mural.sheet = change.sheet;
      return ok({ op: 'sheet', sheet: former });
    }
    case 'site': {
      const former = mural.sites.get(change.site.id);
      mural.sites.set(change.site.id, change.site);
      return ok(former ? { op: 'site', site: former } : { op: 'unsite', id: change.site.id });
    }
    case 'unsite': {
      const site = mural.sites.get(change.id);
      if (!site) return refuse('That location is no longer on the mural.');
      mural.sites.delete(site.id);
      return ok({ op: 'site', site });
    }
  }
}

/** A move's inverse is true only to within rounding. Asked before `changes`, this gives what makes it exact. */
export function placesBefore(mural: Mural, changes: readonly Change[]): Mark[] {
  const moves = changes.filter(({ op }) => op === 'move' || op === 'moveRest');
  return moves.flatMap((change) => marksTouchedBy(mural, change)).flatMap((id) => mural.marks.get(id) ?? []);
}

export function rollBack(mural: Mural, inverse: readonly Change[], places: Mark[]): void {
  for (const change of inverse) applyChange(mural, change);
  for (const mark of places) mural.marks.set(mark.id, mark);
}

/** Applies all of a gesture or none of it, and gives the gesture that takes it back. */
export function applyChanges(mural: Mural, changes: readonly Change[]): Result<Change[]> {
  const inverses: Change[] = [];
  const places = changes.length > 1 ? placesBefore(mural, changes) : [];
  for (const change of changes) {
    const applied = applyChange(mural, change);
    if (!applied.ok) {
      rollBack(mural, inverses.reverse(), places);
      return applied;
    }
    if (applied.value) inverses.push(applied.value);
  }
  return ok(inverses.reverse());
}
