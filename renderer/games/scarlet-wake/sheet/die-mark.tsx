import type { ReactElement } from 'react';
import { type Pool, poolWords } from '../../../../shared/games/scarlet-wake/dice.ts';

const OUTLINES: Record<number, string> = {
  4: '20,2 39,36 1,36',
  6: '5,5 35,5 35,35 5,35',
  8: '20,1 39,20 20,39 1,20',
  10: '20,1 38,17 38,25 20,39 2,25 2,17',
  12: '20,1.5 39,15.5 32,38 8,38 1,15.5',
};

/** A die by its outline and its number of sides. */
function DieMark({ sides, isFire }: { sides: number; isFire?: boolean }): ReactElement {
  return (
    <svg className="die-mark" data-fire={isFire} viewBox="0 0 40 40" aria-hidden>
      <polygon points={OUTLINES[sides]} />
      <text x="20" y={sides === 4 ? 31 : sides === 12 ? 28 : 26}>
        {sides}
      </text>
    </svg>
  );
}

export function PoolMarks({ pool }: { pool: Pool }): ReactElement {
  return (
    <span className="pool-marks" role="img" aria-label={poolWords(pool)}>
      {[...pool.toSorted((a, b) => a.sides - b.sides).entries()].map(([place, { sides, source }]) => (
        <DieMark key={place} sides={sides} isFire={source === 'fire'} />
      ))}
    </span>
  );
}
