import type { CSSProperties, ReactElement } from 'react';
import type { Die, Pool } from '../../../../shared/games/scarlet-wake/dice.ts';
import { TRAIT_NAMES } from '../../../../shared/games/scarlet-wake/traits.ts';
import { Solid } from './solid.tsx';
import './dice.css';

const SOURCES: Record<Die['source'], string> = { ...TRAIT_NAMES, fire: 'Fire', rank: 'Peon', order: '' };

/** More of the Peons' dice than this are shown in heaps. */
const MOST_LOOSE = 7;

interface Heap extends Die {
  face: number | undefined;
  count: number;
}

function heapsOf(pool: Pool, faces: number[] | null): Heap[] {
  const dice = pool.map((die, place) => ({ ...die, face: faces?.[place], count: 1 }));
  const peons = dice.filter(({ source }) => source === 'rank');
  if (peons.length <= MOST_LOOSE) return dice;
  const heaps = peons
    .filter((die, place) => peons.findIndex(({ face }) => face === die.face) === place)
    .map((die) => ({ ...die, count: peons.filter(({ face }) => face === die.face).length }));
  return [...dice.filter(({ source }) => source !== 'rank'), ...heaps.sort((a, b) => (a.face ?? 0) - (b.face ?? 0))];
}

function DieShape({ heap: { sides, source, face, count }, place }: { heap: Heap; place: number }): ReactElement {
  const label = `${count > 1 ? `${count} × ` : ''}${SOURCES[source]} d${sides}${face ? `: ${face}` : ''}`;
  return (
    <span
      className="wake-die"
      role="img"
      aria-label={label.trim()}
      data-source={source}
      data-rolled={!!face}
      style={{ '--place': place } as CSSProperties}
    >
      <Solid sides={sides} figure={face ?? `d${sides}`} />
      <span>{count > 1 ? <b>× {count}</b> : SOURCES[source]}</span>
    </span>
  );
}

interface DiceProps {
  pool: Pool;
  faces?: number[] | null;
  /** The opposition's are black. */
  opposed?: boolean;
}

export function Dice({ pool, faces = null, opposed = false }: DiceProps): ReactElement {
  return (
    <span className="wake-dice" data-opposed={opposed}>
      {[...heapsOf(pool, faces).entries()].map(([place, heap]) => (
        <DieShape key={place} heap={heap} place={place} />
      ))}
    </span>
  );
}
