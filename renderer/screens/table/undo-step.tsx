import { History } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { newId } from '../../../shared/id.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { ask } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';

/** It names the step before taking it back, since a pen user never sees a tooltip. */
export function UndoStep({ table: { id, step, undo } }: { table: TableView }): ReactElement {
  const [open, setOpen] = useState(false);

  function takeBack(): void {
    setOpen(false);
    void ask('table.undo', { campaign: id, id: newId(), step, agreed: undo?.revealed ?? false });
  }

  const trigger = (
    <Button look="quiet" aria-label="Undo step" disabled={!undo}>
      <History size={18} aria-hidden />
      <span className="roomy">Undo step</span>
    </Button>
  );
  return (
    <Popover label="Undo step" open={open} onOpenChange={setOpen} trigger={trigger}>
      <p className="eyebrow">The last step</p>
      <p className="last-step">{undo?.label}</p>
      {undo?.revealed && (
        <p className="muted">
          It showed something that was hidden, so the whole table should agree. Played again, it gives the same cards.
        </p>
      )}
      <Button look="primary" onClick={takeBack}>
        {undo?.revealed ? 'We all agree: take it back' : 'Take it back'}
      </Button>
    </Popover>
  );
}
