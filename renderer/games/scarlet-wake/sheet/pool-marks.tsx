import type { ReactElement } from 'react';
import { type Pool, poolWords } from '../../../../shared/games/scarlet-wake/dice.ts';
import { Solid } from '../dice/solid.tsx';

/** A pool in small, each die bearing its number of sides. */
export function PoolMarks({ pool }: { pool: Pool }): ReactElement {
  return (
    <span className="pool-marks" role="img" aria-label={poolWords(pool)}>
      {[...pool.toSorted((a, b) => a.sides - b.sides).entries()].map(([place, { sides, source }]) => (
        <span key={place} data-source={source}>
          <Solid sides={sides} figure={sides} />
        </span>
      ))}
    </span>
  );
}
