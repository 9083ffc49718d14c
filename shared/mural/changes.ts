import { z } from 'zod';
import { idSchema } from '../id.ts';
import { ok, type Result, refuse } from '../result.ts';
import { artSchema } from './art.ts';
import { type Patch, patchSchema } from './marks/kind.ts';
import { lacksArt, type Mark, markSchema } from './marks.ts';
import { layersSchema, type Mural, sheetSchema, siteSchema } from './mural.ts';

export const changeSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal('add'), mark: markSchema }),
  z.object({ op: z.literal('set'), id: idSchema, patch: patchSchema }),
  z.object({ op: z.literal('remove'), id: idSchema }),
  z.object({ op: z.literal('art'), art: artSchema }),
  z.object({ op: z.literal('layers'), layers: layersSchema }),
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
  if (!hasLayer(mural, mark.layer)) return refuse('That layer is no longer on the mural.');
  if (lacksArt(mark, mural.art)) return refuse('The mural does not hold the art for that mark.');
  mural.marks.set(mark.id, mark);
  mural.topZ = Math.max(mural.topZ, mark.z);
  return ok(inverse);
}

/** Gives the change that takes this one back. Art stays once added, so it has none. */
export function applyChange(mural: Mural, change: Change): Result<Change | null> {
  switch (change.op) {
    case 'add':
      if (mural.marks.has(change.mark.id)) return refuse('That mark is on the mural already.');
      return put(mural, change.mark, { op: 'remove', id: change.mark.id });
    case 'set': {
      const mark = mural.marks.get(change.id);
      if (!mark) return refuse(MISSING);
      const keys = Object.keys(change.patch) as (keyof Patch)[];
      const former: Patch = Object.fromEntries(keys.map((key) => [key, mark[key]]));
      return put(mural, { ...mark, ...change.patch }, { op: 'set', id: mark.id, patch: former });
    }
    case 'remove': {
      const mark = mural.marks.get(change.id);
      if (!mark) return refuse(MISSING);
      mural.marks.delete(mark.id);
      return ok({ op: 'add', mark });
    }
    case 'art':
      if (!mural.art.has(change.art.id)) mural.art.set(change.art.id, change.art);
      return ok(null);
    case 'layers': {
      const former = mural.layers;
      for (const layer of former.filter(({ id }) => !change.layers.some((kept) => kept.id === id))) {
        const inUse = [...mural.marks.values()].some((mark) => mark.layer === layer.id);
        if (inUse) return refuse(`The layer "${layer.name}" still holds marks.`);
      }
      mural.layers = change.layers;
      return ok({ op: 'layers', layers: former });
    }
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

/** Applies all of a gesture or none of it, and gives the gesture that takes it back. */
export function applyChanges(mural: Mural, changes: readonly Change[]): Result<Change[]> {
  const inverses: Change[] = [];
  for (const change of changes) {
    const applied = applyChange(mural, change);
    if (!applied.ok) {
      for (const inverse of inverses.reverse()) applyChange(mural, inverse);
      return applied;
    }
    if (applied.value) inverses.push(applied.value);
  }
  return ok(inverses.reverse());
}
