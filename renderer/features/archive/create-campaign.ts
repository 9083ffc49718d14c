import type { CampaignCard } from '../../../shared/protocol/table.ts';
import { ask } from '../../connection/connection.ts';
import { go } from '../../ui/route.ts';
import { showLatest } from './gallery-state.ts';

export async function createCampaign(
  game: string,
  title: string,
  setup: unknown,
  practice = false,
): Promise<CampaignCard | undefined> {
  const card = await ask('campaigns.create', { title, game, setup, practice });
  if (card) showLatest();
  return card;
}

export async function begin(game: string, title: string, setup: unknown, practice = false): Promise<void> {
  const card = await createCampaign(game, title, setup, practice);
  if (card) go({ screen: 'table', campaign: card.id });
}
