import { Copy, TriangleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { copyText } from './clipboard.ts';
import type { Job } from './use-images.ts';

interface TabLayoutProps {
  job: Job;
  preview: ReactNode;
  /** What was made, in a few words. */
  facts: ReactNode;
  warning: string | null;
  actions: ReactNode;
  /** The options. */
  children: ReactNode;
}

function GuestStatus({ job, facts }: Pick<TabLayoutProps, 'job' | 'facts'>): ReactNode {
  if (job.refusal) return <span className="warning">{job.refusal}</span>;
  if (job.isCancelled) {
    return (
      <>
        Cancelled. <Button onClick={job.resume}>Make it after all</Button>
      </>
    );
  }
  if (!job.progress) return <span>{facts}</span>;
  return (
    <>
      <progress aria-label={job.progress.doing} value={job.progress.done ?? undefined} />
      <Button onClick={job.cancel}>Cancel</Button>
      <span className="muted">{job.progress.doing}…</span>
    </>
  );
}

export function TabLayout({ job, preview, facts, warning, actions, children }: TabLayoutProps): ReactElement {
  return (
    <div className="share">
      <div className={`share-preview ${job.images ? '' : 'stale'}`}>
        {preview || (job.progress && <p className="muted">The preview is on its way…</p>)}
      </div>
      <div className="share-options stack">{children}</div>
      {warning && (
        <p className="share-warning warning">
          <TriangleAlert size={18} aria-hidden /> {warning}
        </p>
      )}
      <footer className="share-foot row">
        <div className="share-standing" role="status">
          <GuestStatus job={job} facts={facts} />
        </div>
        {actions}
      </footer>
    </div>
  );
}

interface CopyFieldProps {
  label: string;
  text: string;
  rows: number;
}

export function CopyField({ label, text, rows }: CopyFieldProps): ReactElement {
  const id = useId();
  const name = label.replace(/^Alt/, 'alt');
  return (
    <div className="share-copy">
      <div className="field">
        <label className="field-label" htmlFor={id}>
          {label}
        </label>
        <textarea id={id} className="input" readOnly rows={rows} value={text} />
      </div>
      <IconButton
        icon={Copy}
        label={`Copy the ${name}`}
        disabled={!text}
        onClick={() => copyText(`The ${name}`, text)}
      />
    </div>
  );
}
