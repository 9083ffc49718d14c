import type { ReactElement, ReactNode } from 'react';
import { CULTURE_NAMES, type Culture } from '../../../shared/games/chronicles/terms.ts';
import { counted } from '../../../shared/words.ts';
import { useSymbol } from '../../stamps/symbols.ts';

export function CultureName({ culture }: { culture: Culture }): ReactElement {
  return <b className={`of-${culture}`}>{CULTURE_NAMES[culture]}</b>;
}

/** What the user's library calls a symbol. */
export function SymbolName({ id }: { id: string }): ReactNode {
  return useSymbol(id)?.name;
}

export function votes(count: number): string {
  return counted(count, 'Vote');
}
