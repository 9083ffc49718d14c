import type { ReactElement } from 'react';
import type { SymbolEntry } from '../../shared/protocol/library.ts';
import { ArtIcon } from './symbol-icon.tsx';

export const NO_OWN_STAMPS =
  'You have no stamps of your own yet. Select marks on the mural, then choose Save as stamp.';

interface SymbolGridProps {
  label: string;
  entries: SymbolEntry[];
  /** Shown in place of no entries. */
  empty: string;
  value: string | null | undefined;
  onPick(entry: SymbolEntry): void;
}

/** Previews lie on the ground's colour, since a stamp of one's own keeps its pigments. */
export function SymbolGrid({ label, entries, empty, value, onPick }: SymbolGridProps): ReactElement {
  return (
    <fieldset className="symbol-grid" aria-label={label}>
      {entries.length === 0 && <p role="status">{empty}</p>}
      {entries.map((entry) => (
        <button
          key={entry.id}
          type="button"
          title={entry.name}
          aria-pressed={entry.id === value}
          onClick={() => onPick(entry)}
        >
          <ArtIcon art={entry.art} size={42} />
          <span>{entry.name}</span>
        </button>
      ))}
    </fieldset>
  );
}
