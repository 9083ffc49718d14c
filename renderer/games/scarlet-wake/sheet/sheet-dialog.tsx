import { PenLine, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useWake } from '../wake.ts';
import { CharacterSheet } from './character-sheet.tsx';
import { saveSheets } from './pdf.tsx';
import { SheetWords } from './sheet-words.tsx';
import { nameOf } from './standing.ts';
import './sheet-dialog.css';

export function SheetDialog({ first, onClose }: { first: number; onClose(): void }): ReactNode {
  const { view, viewer, table } = useWake();
  const [seat, setSeat] = useState(first);
  const [isEditing, setEditing] = useState(false);
  const sheet = view.seats[seat];
  if (!sheet) return null;
  const mayEdit = viewer === 'host' || viewer === seat;
  return (
    <Dialog title={`${sheet.player}’s sheet`} wide open onOpenChange={onClose}>
      <div className="pc-sheet-bar wake">
        <fieldset className="play-names" aria-label="Whose sheet">
          {view.seats.map(({ player }, other) => (
            <Button key={player} aria-pressed={other === seat} onClick={() => setSeat(other)}>
              {player}
            </Button>
          ))}
        </fieldset>
        <div className="play-names">
          {mayEdit && (
            <Button look="quiet" aria-pressed={isEditing} onClick={() => setEditing(!isEditing)}>
              <PenLine size={18} aria-hidden /> Notes and words
            </Button>
          )}
          <Button look="quiet" onClick={() => saveSheets(view, [seat], table.title, nameOf(sheet))}>
            <Printer size={18} aria-hidden /> PDF
          </Button>
          <Button look="quiet" onClick={() => saveSheets(view, [...view.seats.keys()], table.title, 'Sheets')}>
            PDF of all
          </Button>
        </div>
      </div>
      {isEditing && mayEdit ? (
        <SheetWords key={seat} sheet={sheet} seat={seat} />
      ) : (
        <CharacterSheet view={view} seat={seat} title={table.title} />
      )}
    </Dialog>
  );
}
