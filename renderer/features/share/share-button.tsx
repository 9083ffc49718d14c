import { type ReactElement, use, useEffect, useState } from 'react';
import { CREDIT_LINE } from '../../../shared/mural/credit.ts';
import type { Mural } from '../../../shared/mural/mural.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { call } from '../../connection/connection.ts';
import { EaselContext } from '../../mural/easel/easel.ts';
import { useToExport } from '../../mural/easel/to-export.ts';
import { finishWriting } from '../../mural/easel/writing.ts';
import { Button } from '../../ui/button.tsx';
import { ShareDialog } from './share-dialog.tsx';

/** The table's own first paint comes before it. */
const PREPARE_AFTER_MS = 1_000;

/** The dialog waits for the credit to be lettered, which is slow only the first time, as the host opens its font. */
function prepareCredit(): () => void {
  const lettering = { text: CREDIT_LINE, face: 'story', align: 'centre' } as const;
  const timer = setTimeout(() => void call('library.letter', lettering), PREPARE_AFTER_MS);
  return () => clearTimeout(timer);
}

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
  useEffect(prepareCredit, []);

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
