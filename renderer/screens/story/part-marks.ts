import { boundsOf } from '../../../shared/mural/contours.ts';
import { boxAround, centreOf, encloses, grow } from '../../../shared/mural/geometry.ts';
import { isFreehand } from '../../../shared/mural/marks.ts';
import type { Mural } from '../../../shared/mural/mural.ts';
import { marksOfSite } from '../../../shared/mural/sites.ts';
import type { Part } from '../../../shared/protocol/history.ts';
import type { Place } from '../../../shared/protocol/story.ts';
import type { History } from './replay/timeline.ts';

/** A drawing may break this far out of its area. */
const SPILL = 80;

/** The part of the story in which each mark was first made, by its id. */
export function originsOf({ log, bookmarks }: History): Map<string, Part> {
  const origins = new Map<string, Part>();
  const depths = new Map<string, number>();
  for (const { step, changes } of log) {
    // What the eraser leaves of a stroke has a new id but the old depth, and is as old as the stroke.
    const cut = new Map(
      changes.flatMap((change) => (change.op === 'remove' ? [[depths.get(change.id), change.id]] : [])),
    );
    for (const change of changes) {
      if (change.op === 'set' && change.patch.z !== undefined) depths.set(change.id, change.patch.z);
      if (change.op !== 'add') continue;
      const { id, z } = change.mark;
      depths.set(id, z);
      const part = origins.get(id) ?? origins.get(cut.get(z) ?? '') ?? bookmarks[step]?.part;
      if (part) origins.set(id, part);
    }
  }
  return origins;
}

/** The ids of a part's marks: those of its site and what was drawn while it was played, or else those of its area. */
export function marksOfPart(mural: Mural, origins: Map<string, Part>, part: Part, place?: Place): Set<string> {
  const area = place?.area;
  if (area) {
    const within = [...mural.marks.values()].filter((mark) => {
      const bounds = boundsOf(mark, mural);
      return encloses(grow(area, SPILL), bounds) && encloses(area, boxAround([centreOf(bounds)]));
    });
    return new Set(within.map(({ id }) => id));
  }
  const site = mural.sites.get(place?.site ?? '');
  const madeThen = [...mural.marks.values()].filter((mark) => {
    // A corpse that a late correction adds belongs to its own chapter.
    const isElsewhere = part !== 'prologue' && !isFreehand(mark) && mark.tie?.site !== undefined;
    return origins.get(mark.id) === part && !isElsewhere;
  });
  return new Set([...madeThen, ...(site ? marksOfSite(mural, site) : [])].map(({ id }) => id));
}
