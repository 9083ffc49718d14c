import { type ReactElement, useEffect, useState } from 'react';
import type { CampaignCard } from '../../shared/protocol/table.ts';
import { ask } from '../connection/connection.ts';
import { GAME_UIS } from '../games/registry.ts';
import { go } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

async function create(title: string, game: string, setup: unknown): Promise<void> {
  const card = await ask('campaigns.create', { title, game, setup });
  if (card) go({ screen: 'table', campaign: card.id });
}

export function Home(): ReactElement {
  const [cards, setCards] = useState<CampaignCard[]>([]);
  const [isMustering, setMustering] = useState(false);
  const NewWar = GAME_UIS.chronicles?.NewGame;
  useEffect(() => void ask('campaigns.list', {}).then((listed) => setCards(listed ?? [])), []);
  return (
    <main className="stack">
      <h1>Seriphin</h1>
      <div className="row">
        <Button look="primary" onClick={() => setMustering(true)}>
          New war
        </Button>
        <Button onClick={() => create('Untitled SKIN', 'blank', {})}>Blank SKIN</Button>
      </div>
      <div className="row">
        {cards.map(({ id, title }) => (
          <Button key={id} onClick={() => go({ screen: 'table', campaign: id })}>
            {title}
          </Button>
        ))}
      </div>
      <Dialog title="New war" open={isMustering} onOpenChange={setMustering}>
        {NewWar && <NewWar onCreate={(title, setup) => create(title, 'chronicles', setup)} />}
      </Dialog>
    </main>
  );
}
