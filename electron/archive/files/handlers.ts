import type { Change } from '../../../shared/mural/changes.ts';
import { MAX_FILE_BYTES, PART_BYTES, tooLarge } from '../../../shared/protocol/archive.ts';
import type { CallName } from '../../../shared/protocol/calls.ts';
import { ok, refuse } from '../../../shared/result.ts';
import type { Client } from '../../table/client.ts';
import type { CallContext, Handlers } from '../../table/context.ts';
import { viewOf } from '../../table/table.ts';
import type { ArchiveContext } from '../job-runner.ts';
import type { Report } from '../jobs.ts';
import { inspectStart } from './reader.ts';

/** What a client has sent so far, and what it has yet to fetch. Both go when it does. */
const uploads = new WeakMap<Client, Blob[]>();
const downloads = new WeakMap<Client, Blob>();

/** Whoever has the campaign open hears what the file added, as if it had just been played. */
function catchUp({ forget, tableOf, tell, isOpen }: ArchiveContext, campaign: string, changes: Change[]): void {
  forget(campaign);
  if (!isOpen(campaign)) return;
  const table = tableOf(campaign);
  if (!table.ok) return;
  const isThere = (client: Client): boolean => client.campaign === campaign;
  if (changes.length > 0) tell({ type: 'mural', campaign, changes }, isThere);
  tell({ type: 'table', table: viewOf(table.value) }, isThere);
}

function reporter(context: CallContext<ArchiveContext>): Report {
  return ({ doing, done, replaced }) => {
    if (replaced) catchUp(context, replaced.campaign, replaced.changes);
    context.tell({ type: 'files', doing, done }, (client) => client === context.caller);
  };
}

export const fileHandlers: Handlers<Extract<CallName, `files.${string}`>, ArchiveContext> = {
  'files.export': async (params, context) => {
    const packed = await context.runJob('export', params, reporter(context));
    if (!packed.ok) return packed;
    const { file, ...exported } = packed.value;
    downloads.set(context.caller, file);
    return ok(exported);
  },

  'files.download': async (_, { caller }) => {
    const rest = downloads.get(caller);
    if (!rest) return refuse('No file is waiting to be saved.');
    const isLast = rest.size <= PART_BYTES;
    if (isLast) downloads.delete(caller);
    else downloads.set(caller, rest.slice(PART_BYTES));
    return ok({ bytes: Buffer.from(await rest.slice(0, PART_BYTES).arrayBuffer()).toString('base64'), isLast });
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
    const file = new Blob(uploads.get(context.caller) ?? []);
    uploads.delete(context.caller);
    const arrivals = await context.runJob('import', { name, asCopy, file }, reporter(context));
    context.tell({ type: 'archive' });
    return arrivals;
  },
};
