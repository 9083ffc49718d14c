import { type ReactElement, use, useEffect, useState } from 'react';
import type { Mural } from '../../../shared/mural/mural.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { EaselContext } from '../../mural/easel/easel.ts';
import { useToExport } from '../../mural/easel/to-export.ts';
import { finishWriting } from '../../mural/easel/writing.ts';
import { Button } from '../../ui/button.tsx';
import { ShareDialog } from './share-dialog.tsx';

function forgetSelection(): void {
  useToExport.setState({ marks: null });
}

export function ShareButton({
  table: { id, game, title },
  mural,
  disabled,
}: {
  table: TableView;
  mural: Mural;
  disabled?: boolean;
}): ReactElement {
  const [open, setOpen] = useState(false);
  const selection = useToExport(({ marks }) => marks);
  const easel = use(EaselContext);
  useEffect(() => forgetSelection, []);

  async function share(): Promise<void> {
    if (easel) await finishWriting(easel);
    setOpen(true);
  }
  function close(): void {
    setOpen(false);
    forgetSelection();
  }
  return (
    <>
      <Button look="quiet" disabled={disabled} onClick={share}>
        Share
      </Button>
      <ShareDialog
        campaign={id}
        game={game}
        title={title}
        mural={mural}
        selection={selection}
        open={open || selection !== null}
        onOpenChange={close}
      />
    </>
  );
}
