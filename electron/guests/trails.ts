import type { Trail } from '../../shared/protocol/guests.ts';
import type { Client } from '../table/client.ts';
import type { HostContext } from '../table/context.ts';

export function relayTrail({ tell }: HostContext, from: Client, campaign: string, trail: Trail | null): void {
  from.trailing = trail && campaign;
  tell({ type: 'trail', campaign, pen: from.pen, trail }, (client) => client !== from && client.campaign === campaign);
}

/** Takes a leaver's unfinished stroke off the other screens. */
export function endTrail(host: HostContext, client: Client): void {
  if (client.trailing) relayTrail(host, client, client.trailing, null);
}
