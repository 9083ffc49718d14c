import type { ReactElement } from 'react';
import { z } from 'zod';
import type { Stake } from '../../../../shared/games/chronicles/offers.ts';
import { counted } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import { votes } from '../parts.tsx';

/** As many as fit on one row of the panel. */
const ONE_TAP_COUNTS = 6;

interface CardCountsProps {
  /** Starts each button's name: "Reject with". */
  action: string;
  stake: Stake;
  onChoose(cards: number): void;
}

/** One tap says how many cards and lays them. Counts past the first row take a stepper. */
export function CardCounts({ action, stake: { held, most, price }, onChoose }: CardCountsProps): ReactElement {
  const inRow = most > ONE_TAP_COUNTS ? Math.max(held, ONE_TAP_COUNTS - 1) : most;
  const [many, setMany] = useDraft(action, null, z.int().gt(inRow).max(most).nullable());
  const costOf = (cards: number): number => Math.max(0, cards - held) * price;
  const nameOf = (cards: number): string =>
    `${action} ${counted(cards, 'card')}${costOf(cards) > 0 ? `, for ${votes(costOf(cards))}` : ''}`;
  return (
    <div className="war-counts">
      {Array.from({ length: inRow }, (_, place) => place + 1).map((cards) => (
        <Button key={cards} className={cards > held ? 'bought' : 'held'} onClick={() => onChoose(cards)}>
          <span className="visually-hidden">{nameOf(cards)}</span>
          <span aria-hidden>{cards}</span>
          {cards > held && <small aria-hidden>−{costOf(cards)}</small>}
        </Button>
      ))}
      {most > inRow && many === null && (
        <Button className="bought" aria-label={`${action} more cards`} onClick={() => setMany(inRow + 1)}>
          …
        </Button>
      )}
      {many !== null && (
        <div className="row">
          <Stepper label="Cards" value={many} min={inRow + 1} max={most} onChange={setMany} />
          <Button onClick={() => onChoose(many)}>
            Lay {many} for {votes(costOf(many))}
          </Button>
        </div>
      )}
    </div>
  );
}

export function priceNote({ held, most, price }: Stake): string {
  return most > held ? ` A dashed card is bought from the deck, at ${votes(price)} each.` : '';
}
