import type { Pause, TableBounds } from '../../shared/protocol/guests.ts';
import { selectBounds } from '../store/bounds.ts';
import { hasCampaign } from '../store/history.ts';
import { readSetting, writeSetting } from '../store/settings.ts';
import type { Store } from '../store/store.ts';
import type { Client } from '../table/client.ts';
import { passOf } from './devices.ts';
import { type GuestContext, openInvitation, type PauseCard } from './gateway.ts';

const SETTING = 'paused';

/** Damaged settings must not keep the campaigns from opening. */
export function loadPauseCard(store: Store): PauseCard {
  try {
    return { paused: readSetting(store, SETTING) === 'true' };
  } catch {
    return { paused: false };
  }
}

/** The card is played even if the disk will not take it. It then only fails to outlast a restart. */
export function setPaused({ store, card }: GuestContext, paused: boolean): void {
  card.paused = paused;
  writeSetting(store, SETTING, String(paused));
}

function boundsOf({ store, tableOf }: GuestContext, campaign: string): TableBounds[] {
  const table = hasCampaign(store, campaign) ? tableOf(campaign) : null;
  return table?.ok ? [{ campaign, title: table.value.campaign.title, bounds: selectBounds(store, campaign) }] : [];
}

/** A device that is not at the table learns nothing. */
export function pauseOf(host: GuestContext, { guest, campaign }: Client): Pause {
  if (guest && !passOf(host.gateway, guest)) return { paused: false, tables: [] };
  const campaigns = new Set([campaign, openInvitation(host.gateway)?.campaign]);
  return { paused: host.card.paused, tables: [...campaigns].flatMap((id) => (id ? boundsOf(host, id) : [])) };
}
