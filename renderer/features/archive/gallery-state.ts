import { create } from 'zustand';
import type { GalleryPage, GalleryQuery } from '../../../shared/protocol/archive.ts';
import { ask, onNotice } from '../../connection/connection.ts';

export const UNFILTERED = { search: '', finished: null, victor: null, game: null } as const;

interface GalleryState {
  /** It outlasts Home, so that coming back from a campaign finds the same search and page. */
  query: GalleryQuery;
  /** The latest answer, and the query that it answers. */
  shown: (GalleryPage & { query: GalleryQuery }) | null;
}

export const useGallery = create<GalleryState>(() => ({
  query: { ...UNFILTERED, sort: 'changed', binned: false, page: 0 },
  shown: null,
}));

/** The host answers in the order asked, so the last answer is always that of the latest query. */
export async function refreshGallery(): Promise<void> {
  const { query } = useGallery.getState();
  const page = await ask('archive.page', query);
  if (page) useGallery.setState({ shown: { ...page, query } });
}

/** Any change but one of page goes back to the first. */
export function browse(change: Partial<GalleryQuery>): void {
  useGallery.setState(({ query }) => ({ query: { ...query, page: 0, ...change } }));
  refreshGallery();
}

/** No earlier search, order or page may hide a campaign that has just come. */
export function showLatest(): void {
  browse({ ...UNFILTERED, binned: false, sort: 'changed' });
}

/** Keeps the gallery up to date until the function that it gives is called. */
export function watchGallery(): () => void {
  refreshGallery();
  const stop = onNotice(({ type }) => type === 'archive' && refreshGallery());
  return () => {
    stop();
    useGallery.setState({ shown: null });
  };
}
