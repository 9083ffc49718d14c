import type { ComponentProps, ReactElement } from 'react';
import type { Rank } from '../../../shared/games/chronicles/cards.ts';
import { SymbolIcon } from '../../stamps/symbol-icon.tsx';
import { useSymbol } from '../../stamps/symbols.ts';
import { Button } from '../../ui/button.tsx';

interface CardTileProps extends ComponentProps<'button'> {
  symbol: string;
  /** The card that gives the symbol, if one does. */
  rank?: Rank;
}

/** One entry of a chart, to be tapped. */
export function CardTile({ symbol, rank, ...button }: CardTileProps): ReactElement {
  const name = useSymbol(symbol)?.name ?? '';
  return (
    <Button className="war-tile" aria-label={rank ? `${rank}: ${name}` : name} {...button}>
      {rank && <b>{rank} </b>}
      <SymbolIcon id={symbol} />
      <small>{name}</small>
    </Button>
  );
}
