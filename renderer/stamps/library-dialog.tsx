import { type ReactElement, useState } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { Choice } from '../ui/fields.tsx';
import { ChartRow, OwnRow } from './library-rows.tsx';
import { NO_OWN_STAMPS } from './symbol-grid.tsx';
import { SymbolIcon } from './symbol-icon.tsx';
import { GROUP_NAMES, useSymbols } from './symbols.ts';

function suited(suit: string, name: string): ReactElement {
  return (
    <>
      <SymbolIcon id={`suit:${suit}`} size={15} />
      {name}
    </>
  );
}

/** Each page holds the symbols whose ids start with its value. */
const PAGES = [
  { value: 'aspect', label: suited('clubs', 'Aspect') },
  { value: 'belief', label: suited('hearts', 'Belief') },
  { value: 'rule', label: suited('diamonds', 'Rule') },
  { value: 'repute', label: suited('spades', 'Repute') },
  { value: 'war', label: GROUP_NAMES.war },
  { value: 'purpose', label: GROUP_NAMES.purpose },
  { value: 'corpse', label: GROUP_NAMES.corpses },
  { value: 'own', label: GROUP_NAMES.own },
];

function Pages(): ReactElement {
  const symbols = useSymbols() ?? [];
  const [page, setPage] = useState('aspect');
  const entries = symbols.filter(({ id }) => id.startsWith(`${page}:`));
  const Row = page === 'own' ? OwnRow : ChartRow;
  const ownAdvice = entries.length > 0 ? 'Your own stamps are kept from one campaign to the next.' : NO_OWN_STAMPS;
  return (
    <>
      <Choice<string> label="Symbols" options={PAGES} value={page} onChange={setPage} />
      <p className="muted">
        {page === 'own'
          ? ownAdvice
          : 'Type over a name, or tap a picture to put one of your own stamps in its place. What is already on a mural stays as it is.'}
      </p>
      <ul className="library-rows">
        {entries.map((entry) => (
          <Row key={entry.id} entry={entry} symbols={symbols} />
        ))}
      </ul>
    </>
  );
}

interface LibraryDialogProps {
  open: boolean;
  onOpenChange(open: boolean): void;
}

export function LibraryDialog(props: LibraryDialogProps): ReactElement {
  return (
    <Dialog title="Stamp library" wide {...props}>
      <Pages />
    </Dialog>
  );
}
