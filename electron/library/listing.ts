import type { Art } from '../../shared/mural/art.ts';
import type { SymbolEntry } from '../../shared/protocol/library.ts';

/** A symbol whose art is made only when it is asked for. */
export interface Listing extends Omit<SymbolEntry, 'art'> {
  draw(): Art | undefined;
}
