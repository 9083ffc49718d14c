import { type ReactElement, use, useState } from 'react';
import type { Mural } from '../../../shared/mural/mural.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { EaselContext } from '../../mural/easel/easel.ts';
import { finishWriting } from '../../mural/easel/writing.ts';
import { Button } from '../../ui/button.tsx';
import { ShareDialog } from './share-dialog.tsx';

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
  const easel = use(EaselContext);
  async function share(): Promise<void> {
    if (easel) await finishWriting(easel);
    setOpen(true);
  }
  return (
    <>
      <Button look="quiet" disabled={disabled} onClick={share}>
        Share
      </Button>
      <ShareDialog campaign={id} game={game} title={title} mural={mural} open={open} onOpenChange={setOpen} />
    </>
  );
}
