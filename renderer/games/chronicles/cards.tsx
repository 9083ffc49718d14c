import type { CSSProperties, ReactElement } from 'react';
import { type Card, nameOfCard } from '../../../shared/games/chronicles/cards.ts';
import { counted } from '../../../shared/words.ts';
import { SymbolIcon } from '../../stamps/symbol-icon.tsx';

interface PlayingCardProps {
  card: Card;
  large?: boolean;
  /** Its place among cards that turn over one after another. */
  place?: number;
}

/** It turns face up as it appears. */
export function PlayingCard({ card, large, place = 0 }: PlayingCardProps): ReactElement {
  const name = nameOfCard(card);
  return (
    <span
      key={name}
      role="img"
      aria-label={name}
      className={`playing-card turning ${large ? 'large' : ''}`}
      style={{ '--place': place } as CSSProperties}
    >
      <span className={`card-face ${card.suit}`}>
        {card.rank}
        <SymbolIcon id={`suit:${card.suit}`} />
      </span>
      <span className="card-back" />
    </span>
  );
}

export function CardBack(): ReactElement {
  return (
    <span className="playing-card">
      <span className="card-back" />
    </span>
  );
}

const MOST_FANNED = 4;

/** Face-down cards with their number. `noun` is what one of them is called. */
export function Fan({ count, noun }: { count: number; noun: string }): ReactElement {
  return (
    <span className="card-fan" role="img" aria-label={counted(count, noun)}>
      {[...Array(Math.min(count, MOST_FANNED)).keys()].map((place) => (
        <CardBack key={place} />
      ))}
      {count === 0 && <span className="playing-card gone" />}
      <b>{count}</b>
    </span>
  );
}
