import { type ComponentType, type ReactElement, type ReactNode, useState } from 'react';
import { ask } from '../../connection/connection.ts';
import { clearDrafts, DraftScope } from '../../ui/draft.tsx';
import { go } from '../../ui/route.ts';
import { amend, draftOf, NO_BOUNDS } from '../safety/bounds.ts';
import { FirstBounds } from '../safety/first-bounds.tsx';
import { createCampaign } from './create-campaign.ts';

/** `children` are the table's own fields. */
export type SetupForm = ComponentType<{ onCreate(title: string, setup: unknown): void; children: ReactNode }>;

/** A game's own set-up, with the table's lines and veils. */
export function NewGameForm({ game, Form }: { game: string; Form: SetupForm }): ReactElement {
  const [draft, setDraft] = useState(draftOf(NO_BOUNDS));

  async function create(title: string, setup: unknown): Promise<void> {
    const bounds = amend(draft);
    if (!bounds.ok) return;
    const card = await createCampaign(game, title, setup);
    if (!card) return;
    clearDrafts();
    await ask('table.bounds', { campaign: card.id, bounds: bounds.value });
    go({ screen: 'table', campaign: card.id });
  }

  return (
    <DraftScope name={`new ${game}`}>
      <Form onCreate={create}>
        <FirstBounds draft={draft} onChange={setDraft} />
      </Form>
    </DraftScope>
  );
}
