import { type ReactElement, useState } from 'react';
import type { CampaignCard } from '../../shared/protocol/table.ts';
import { ask } from '../connection/connection.ts';
import { GAME_UIS } from '../games/registry.ts';
import { go } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { browse, UNFILTERED } from './gallery-state.ts';

export async function createCampaign(game: string, title: string, setup: unknown): Promise<CampaignCard | undefined> {
  const card = await ask('campaigns.create', { title, game, setup });
  // No earlier search may hide the new campaign when its players come Home.
  if (card) browse({ ...UNFILTERED, binned: false });
  return card;
}

async function begin(game: string, title: string, setup: unknown): Promise<void> {
  const card = await createCampaign(game, title, setup);
  if (card) go({ screen: 'table', campaign: card.id });
}

export function BlankSkinButton(): ReactElement {
  return <Button onClick={() => begin('blank', 'Untitled SKIN', null)}>Blank SKIN</Button>;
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
        {NewGame && <NewGame onCreate={(title, setup) => begin('chronicles', title, setup)} />}
      </Dialog>
    </>
  );
}
