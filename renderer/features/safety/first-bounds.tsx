import type { ReactElement } from 'react';
import { amend, type Draft } from './bounds.ts';
import { BoundsFields } from './bounds-form.tsx';

/** Offered at set-up, folded away so that a table may pass it by. */
export function FirstBounds({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): ReactElement {
  const bounds = amend(draft);
  return (
    <>
      <details className="fold">
        <summary>
          Agree lines and veils <span className="muted">(what stays out of the story)</span>
        </summary>
        <div className="stack">
          <BoundsFields draft={draft} onChange={onChange} />
        </div>
      </details>
      {!bounds.ok && (
        <p className="warning" role="alert">
          {bounds.reason}
        </p>
      )}
    </>
  );
}
