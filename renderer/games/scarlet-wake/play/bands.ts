import { rangeOf } from '../../../../shared/games/scarlet-wake/dice.ts';
import { titled } from '../../../../shared/games/scarlet-wake/nameless.ts';
import type { Foe } from '../../../../shared/games/scarlet-wake/view.ts';

/** Foes whom nothing tells apart: Peons of one Rank and wound, or anyone else alone. */
export interface Band {
  key: string;
  /** Any one of them. */
  foe: Foe;
  ids: number[];
}

export function weakestFirst(foes: Foe[]): Foe[] {
  return foes.toSorted((a, b) => rangeOf(a.pool).most - rangeOf(b.pool).most || b.karma - a.karma);
}

export function bandsOf(foes: Foe[]): Band[] {
  const bands = new Map<string, Band>();
  for (const foe of weakestFirst(foes)) {
    const key = foe.kind === 'peon' ? [foe.rank, foe.karma, foe.sitsOut, foe.pursues].join() : `${foe.id}`;
    const band = bands.get(key) ?? { key, foe, ids: [] };
    band.ids.push(foe.id);
    bands.set(key, band);
  }
  return [...bands.values()];
}

/** "R3 Peon (1 Karma, sits out)". */
export function foeLabel({ name, kind, karma, sitsOut, pursues }: Foe): string {
  const notes = [karma > 0 && `${karma} Karma`, sitsOut && 'sits out', pursues !== null && 'pursuer'].filter(Boolean);
  return kind === 'peon' && notes.length > 0 ? `${name} (${notes.join(', ')})` : titled(name);
}
