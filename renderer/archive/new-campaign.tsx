import { type ReactElement, useState } from 'react';
import { GAME_UIS } from '../games/registry.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { beginBlankSkin } from './begin.ts';
import { NewGameForm } from './new-game-form.tsx';

export function BlankSkinButton(): ReactElement {
  return <Button onClick={beginBlankSkin}>Blank SKIN</Button>;
}

export function PracticeButton(): ReactElement {
  return <Button onClick={GAME_UIS.chronicles?.beginPractice}>Practice scene</Button>;
}

export function NewWarDialog({ onClose }: { onClose(): void }): ReactElement {
  const NewGame = GAME_UIS.chronicles?.NewGame;
  return (
    <Dialog title="New war" open onOpenChange={onClose}>
      {NewGame && <NewGameForm game="chronicles" Form={NewGame} />}
    </Dialog>
  );
}

export function NewWarButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="primary" onClick={() => setOpen(true)}>
        New war
      </Button>
      {isOpen && <NewWarDialog onClose={() => setOpen(false)} />}
    </>
  );
}
