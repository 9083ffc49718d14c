import { ChevronLeft, ChevronRight } from 'lucide-react';
import { memo, type ReactElement, useEffect, useRef } from 'react';
import { type GalleryPage, type GalleryQuery, PAGE_SIZE } from '../../../shared/protocol/archive.ts';
import { counted } from '../../../shared/words.ts';
import { browse, UNFILTERED, useGallery, watchGallery } from '../../features/archive/gallery-state.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Card } from './card.tsx';
import { GalleryBar } from './gallery-bar.tsx';
import { Welcome } from './welcome.tsx';

const FEW = 3;

/** Each letter typed brings the cards anew, and most of them have not changed. */
const SteadyCard = memo(Card, (before, after) => JSON.stringify(before) === JSON.stringify(after));

function Pager({ page: { page, found } }: { page: GalleryPage }): ReactElement | null {
  const pages = Math.ceil(found / PAGE_SIZE);
  if (pages < 2) return null;
  return (
    <nav className="gallery-pager" aria-label="Pages">
      <IconButton
        icon={ChevronLeft}
        label="Previous page"
        disabled={page === 0}
        onClick={() => browse({ page: page - 1 })}
      />
      Page {page + 1} of {pages}
      <IconButton
        icon={ChevronRight}
        label="Next page"
        disabled={page === pages - 1}
        onClick={() => browse({ page: page + 1 })}
      />
    </nav>
  );
}

function Nothing({ page, query }: { page: GalleryPage; query: GalleryQuery }): ReactElement {
  const isBin = query.binned;
  if (!isBin && page.foundInBin > 0 && (page.kept > 0 || query.search)) {
    return (
      <div className="gallery-nothing stack">
        <p>Nothing in the archive fits that, but the bin has {counted(page.foundInBin, 'campaign')} to match.</p>
        <Button onClick={() => browse({ binned: true })}>Look in the bin</Button>
      </div>
    );
  }
  if (!isBin && page.kept === 0) return <Welcome />;
  const isEmpty = isBin && page.binned === 0;
  return (
    <div className="gallery-nothing stack">
      <p>{isEmpty ? 'The bin is empty.' : 'No campaign fits that.'}</p>
      {!isEmpty && <Button onClick={() => browse(UNFILTERED)}>Show them all</Button>}
    </div>
  );
}

export function Gallery(): ReactElement | null {
  const shown = useGallery((state) => state.shown);
  const isBusy = useGallery((state) => state.query !== state.shown?.query);
  const gallery = useRef<HTMLDivElement>(null);
  const query = shown?.query;
  useEffect(watchGallery, []);
  useEffect(() => void (query && gallery.current?.scrollTo(0, 0)), [query]);
  if (!shown) return null;

  const { cards, kept, binned } = shown;
  const isBin = shown.query.binned;
  return (
    <main className="gallery">
      {(isBin || kept + binned > 0) && <GalleryBar page={shown} />}
      <div ref={gallery} className="gallery-shelf" aria-busy={isBusy}>
        {cards.length > 0 ? (
          <ul className={`gallery-cards ${!isBin && kept <= FEW ? 'few' : ''}`} aria-label="Campaigns">
            {cards.map((card) => (
              <SteadyCard key={card.id} card={card} isBinned={isBin} />
            ))}
          </ul>
        ) : (
          <Nothing page={shown} query={shown.query} />
        )}
        <Pager page={shown} />
      </div>
    </main>
  );
}
