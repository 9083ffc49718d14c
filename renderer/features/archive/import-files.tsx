import { FolderInput } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { create } from 'zustand';
import { ARRIVALS, type Arrival } from '../../../shared/protocol/archive.ts';
import type { OpenedFile } from '../../../shared/protocol/menu-actions.ts';
import type { Result } from '../../../shared/result.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FileDrop } from '../../ui/files.tsx';
import { seemsPhoto } from '../../ui/inspect-photo.ts';
import { go } from '../../ui/route.ts';
import { toast } from '../../ui/toasts.tsx';
import { showLatest } from './gallery-state.ts';
import { addPhoto } from './photos.ts';
import { sendCampaignFile, useTransfer } from './transfer.ts';
import './files.css';

/** A longer backup is told in counts. */
const MOST_LISTED = 8;

interface Report {
  key: number;
  file: File;
  arrivals: Result<Arrival[]>;
}

/** Null while the dialog is closed. */
export const useReports = create<{ reports: Report[] | null }>(() => ({ reports: null }));
let lastKey = 0;

function closeReports(): void {
  useReports.setState({ reports: null });
}

function addReport(file: File, arrivals: Result<Arrival[]>): void {
  useReports.setState(({ reports }) => ({ reports: [...(reports ?? []), { key: ++lastKey, file, arrivals }] }));
}

function openTable(campaign: string): void {
  closeReports();
  go({ screen: 'table', campaign });
}

async function importFile(file: File, asCopy: boolean): Promise<Result<Arrival[]>> {
  useReports.setState(({ reports }) => ({ reports: reports ?? [] }));
  const arrivals = await sendCampaignFile(file, asCopy);
  if (arrivals.ok) showLatest();
  return arrivals;
}

async function addCopy(file: File): Promise<void> {
  useReports.setState(({ reports }) => ({ reports: reports?.filter((report) => report.file !== file) ?? [] }));
  addReport(file, await importFile(file, true));
}

/** Each file is known by its content, and gets either a report or a turn as a photo. */
export async function bringIn(files: File[]): Promise<void> {
  const arePhotos = await Promise.all(files.map(seemsPhoto));
  for (const file of files.filter((_, index) => !arePhotos[index])) addReport(file, await importFile(file, false));
  files.filter((_, index) => arePhotos[index]).forEach(addPhoto);
}

/** A file from the system or the File menu. One campaign goes straight to the table, if there is nothing to settle. */
export async function openCampaignFile(opened: Result<OpenedFile>): Promise<void> {
  if (!opened.ok) return addReport(new File([], ''), opened);
  const file = new File([opened.value.bytes], opened.value.name);
  if (await seemsPhoto(file)) return addPhoto(file);
  const arrivals = await importFile(file, false);
  const [only] = arrivals.ok && arrivals.value.length === 1 ? arrivals.value : [];
  if (!only || only.outcome === 'older' || only.notes || useReports.getState().reports?.length)
    return addReport(file, arrivals);
  openTable(only.id);
  toast(`“${only.title}” ${ARRIVALS[only.outcome]}.`);
}

function Counts({ file, arrivals }: { file: File; arrivals: Arrival[] }): ReactElement {
  const count = (...outcomes: Arrival['outcome'][]): number =>
    arrivals.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const counts = Object.entries({
    added: count('added'),
    'brought up to date': count('updated'),
    'added as copies': count('copied'),
    'back from the bin': count('restored'),
    'here already': count('same', 'older'),
  }).flatMap(([words, number]) => (number > 0 ? `${number} ${words}` : []));
  return (
    <>
      <p className="file-problem">
        <bdi>{file.name}</bdi> holds {arrivals.length} campaigns{counts.length > 0 && `: ${counts.join(', ')}`}.
      </p>
      {arrivals.map(
        ({ id, title, notes }) =>
          notes && (
            <p key={id} className="file-problem">
              <b>
                <bdi>{title}</bdi>
              </b>
              : {notes.join(' ')}
            </p>
          ),
      )}
    </>
  );
}

function Outcome({ report: { file, arrivals }, onCopy }: { report: Report; onCopy(): void }): ReactElement {
  if (!arrivals.ok) {
    return (
      <p className="warning file-problem" role="alert">
        {arrivals.reason}
      </p>
    );
  }
  const { length } = arrivals.value;
  if (length === 0 || length > MOST_LISTED) return <Counts file={file} arrivals={arrivals.value} />;
  return (
    <ul className="stack">
      {arrivals.value.map(({ id, title, outcome, notes = [] }) => (
        <li key={id} className="arrival">
          <p>
            <b>
              <bdi>{title}</bdi>
            </b>{' '}
            {[`${ARRIVALS[outcome]}.`, ...notes].join(' ')}
          </p>
          {outcome === 'older' && length === 1 && <Button onClick={onCopy}>Add it as a copy</Button>}
          <Button onClick={() => openTable(id)}>Open</Button>
        </li>
      ))}
    </ul>
  );
}

export function ImportDialog(): ReactElement {
  const reports = useReports((state) => state.reports);
  const doing = useTransfer((state) => state.doing);
  return (
    <Dialog title="Import" open={reports !== null} onOpenChange={closeReports}>
      {reports?.map((report) => (
        <Outcome key={report.key} report={report} onCopy={() => addCopy(report.file)} />
      ))}
      {doing && <p role="status">{doing}</p>}
    </Dialog>
  );
}

/** While it is mounted, the whole window takes campaign files and photos that are dragged in. */
export function ImportDrop(): ReactElement {
  return <FileDrop hint="Drop a campaign file, or a photo of a mural on paper" onDrop={bringIn} />;
}

/** Home's Import button. */
export function ImportFiles(): ReactElement {
  const picker = useRef<HTMLInputElement>(null);

  return (
    <>
      <Button look="quiet" onClick={() => picker.current?.click()}>
        <FolderInput size={20} strokeWidth={1.75} aria-hidden />
        Import
      </Button>
      <input
        ref={picker}
        hidden
        multiple
        type="file"
        onChange={({ target }) => {
          bringIn([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <ImportDrop />
    </>
  );
}
