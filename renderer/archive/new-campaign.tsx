import { type ReactElement, useState } from 'react';
import { GAME_UIS } from '../games/registry.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { begin } from './begin.ts';
import { NewGameForm } from './new-game-form.tsx';

export function BlankSkinButton(): ReactElement {
  return <Button onClick={() => begin('blank', 'Untitled SKIN', null)}>Blank SKIN</Button>;
}

export function PracticeButton(): ReactElement {
  return <Button onClick={GAME_UIS.chronicles?.beginPractice}>Practice scene</Button>;
}

export function NewWarButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const NewGame = GAME_UIS.chronicles?.NewGame;
  return (
    <>
      <Button look="primary" onClick={() => setOpen(true)}>
        New war
      </Button>
      <Dialog title="New war" open={isOpen} onOpenChange={setOpen}>
        {NewGame && <NewGameForm game="chronicles" Form={NewGame} />}
      </Dialog>
    </>
  );
}
