import type { ReactElement } from 'react';
import { isolated } from '../../../../shared/bidi.ts';
import type { Side } from '../../../../shared/protocol/story.ts';
import { SymbolIcon } from '../../../stamps/symbol-icon.tsx';

const EMBLEM_SIZE = 132;

function SideView({ side }: { side: Side }): ReactElement {
  const { name, title, color, emblem, traits, standing } = side;
  return (
    <section className="book-side" style={{ color }} aria-label={title}>
      <div
        className="book-emblem"
        style={{ width: EMBLEM_SIZE }}
        hidden={emblem.length === 0}
        role="img"
        aria-label={`${title} emblem`}
      >
        {emblem.map(({ symbol, size, y }) => (
          <span key={symbol} style={{ translate: `0 ${y * EMBLEM_SIZE}px` }}>
            <SymbolIcon id={symbol} size={size * EMBLEM_SIZE} />
          </span>
        ))}
      </div>
      <h3 dir="auto">{name}</h3>
      <p className="book-eyebrow">{standing} </p>
      <dl>
        {traits.map(({ label, sign, text }) => (
          <div key={label}>
            <dt className="book-eyebrow">
              {label}
              {sign && (
                <>
                  {' '}
                  · <bdi>{sign}</bdi>
                </>
              )}
            </dt>
            <dd>{isolated(text)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Sides({ sides }: { sides: Side[] }): ReactElement {
  return (
    <div className="book-sides">
      {sides.map((side, index) => (
        <SideView key={index} side={side} />
      ))}
    </div>
  );
}
