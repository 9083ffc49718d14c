import { ArchiveRestore, BookOpen, Crown, Feather, Skull } from 'lucide-react';
import type { ReactElement } from 'react';
import { infoOf, nameOfGame } from '../../../shared/games/registry.ts';
import type { GalleryCard } from '../../../shared/protocol/archive.ts';
import { addressOf } from '../../../shared/route.ts';
import { ask } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { CardMenu } from './card-menu.tsx';
import { Thumbnail } from './thumbnails/thumbnail.tsx';
import './card.css';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });
const ICON = { size: 18, strokeWidth: 1.75, 'aria-hidden': true } as const;

function GuestStatus({ card: { progress, finished, dead } }: { card: GalleryCard }): ReactElement {
  return (
    <p className="campaign-card-standing">
      <span className={finished ? 'won' : ''}>
        {finished && <Crown {...ICON} />}
        {progress}
      </span>
      {dead.some(({ count }) => count > 0) && (
        <span className="muted">
          <Skull {...ICON} aria-hidden={false} role="img" aria-label="The dead:" />
          {dead.map(({ side, count }) => `${side} ${count}`).join(' · ')}
        </span>
      )}
    </p>
  );
}

function Matched({ snippet }: { snippet: NonNullable<GalleryCard['snippet']> }): ReactElement {
  let place = 0;
  return (
    <p className="campaign-card-snippet" dir="auto">
      {snippet.map(({ text, matched }) => (matched ? <mark key={place++}>{text}</mark> : text))}
    </p>
  );
}

/** The title's link covers the whole card, beneath its buttons. One in the bin can only be restored. */
export function Card({ card, isBinned }: { card: GalleryCard; isBinned: boolean }): ReactElement {
  const { id: campaign, title, players, finished, snippet } = card;
  const table = addressOf({ screen: 'table', campaign });
  const page = addressOf({ screen: 'campaign', campaign });
  const badge = card.isCopy ? 'Imported copy' : new Map(Object.entries(infoOf(card.game)?.samples ?? {})).get(campaign);
  return (
    <li className={`campaign-card ${isBinned ? 'binned' : ''}`}>
      <Thumbnail key={card.updatedAt} campaign={campaign} />
      {badge && <span className="campaign-card-badge">{badge}</span>}
      <div className="campaign-card-words">
        <h3 dir="auto">
          {isBinned ? (
            title
          ) : (
            <a href={finished ? page : table} draggable={false}>
              {title}
            </a>
          )}
        </h3>
        <p className="campaign-card-who muted">
          {players.length > 0 && `${nameOfGame(card.game)} · `}
          <time dateTime={card.playedOn}>{DAY.format(new Date(card.playedOn))}</time>
          {players.length > 0 && ` · ${players.map((name) => `\u2068${name}\u2069`).join(', ')}`}
        </p>
        <GuestStatus card={card} />
        {snippet && <Matched snippet={snippet} />}
      </div>
      <div className="campaign-card-actions">
        {isBinned ? (
          <Button look="quiet" onClick={() => ask('archive.bin', { campaign, binned: false })}>
            <ArchiveRestore {...ICON} />
            Restore
          </Button>
        ) : (
          <>
            <a className="button quiet" href={table} draggable={false}>
              <Feather {...ICON} />
              {finished ? 'Draw on it' : 'Resume'}
            </a>
            <a className="button quiet" href={page} draggable={false}>
              <BookOpen {...ICON} />
              Story
            </a>
            <CardMenu campaign={campaign} title={title} game={card.game} playedOn={card.playedOn} />
          </>
        )}
      </div>
    </li>
  );
}
