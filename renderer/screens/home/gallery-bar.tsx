import { ArrowLeft, Search, Trash2, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { nameOfGame } from '../../../shared/games/registry.ts';
import {
  type GalleryPage,
  type GalleryQuery,
  MAX_SEARCH_LENGTH,
  SORTS,
  type Sort,
} from '../../../shared/protocol/archive.ts';
import { ask } from '../../connection/connection.ts';
import { browse, UNFILTERED, useGallery } from '../../features/archive/gallery-state.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

const SORT_NAMES: Record<Sort, string> = {
  changed: 'Last changed',
  newest: 'Newest first',
  oldest: 'Oldest first',
  title: 'By title',
  dead: 'Most dead',
};

interface Option {
  name: string;
  query: Partial<GalleryQuery>;
  isChosen: boolean;
}

function Select({ label, options }: { label: string; options: Option[] }): ReactElement {
  return (
    <select
      className="gallery-select"
      aria-label={label}
      value={options.find(({ isChosen }) => isChosen)?.name}
      onChange={({ target }) => browse(options[target.selectedIndex]?.query ?? {})}
    >
      {options.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function filtersOf(query: GalleryQuery, victors: string[]): Option[] {
  const filter = (name: string, finished: boolean | null, victor: string | null = null): Option => ({
    name,
    query: { finished, victor },
    isChosen: finished === query.finished && victor === query.victor,
  });
  // The chosen victor stays on offer after its last war has gone.
  const sides = [...new Set([...victors, ...(query.victor ? [query.victor] : [])])];
  return [
    filter('All', null),
    filter('Unfinished', false),
    filter('Finished', true),
    ...sides.map((side) => filter(`Won by the ${side}`, null, side)),
  ];
}

function gamesOf(query: GalleryQuery, games: string[]): Option[] {
  return [...new Set([null, ...games, query.game])].map((game) => ({
    name: game === null ? 'Every game' : nameOfGame(game),
    query: { game },
    isChosen: game === query.game,
  }));
}

function EmptyBin({ count }: { count: number }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  function empty(): void {
    setAsking(false);
    ask('archive.emptyBin', {});
  }
  return (
    <>
      <Button look="danger" disabled={count === 0} onClick={() => setAsking(true)}>
        Empty the bin
      </Button>
      <Dialog title="Empty the bin?" open={isAsking} onOpenChange={setAsking}>
        <p>
          {count === 1 ? 'The campaign' : `All ${count} campaigns`} in the bin will be deleted, with every mural and
          chronicle. This cannot be undone.
        </p>
        <div className="row">
          <Button onClick={() => setAsking(false)}>Keep {count === 1 ? 'it' : 'them'}</Button>
          <Button look="danger" onClick={empty}>
            Delete for good
          </Button>
        </div>
      </Dialog>
    </>
  );
}

export function GalleryBar({ page }: { page: GalleryPage }): ReactElement {
  const query = useGallery((state) => state.query);
  const { search, binned } = query;
  const sorts = SORTS.map((sort) => ({ name: SORT_NAMES[sort], query: { sort }, isChosen: sort === query.sort }));
  const count = binned ? page.binned : page.kept;
  return (
    <div className="gallery-bar">
      {binned && (
        <IconButton
          icon={ArrowLeft}
          label="Back to the archive"
          onClick={() => browse({ ...UNFILTERED, binned: false })}
        />
      )}
      <h2>{binned ? 'The bin' : 'The archive'}</h2>
      <p className="muted" role="status">
        {page.found < count && `${page.found.toLocaleString()} of `}
        {count.toLocaleString()} {count === 1 ? 'campaign' : 'campaigns'}
      </p>
      <div className="gallery-search">
        <Search size={20} strokeWidth={1.75} aria-hidden />
        <input
          type="search"
          className="input"
          dir="auto"
          aria-label="Search"
          placeholder="Search names, places, narration"
          maxLength={MAX_SEARCH_LENGTH}
          value={search}
          onChange={({ target }) => browse({ search: target.value })}
        />
        {search && <IconButton icon={X} label="Clear" onClick={() => browse({ search: '' })} />}
      </div>
      {(page.games.length > 1 || query.game) && <Select label="Game" options={gamesOf(query, page.games)} />}
      <Select label="Show" options={filtersOf(query, page.victors)} />
      <Select label="Sort" options={sorts} />
      {binned ? (
        <EmptyBin count={page.binned} />
      ) : (
        <Button look="quiet" onClick={() => browse({ ...UNFILTERED, binned: true })}>
          <Trash2 size={20} strokeWidth={1.75} aria-hidden />
          Bin{page.binned > 0 && ` (${page.binned})`}
        </Button>
      )}
    </div>
  );
}
