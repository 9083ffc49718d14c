import { patchBetween } from '../../shared/patch.ts';
import type { HostMessage } from '../../shared/protocol/calls.ts';
import type { Client } from '../table/client.ts';

/** The last view that each client which takes patches was sent, as it read it. */
const known = new WeakMap<Client, unknown>();

/** `text` is a `table` notice. A client that takes patches is sent only what differs from the last one. */
export function sendView(clients: Client[], text: string): void {
  const view: unknown = clients.some(({ takesPatches }) => takesPatches) && JSON.parse(text).notice.table;
  const texts = new Map<unknown, string>([[undefined, text]]);
  for (const client of clients) {
    const former = known.get(client);
    const message =
      texts.get(former) ?? JSON.stringify({ tablePatch: patchBetween(former, view) } satisfies HostMessage);
    texts.set(former, message);
    if (client.takesPatches) known.set(client, view);
    client.send(message);
  }
}
