import { dequal } from 'dequal';
import type { Change } from './changes.ts';
import { adding, removing } from './editing.ts';
import type { Mural } from './mural.ts';

function unlike<T extends { id: string }>(these: Map<string, T>, those: Map<string, T>): T[] {
  return [...these.values()].filter((item) => !dequal(item, those.get(item.id)));
}

/** The changes that turn one mural into another, touching only what differs. */
export function difference(from: Mural, to: Mural): Change[] {
  return [
    ...[...to.art.values()].filter(({ id }) => !from.art.has(id)).map((art): Change => ({ op: 'art', art })),
    ...removing(unlike(from.marks, to.marks)),
    ...(dequal(from.layers, to.layers) ? [] : [{ op: 'layers', layers: to.layers } as const]),
    ...(dequal(from.sheet, to.sheet) ? [] : [{ op: 'sheet', sheet: to.sheet } as const]),
    ...adding(unlike(to.marks, from.marks)),
    ...[...from.sites.keys()].filter((id) => !to.sites.has(id)).map((id): Change => ({ op: 'unsite', id })),
    ...unlike(to.sites, from.sites).map((site): Change => ({ op: 'site', site })),
  ];
}
