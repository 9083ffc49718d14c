import { useEffect } from 'react';
import { create } from 'zustand';
import type { SymbolGroup } from '../../shared/mural/symbol-groups.ts';
import type { SymbolEntry } from '../../shared/protocol/library.ts';
import { ask, onConnected, onNotice } from '../connection/connection.ts';

export const GROUP_NAMES: Record<SymbolGroup, string> = {
  emblems: 'Emblems',
  war: 'War',
  purpose: 'Purpose',
  corpses: 'Corpses',
  pictures: 'Painted',
  places: 'Places',
  loot: 'Loot',
  figures: 'Figures',
  faces: 'Faces',
  arms: 'Arms',
  ink: 'Ink',
  own: 'Mine',
};

interface Symbols {
  /** What the host lists, in its order. Null until it first answers. */
  listed: SymbolEntry[] | null;
  /** Other icons and painted places, which never change. */
  icons: Record<string, SymbolEntry>;
  /** Every painted place. Null until they are wanted. */
  pictures: SymbolEntry[] | null;
}

const useStore = create<Symbols>(() => ({ listed: null, icons: {}, pictures: null }));
const UNLISTED = /^(icon|picture):/;
const askedIcons = new Set<string>();
let following = false;

async function refresh(): Promise<void> {
  const listed = await ask('library.symbols', {});
  if (listed) useStore.setState({ listed });
}

function follow(): void {
  if (following) return;
  following = true;
  onNotice((notice) => notice.type === 'library' && void refresh());
  onConnected(() => void refresh());
  void refresh();
}

/** Keeps an icon that a search found, so that `useSymbol` has it at once. */
export function remember(entry: SymbolEntry): void {
  if (UNLISTED.test(entry.id)) useStore.setState(({ icons }) => ({ icons: { ...icons, [entry.id]: entry } }));
}

async function fetchIcon(id: string): Promise<void> {
  if (!UNLISTED.test(id) || askedIcons.has(id)) return;
  askedIcons.add(id);
  const entry = await ask('library.symbol', { symbol: id });
  if (entry) remember(entry);
}

/** Every listed symbol, kept up to date. Null while they load. */
export function useSymbols(): SymbolEntry[] | null {
  useEffect(follow, []);
  return useStore(({ listed }) => listed);
}

async function fetchPictures(): Promise<void> {
  const pictures = await ask('library.symbols', { group: 'pictures' });
  if (pictures) useStore.setState({ pictures });
}

/** The symbols of one group. Null while they load. */
export function useGroup(group: SymbolGroup): SymbolEntry[] | null {
  const listed = useSymbols();
  const pictures = useStore((state) => state.pictures);
  const isWanted = group === 'pictures' && !pictures;
  useEffect(() => {
    if (listed && isWanted) void fetchPictures();
  }, [listed, isWanted]);
  return group === 'pictures' ? pictures : (listed?.filter((entry) => entry.group === group) ?? null);
}

/** Undefined while it loads, and for a stamp that was deleted. */
export function useSymbol(id: string): SymbolEntry | undefined {
  const listed = useSymbols();
  const icon = useStore(({ icons }) => icons[id]);
  const entry = listed?.find((one) => one.id === id) ?? icon;
  useEffect(() => {
    if (listed && !entry) void fetchIcon(id);
  }, [id, listed, entry]);
  return entry;
}
