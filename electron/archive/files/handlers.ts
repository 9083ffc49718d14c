import type { Change } from '../../../shared/mural/changes.ts';
import { MAX_FILE_BYTES, PART_BYTES, tooLarge } from '../../../shared/protocol/archive.ts';
import type { CallName } from '../../../shared/protocol/calls.ts';
import { ok, refuse } from '../../../shared/result.ts';
import type { Client } from '../../table/client.ts';
import type { CallContext, Handlers } from '../../table/context.ts';
import { viewOf } from '../../table/table.ts';
import { exportArchive, exportCampaign } from './export.ts';
import { addFile, checkFile, type Import } from './import.ts';
import { inspectStart } from './reader.ts';

/** What a client has sent so far, and what it has yet to fetch. Both go when it does. */
const uploads = new WeakMap<Client, Blob[]>();
const downloads = new WeakMap<Client, Buffer>();

function report({ tell, caller }: CallContext, doing: 'Packing' | 'Checking' | 'Adding', done: number): void {
  tell({ type: 'files', doing, done }, (client) => client === caller);
}

/** Whoever has the campaign open hears what the file added, as if it had just been played. */
function catchUp({ forget, tableOf, tell }: CallContext, campaign: string, changes: Change[]): void {
  forget(campaign);
  const table = tableOf(campaign);
  if (!table.ok) return;
  const isThere = (client: Client): boolean => client.campaign === campaign;
  if (changes.length > 0) tell({ type: 'mural', campaign, changes }, isThere);
  tell({ type: 'table', table: viewOf(table.value) }, isThere);
}

export const fileHandlers: Handlers<Extract<CallName, `files.${string}`>> = {
  'files.export': async ({ campaign }, context) => {
    const file = await (campaign === null
      ? exportArchive(context, (done) => report(context, 'Packing', done))
      : exportCampaign(context, campaign));
    if (!file.ok) return file;
    const { bytes, ...exported } = file.value;
    downloads.set(context.caller, bytes);
    return ok(exported);
  },

  'files.download': (_, { caller }) => {
    const rest = downloads.get(caller);
    if (!rest) return refuse('No file is waiting to be saved.');
    const isLast = rest.length <= PART_BYTES;
    if (isLast) downloads.delete(caller);
    else downloads.set(caller, rest.subarray(PART_BYTES));
    return ok({ bytes: rest.toString('base64', 0, PART_BYTES), isLast });
  },

  'files.upload': async ({ name, part, bytes }, { caller }) => {
    const parts = part === 0 ? [] : (uploads.get(caller) ?? []);
    uploads.delete(caller);
    if (part !== parts.length) return refuse('A part of that file was lost on the way. Import it again.');
    if (part * PART_BYTES >= MAX_FILE_BYTES) return refuse(tooLarge(name));
    const piece = new Blob([Buffer.from(bytes, 'base64')]);
    uploads.set(caller, [...parts, piece]);
    // A film dropped by mistake is turned away before the rest of it is sent.
    return part === 0 && piece.size === PART_BYTES ? inspectStart(name, piece) : ok(null);
  },

  'files.import': async ({ name, asCopy }, context) => {
    const order: Import = {
      name,
      asCopy,
      file: new Blob(uploads.get(context.caller) ?? []),
      onChecked: (done) => report(context, 'Checking', done),
      onReceived({ arrival, gained }, done) {
        if (gained) catchUp(context, arrival.id, gained);
        report(context, 'Adding', done);
      },
    };
    uploads.delete(context.caller);
    const checked = await checkFile(context.games, order);
    if (!checked.ok) return checked;
    const arrivals = await addFile(context, order);
    context.tell({ type: 'archive' });
    return arrivals;
  },
};
