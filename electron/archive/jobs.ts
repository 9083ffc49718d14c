// The archive's work that grows with a whole log. All that a job takes, reports and gives can cross to another thread.
import type { Change } from '../../shared/mural/changes.ts';
import type { ArchiveNotice, Arrival, Exported } from '../../shared/protocol/archive.ts';
import type { Answers, Params } from '../../shared/protocol/calls.ts';
import { ok, type Result } from '../../shared/result.ts';
import type { Services } from '../table/play.ts';
import { duplicate } from './duplicate.ts';
import { exportArchive, exportCampaign } from './files/export.ts';
import { addFile, checkFile, type Import } from './files/import.ts';

export interface Jobs {
  export: { input: Params<'files.export'>; output: Exported & { file: Blob } };
  import: { input: Pick<Import, 'name' | 'file' | 'asCopy'>; output: Arrival[] };
  duplicate: { input: Params<'archive.duplicate'>; output: Answers['archive.duplicate'] };
}
export type JobName = keyof Jobs;

export interface Progress extends Omit<Extract<ArchiveNotice, { type: 'files' }>, 'type'> {
  /** A campaign whose rows were just replaced, and how its mural has changed. */
  replaced?: { campaign: string; changes: Change[] };
}
export type Report = (progress: Progress) => void;

export type Outcome<Name extends JobName> = Result<Jobs[Name]['output']> | Promise<Result<Jobs[Name]['output']>>;

export const JOBS: {
  [Name in JobName]: (services: Services, input: Jobs[Name]['input'], report: Report) => Outcome<Name>;
} = {
  duplicate,

  async export(services, { campaign }, report) {
    const packed = await (campaign === null
      ? exportArchive(services, (done) => report({ doing: 'Packing', done }))
      : exportCampaign(services, campaign));
    if (!packed.ok) return packed;
    const { bytes, ...exported } = packed.value;
    // A blob goes to another thread without being copied.
    return ok({ ...exported, file: new Blob([bytes]) });
  },

  async import(services, input, report) {
    const order: Import = {
      ...input,
      onChecked: (done) => report({ doing: 'Checking', done }),
      onReceived: ({ arrival, gained }, done) =>
        report({ doing: 'Adding', done, replaced: gained && { campaign: arrival.id, changes: gained } }),
    };
    const checked = await checkFile(services.games, order);
    return checked.ok ? addFile(services, order) : checked;
  },
};
