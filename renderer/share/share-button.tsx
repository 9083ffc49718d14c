import { type ReactElement, useState } from 'react';
import type { TableView } from '../../shared/protocol/table.ts';
import { useEasel } from '../mural/easel/easel.ts';
import { Button } from '../ui/button.tsx';
import { ShareDialog } from './share-dialog.tsx';

export function ShareButton({ table: { id, title } }: { table: TableView }): ReactElement {
  const { mural } = useEasel().scene;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        Share
      </Button>
      <ShareDialog campaign={id} title={title} mural={mural} open={open} onOpenChange={setOpen} />
    </>
  );
}
