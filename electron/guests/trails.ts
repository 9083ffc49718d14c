import type { Trail } from '../../shared/protocol/guests.ts';
import type { Client } from '../table/client.ts';
import type { House } from '../table/handlers.ts';

export function relayTrail({ tell }: House, from: Client, campaign: string, trail: Trail | null): void {
  from.trailing = trail && campaign;
  tell({ type: 'trail', campaign, pen: from.pen, trail }, (client) => client !== from && client.campaign === campaign);
}

/** Takes a leaver's unfinished stroke off the other screens. */
export function liftPen(house: House, client: Client): void {
  if (client.trailing) relayTrail(house, client, client.trailing, null);
}
