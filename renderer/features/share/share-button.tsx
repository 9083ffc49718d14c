import { type ReactElement, useState } from 'react';
import type { Mural } from '../../../shared/mural/mural.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { Button } from '../../ui/button.tsx';
import { ShareDialog } from './share-dialog.tsx';

export function ShareButton({ table: { id, game, title }, mural }: { table: TableView; mural: Mural }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        Share
      </Button>
      <ShareDialog campaign={id} game={game} title={title} mural={mural} open={open} onOpenChange={setOpen} />
    </>
  );
}
