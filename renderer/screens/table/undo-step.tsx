import { History } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { newId } from '../../../shared/id.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { ask } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';

/** It names the step before taking it back, since a pen user never sees a tooltip. */
export function UndoStep({ table: { id: campaign, step, undo, undoPlay, redo } }: { table: TableView }): ReactElement {
  const [open, setOpen] = useState(false);

  function takeBack(agreed: boolean, keepAsides: boolean): void {
    setOpen(false);
    void ask('table.undo', { campaign, id: newId(), step, agreed, keepAsides });
  }

  function playAgain(): void {
    setOpen(false);
    void ask('table.redo', { campaign, id: newId(), step });
  }

  const trigger = (
    <Button look="quiet" aria-label="Undo step" disabled={!undo && !redo}>
      <History size={18} aria-hidden />
      <span className="roomy">Undo step</span>
    </Button>
  );
  return (
    <Popover label="Undo step" open={open} onOpenChange={setOpen} trigger={trigger}>
      {undoPlay && (
        <>
          <p className="eyebrow">The last step</p>
          <p className="last-step">{undoPlay.label}</p>
          {undoPlay.revealed && (
            <p className="muted">
              It showed something that was hidden, so the whole table should agree. Played again, it gives the same
              cards.
            </p>
          )}
          {undoPlay.asides > 0 && <p className="muted">Notes and corrections made since then will stay.</p>}
          <Button look="primary" onClick={() => takeBack(undoPlay.revealed, true)}>
            {undoPlay.revealed ? 'We all agree: take it back' : 'Take it back'}
          </Button>
        </>
      )}
      {undo && undoPlay?.asides !== 0 && (
        <Button onClick={() => takeBack(undo.revealed, false)}>Undo only: {undo.label}</Button>
      )}
      {redo && <Button onClick={playAgain}>Redo: {redo.label}</Button>}
    </Popover>
  );
}
