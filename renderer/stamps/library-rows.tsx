import { RotateCcw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { SymbolEntry } from '../../shared/protocol/library.ts';
import { listed } from '../../shared/words.ts';
import { ask } from '../connection/connection.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Popover } from '../ui/popover.tsx';
import { NameField } from './name-field.tsx';
import { NO_OWN_STAMPS, SymbolGrid } from './symbol-grid.tsx';
import { ArtIcon } from './symbol-icon.tsx';

const PREVIEW_SIZE = 40;

interface RowProps {
  entry: SymbolEntry;
  symbols: SymbolEntry[];
}

export function ChartRow({ entry, symbols }: RowProps): ReactElement {
  const [choosing, setChoosing] = useState(false);
  const chartName = entry.chartName ?? entry.name;
  const rank = /:(\d+|[JQKA])$/.exec(entry.id)?.[1];

  function standIn(own: string | null): void {
    setChoosing(false);
    void ask('library.standIn', { symbol: entry.id, own });
  }

  function restore(): void {
    if (entry.standIn) standIn(null);
    if (entry.chartName) void ask('library.rename', { symbol: entry.id, name: null });
  }

  return (
    <li className="library-row">
      {rank && <span className="library-rank">{rank}</span>}
      <Popover
        label={`Stand-in for ${entry.name}`}
        open={choosing}
        onOpenChange={setChoosing}
        trigger={
          <button type="button" className="library-preview" aria-label={`Choose a stand-in for ${entry.name}`}>
            <ArtIcon art={entry.art} size={PREVIEW_SIZE} />
          </button>
        }
      >
        <p className="eyebrow">Stand-in for {entry.name}</p>
        <SymbolGrid
          label="Your stamps"
          entries={symbols.filter(({ group }) => group === 'own')}
          empty={NO_OWN_STAMPS}
          value={entry.standIn}
          onPick={({ id }) => standIn(id)}
        />
        {entry.standIn && <Button onClick={() => standIn(null)}>Use the library’s picture</Button>}
      </Popover>
      <NameField entry={entry} label={`Name for ${chartName}`} />
      {(entry.standIn || entry.chartName) && (
        <IconButton icon={RotateCcw} label={`Restore ${chartName}`} onClick={restore} />
      )}
    </li>
  );
}

export function OwnRow({ entry, symbols }: RowProps): ReactElement {
  const standsFor = symbols.filter(({ standIn }) => standIn === entry.id).map(({ name }) => name);
  return (
    <li className="library-row">
      <span className="library-preview">
        <ArtIcon art={entry.art} size={PREVIEW_SIZE} />
      </span>
      <NameField entry={entry} label={`Name for ${entry.name}`} />
      <Popover label={`Delete ${entry.name}?`} trigger={<IconButton icon={Trash2} label={`Delete ${entry.name}`} />}>
        <p className="library-question">
          Delete “{entry.name}” for good? Murals that use it keep it.
          {standsFor.length > 0 && ` It will no longer stand in for ${listed(standsFor)}.`}
        </p>
        <Button look="danger" onClick={() => ask('library.delete', { symbol: entry.id })}>
          Delete stamp
        </Button>
      </Popover>
    </li>
  );
}
