import { isDeepStrictEqual } from 'node:util';
import type { Change } from '../../../shared/mural/changes.ts';
import type { Mural } from '../../../shared/mural/mural.ts';

function unlike<T extends { id: string }>(these: Map<string, T>, those: Map<string, T>): T[] {
  return [...these.values()].filter((item) => !isDeepStrictEqual(item, those.get(item.id)));
}

/** The changes that turn one mural into another. They grow with the murals, however long the logs between them. */
export function difference(from: Mural, to: Mural): Change[] {
  const frame: Change[] = [];
  if (!isDeepStrictEqual(from.layers, to.layers)) frame.push({ op: 'layers', layers: to.layers });
  if (!isDeepStrictEqual(from.sheet, to.sheet)) frame.push({ op: 'sheet', sheet: to.sheet });
  return [
    ...unlike(to.art, from.art).map((art): Change => ({ op: 'art', art })),
    ...unlike(from.marks, to.marks).map(({ id }): Change => ({ op: 'remove', id })),
    ...frame,
    ...[...from.sites.keys()].filter((id) => !to.sites.has(id)).map((id): Change => ({ op: 'unsite', id })),
    ...unlike(to.sites, from.sites).map((site): Change => ({ op: 'site', site })),
    ...unlike(to.marks, from.marks).map((mark): Change => ({ op: 'add', mark })),
  ];
}
