import { createHmac, randomBytes } from 'node:crypto';
import type { Chance } from '../games/engine/game.ts';

const BYTES = 6;
const RANGE = 2 ** (8 * BYTES);

/** `SERIPHIN_SEED` makes every new game fall the same way, for tests and for showing a fault again. */
export function newSeed(): string {
  return process.env.SERIPHIN_SEED || randomBytes(32).toString('hex');
}

/** Each draw is a keyed hash of its number, so past draws tell nothing of the next, and any point can be gone back to. */
export function chanceFrom(seed: string, counter: number): { chance: Chance; counter(): number } {
  let next = counter;
  const chance: Chance = (bound) => {
    if (!Number.isInteger(bound) || bound < 1 || bound > RANGE) throw new RangeError(`Cannot draw one of ${bound}`);
    // A draw past the last whole multiple of the bound would favour the low results.
    const fair = RANGE - (RANGE % bound);
    for (;;) {
      const drawn = createHmac('sha256', seed).update(String(next++)).digest().readUIntBE(0, BYTES);
      if (drawn < fair) return drawn % bound;
    }
  };
  return { chance, counter: () => next };
}
