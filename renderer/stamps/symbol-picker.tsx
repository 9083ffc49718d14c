import { type ReactElement, useEffect, useState } from 'react';
import type { SymbolGroup } from '../../shared/mural/symbol-groups.ts';
import { MAX_QUERY_LENGTH, type SymbolEntry } from '../../shared/protocol/library.ts';
import { ask } from '../connection/connection.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { NO_OWN_STAMPS, SymbolGrid } from './symbol-grid.tsx';
import { GROUP_NAMES, remember, useGroup, useSymbol } from './symbols.ts';

const TYPING_PAUSE_MS = 150;

interface Found {
  query: string;
  entries: SymbolEntry[];
}

/** The last answer stays in sight until the next one comes. */
function useSearch(query: string): Found | null {
  const [found, setFound] = useState<Found | null>(null);
  useEffect(() => {
    if (!query) return setFound(null);
    let wanted = true;
    const timer = setTimeout(async () => {
      const entries = await ask('library.search', { query });
      if (wanted && entries) setFound({ query, entries });
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query]);
  return found;
}

interface SymbolPickerProps {
  /** The groups on offer. A search always covers everything. */
  groups: readonly SymbolGroup[];
  /** The id of the chosen symbol. */
  value: string | null | undefined;
  onPick(entry: SymbolEntry): void;
}

export function SymbolPicker({ groups, value, onPick }: SymbolPickerProps): ReactElement {
  const [opened, setOpened] = useState<SymbolGroup | null>(null);
  const [query, setQuery] = useState('');
  const found = useSearch(query.trim());
  const groupOfValue = useSymbol(value ?? '')?.group;
  const group = [opened, groupOfValue].find((one) => one && groups.includes(one)) ?? groups[0] ?? 'own';
  const symbols = useGroup(group);
  const empty = found ? `No stamp is named “${found.query}”. Try one plain word, in English.` : NO_OWN_STAMPS;

  return (
    // The picker may sit in a form, which Enter in the search must not send.
    <search
      className="symbol-picker"
      onKeyDown={(event) => event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()}
    >
      <TextField
        label="Search stamps"
        hideLabel
        placeholder="Search 4,000 stamps"
        maxLength={MAX_QUERY_LENGTH}
        value={query}
        onChange={setQuery}
      />
      <fieldset className="symbol-groups" aria-label="Stamp groups">
        {groups.map((one) => (
          <Button
            key={one}
            look="quiet"
            aria-pressed={!found && one === group}
            onClick={() => {
              setOpened(one);
              setQuery('');
            }}
          >
            {GROUP_NAMES[one]}
          </Button>
        ))}
      </fieldset>
      <SymbolGrid
        key={found ? `found ${found.query}` : group}
        label={found ? 'Stamps found' : `${GROUP_NAMES[group]} stamps`}
        entries={found?.entries ?? symbols ?? []}
        empty={found || symbols ? empty : 'Loading…'}
        value={value}
        onPick={(entry) => {
          remember(entry);
          onPick(entry);
        }}
      />
    </search>
  );
}
