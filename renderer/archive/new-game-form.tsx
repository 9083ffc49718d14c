import { type ReactElement, useState } from 'react';
import { ask } from '../connection/connection.ts';
import type { GameUi } from '../games/game-ui.ts';
import { go } from '../route.ts';
import { amend, draftOf, NO_BOUNDS } from '../safety/bounds.ts';
import { FirstBounds } from '../safety/first-bounds.tsx';
import { createCampaign } from './begin.ts';

/** A game's own set-up, with the table's lines and veils. */
export function NewGameForm({ game, Form }: { game: string; Form: GameUi['NewGame'] }): ReactElement {
  const [draft, setDraft] = useState(draftOf(NO_BOUNDS));

  async function create(title: string, setup: unknown): Promise<void> {
    const bounds = amend(draft);
    if (!bounds.ok) return;
    const card = await createCampaign(game, title, setup);
    if (!card) return;
    await ask('table.bounds', { campaign: card.id, bounds: bounds.value });
    go({ screen: 'table', campaign: card.id });
  }

  return (
    <Form onCreate={create}>
      <FirstBounds draft={draft} onChange={setDraft} />
    </Form>
  );
}
