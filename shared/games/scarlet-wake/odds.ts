import type { Pool } from './dice.ts';
import { evenShares } from './split.ts';

/** In whole numbers, so that a pool of any size is exact. */
export interface Likelihood {
  ways: bigint;
  outOf: bigint;
}

export interface Odds {
  /** The PCs roll higher. */
  win: Likelihood;
  /** A PC falls into a Bind although all of the roll goes to defence. */
  bind: Likelihood;
}

/** How many ways the pool has to make each total. */
function waysOf(pool: Pool): bigint[] {
  return pool.reduce<bigint[]>(
    (ways, { sides }) => {
      let window = 0n;
      return Array.from({ length: ways.length + sides }, (_, total) => {
        window += (ways[total - 1] ?? 0n) - (ways[total - 1 - sides] ?? 0n);
        return window;
      });
    },
    [1n],
  );
}

/** The least Fuel that binds someone, when it is shared evenly among PCs with this much room each. */
function bindingFuel(rooms: number[]): number {
  let fuel = 1;
  while (evenShares(fuel, rooms.length).every((share, place) => share <= (rooms[place] ?? 0))) fuel++;
  return fuel;
}

/** `rooms` is the Fuel that each PC can still take, the player whose turn it is first. */
export function oddsOf(ours: Pool, theirs: Pool, rooms: number[]): Odds {
  let running = 0n;
  const upTo = waysOf(theirs).map((ways) => {
    running += ways;
    return running;
  });
  const theirsUpTo = (total: number): bigint => (total < 0 ? 0n : (upTo[total] ?? running));
  const binding = bindingFuel(rooms);

  let [win, bind, outOf] = [0n, 0n, 0n];
  waysOf(ours).forEach((ways, total) => {
    win += ways * theirsUpTo(total - 1);
    bind += ways * (running - theirsUpTo(total + binding - 1));
    outOf += ways * running;
  });
  return { win: { ways: win, outOf }, bind: { ways: bind, outOf } };
}

export function isLikely({ ways, outOf }: Likelihood): boolean {
  return 2n * ways >= outOf;
}

/** "37.5%". Only the impossible is 0% and only the certain is 100%. */
export function percent({ ways, outOf }: Likelihood): string {
  if (ways === 0n) return '0%';
  if (ways === outOf) return '100%';
  const tenths = Number((ways * 2000n + outOf) / (2n * outOf));
  if (tenths === 0) return '<0.1%';
  return tenths === 1000 ? '>99.9%' : `${(tenths / 10).toFixed(1)}%`;
}
