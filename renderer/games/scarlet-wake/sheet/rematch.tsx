import { type ReactElement, useState } from 'react';
import { NewGameForm } from '../../../features/archive/new-game-form.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { NewGame, type NewGameProps } from '../new-game.tsx';
import { useWake } from '../wake.ts';

function RematchForm(props: NewGameProps): ReactElement {
  const { table, view } = useWake();
  return <NewGame {...props} after={{ ...table, view }} />;
}

/** Stands under the final scores, on the host's screen. */
export function Rematch(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { game } = useWake().table;
  return (
    <>
      <Button onClick={() => setOpen(true)}>Rematch</Button>
      <Dialog title="Rematch" open={isOpen} onOpenChange={setOpen}>
        <NewGameForm game={game} Form={RematchForm} />
      </Dialog>
    </>
  );
}
