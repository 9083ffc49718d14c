import type { ReactElement } from 'react';
import type { Side, Story } from '../../../shared/protocol/story.ts';
import { SymbolIcon } from '../../library/symbol-icon.tsx';

const EMBLEM_SIZE = 132;

function Culture({ side, won }: { side: Side; won: boolean }): ReactElement {
  const { name, color, emblem, traits, dead } = side;
  return (
    <section className="tome-culture" style={{ color }} aria-label={`The ${name}`}>
      <div
        className="tome-emblem"
        style={{ width: EMBLEM_SIZE }}
        hidden={emblem.length === 0}
        role="img"
        aria-label={`The ${name} emblem`}
      >
        {emblem.map(({ symbol, size, y }) => (
          <span key={symbol} style={{ translate: `0 ${y * EMBLEM_SIZE}px` }}>
            <SymbolIcon id={symbol} size={size * EMBLEM_SIZE} />
          </span>
        ))}
      </div>
      <h3>{name}</h3>
      <p className="tome-eyebrow">
        {won && 'Victors · '}
        {dead} dead
      </p>
      <dl>
        {traits.map(({ label, sign, text }) => (
          <div key={label}>
            <dt className="tome-eyebrow">
              {label} · <bdi>{sign.name}</bdi>
            </dt>
            <dd dir="auto">{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Cultures({ story: { sides, outcome } }: { story: Story }): ReactElement {
  return (
    <div className="tome-cultures">
      {sides.map((side) => (
        <Culture key={side.name} side={side} won={side.name === outcome?.victor} />
      ))}
    </div>
  );
}
