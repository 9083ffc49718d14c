// Marks that are chosen and moved as one. All that share a tie are a group too, named by the tie's key.
import { groupBy } from '../group-by.ts';
import { newId } from '../id.ts';
import type { Change } from './changes.ts';
import { MAX_NESTING } from './marks/kind.ts';
import { isProposed, type Mark } from './marks.ts';

/** The groups that the artist has entered, outermost first. */
export type Path = readonly string[];

function pathOf({ groups = [], tie }: Mark): string[] {
  return !tie || groups.includes(tie.key) ? groups : [...groups, tie.key];
}

export function isWithin(mark: Mark, path: Path): boolean {
  return path.every((id, depth) => pathOf(mark)[depth] === id);
}

/** The group that a mark is chosen with, from inside `path`. */
export function groupOf(mark: Mark, path: Path = []): string | undefined {
  return pathOf(mark)[path.length];
}

/** Marks sorted into what counts as one thing from inside `path`. */
export function unitsOf(marks: Iterable<Mark>, path: Path = []): Mark[][] {
  return [...groupBy([...marks], (mark) => groupOf(mark, path) ?? mark).values()];
}

export function canGroup(marks: Mark[], path: Path): boolean {
  return unitsOf(marks, path).length > 1 && marks.every((mark) => pathOf(mark).length < MAX_NESTING);
}

export function grouping(marks: Mark[], path: Path): Change[] {
  const id = newId();
  return marks.map((mark) => ({
    op: 'set',
    id: mark.id,
    patch: { groups: pathOf(mark).toSpliced(path.length, 0, id) },
  }));
}

/** Takes marks out of one group, and leaves them in those round it and within it. */
export function leaving(marks: Mark[], group: string): Change[] {
  return marks.flatMap((mark): Change[] => {
    const isTie = mark.tie?.key === group;
    if (isTie && isProposed(mark)) return [];
    const groups = pathOf(mark).filter((id) => id !== group);
    return [{ op: 'set', id: mark.id, patch: isTie ? { groups, tie: null } : { groups } }];
  });
}

/** Gives the groups of each mark's copy. It stays inside `path`, and each group within that is a new one. */
export function groupsOfCopies(marks: Mark[], path: Path): (mark: Mark) => string[] {
  const inner = (mark: Mark): string[] => pathOf(mark).slice(path.length);
  const shared = [...groupBy(marks.flatMap(inner), (id) => id)].filter(([, uses]) => uses.length > 1);
  const renamed = new Map(shared.map(([id]) => [id, newId()]));
  return (mark) => [...path, ...inner(mark).flatMap((id) => renamed.get(id) ?? [])].slice(0, MAX_NESTING);
}
