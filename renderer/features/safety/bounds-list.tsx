import type { ReactElement } from 'react';
import type { Bounds } from '../../../shared/protocol/guests.ts';
import { KINDS } from './bounds.ts';

export function BoundsList({ bounds }: { bounds: Bounds }): ReactElement {
  return (
    <div className="bounds">
      {KINDS.filter(({ kind }) => bounds[kind].length > 0).map(({ kind, name, meaning }) => (
        <section key={kind} aria-label={name}>
          <h3 className="eyebrow">
            {name}: {meaning}
          </h3>
          <ul>
            {[...new Set(bounds[kind])].map((entry) => (
              <li key={entry} dir="auto">
                {entry}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
