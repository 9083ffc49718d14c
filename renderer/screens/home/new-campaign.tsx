import { type ReactElement, useState } from 'react';
import { beginBlankSkin } from '../../features/archive/create-campaign.ts';
import { NewGameForm } from '../../features/archive/new-game-form.tsx';
import { GAME_UIS } from '../../games/registry.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

export function BlankSkinButton(): ReactElement {
  return <Button onClick={beginBlankSkin}>Blank SKIN</Button>;
}

export function PracticeButton(): ReactElement {
  return <Button onClick={GAME_UIS.chronicles?.beginPractice}>Practice scene</Button>;
}

const NEW_GAMES = { chronicles: 'New war', 'scarlet-wake': 'New Scarlet Wake' };
type GameId = keyof typeof NEW_GAMES;

export function NewGameDialog({ game, onClose }: { game: GameId; onClose(): void }): ReactElement {
  const NewGame = GAME_UIS[game]?.NewGame;
  return (
    <Dialog title={NEW_GAMES[game]} open onOpenChange={onClose}>
      {NewGame && <NewGameForm game={game} Form={NewGame} />}
    </Dialog>
  );
}

export function NewGameButton({ game }: { game: GameId }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="primary" className={`new-${game}`} onClick={() => setOpen(true)}>
        {NEW_GAMES[game]}
      </Button>
      {isOpen && <NewGameDialog game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
