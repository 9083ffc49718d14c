import { Copy, TriangleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import type { ExportSource } from '../../../shared/export/image.ts';
import { present } from '../../../shared/protocol/story.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { copyText } from './clipboard.ts';
import type { ExportWorker } from './open-export-worker.ts';
import type { ExportState } from './use-images.ts';

/** What every tab that makes images is given. */
export interface TabProps {
  source: ExportSource;
  exportWorker: ExportWorker;
  beyond: boolean;
  omissions: ReactNode;
}

interface TabLayoutProps {
  state: ExportState;
  preview: ReactNode;
  /** What was made, in a few words. */
  facts: ReactNode;
  warnings: (string | null | undefined)[];
  omissions: ReactNode;
  actions: ReactNode;
  /** The options. */
  children: ReactNode;
}

function ExportStatus({ state, facts }: Pick<TabLayoutProps, 'state' | 'facts'>): ReactNode {
  if (state.refusal) return <span className="warning">{state.refusal}</span>;
  if (state.isCancelled) {
    return (
      <>
        Cancelled. <Button onClick={state.resume}>Make it after all</Button>
      </>
    );
  }
  if (!state.progress) return <span>{facts}</span>;
  return (
    <>
      <progress aria-label={state.progress.doing} value={state.progress.done ?? undefined} />
      <Button onClick={state.cancel}>Cancel</Button>
      <span className="muted">{state.progress.doing}…</span>
    </>
  );
}

export function TabLayout(props: TabLayoutProps): ReactElement {
  const { state, preview, facts, warnings, omissions, actions, children } = props;
  return (
    <div className="share">
      <div className={`share-preview ${state.isStale ? 'stale' : ''}`}>
        {preview || ((state.progress || state.images) && <p className="muted">The preview is on its way…</p>)}
      </div>
      <div className="share-options stack">{children}</div>
      <div className="share-warnings">
        {present(warnings).map((warning) => (
          <p key={warning} className="warning">
            <TriangleAlert size={18} aria-hidden /> {warning}
          </p>
        ))}
        {omissions}
      </div>
      <footer className="share-foot row">
        <div className="share-status" role="status">
          <ExportStatus state={state} facts={facts} />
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
