import fc from 'fast-check';
import { expect, test } from 'vitest';
import { peonPool } from '../../../shared/games/scarlet-wake/dice.ts';
import { oddsOf, percent } from '../../../shared/games/scarlet-wake/odds.ts';
import { defaultSplit, outcomeOf } from '../../../shared/games/scarlet-wake/split.ts';

const pool = fc.array(fc.record({ sides: fc.constantFrom(4, 6, 8, 10, 12), source: fc.constant('style') }), {
  minLength: 1,
  maxLength: 2,
});

/** The total of every way that the dice can fall. */
function falls(dice) {
  return dice.reduce(
    (totals, { sides }) => totals.flatMap((total) => Array.from({ length: sides }, (_, face) => total + face + 1)),
    [0],
  );
}

test('the odds agree with playing out every fall of the dice', () => {
  fc.assert(
    fc.property(pool, pool, fc.array(fc.nat(6), { minLength: 1, maxLength: 3 }), (ours, theirs, rooms) => {
      const counts = { win: 0n, bind: 0n, all: 0n };
      for (const roll of falls(ours)) {
        for (const against of falls(theirs)) {
          const clash = {
            pcs: rooms.map((room, seat) => ({ seat, room, roll: seat === 0 ? roll : 0 })),
            against,
            foes: [],
          };
          counts.all++;
          if (roll > against) counts.win++;
          if (outcomeOf(clash, defaultSplit(clash)).value.pcs.some(({ bound }) => bound)) counts.bind++;
        }
      }
      expect(oddsOf(ours, theirs, rooms)).toEqual({
        win: { ways: counts.win, outOf: counts.all },
        bind: { ways: counts.bind, outOf: counts.all },
      });
    }),
    { seed: 6, numRuns: 40 },
  );
});

test('a pool too large for floating point stays exact, and only the impossible is 0%', () => {
  const { win, bind } = oddsOf(peonPool(38), peonPool(150), [0]);
  // 152 beats 150 and 151, and 151 beats 150.
  expect(win).toEqual({ ways: 1n + 150n + 38n, outOf: 4n ** 188n });
  expect([percent(win), percent(bind)]).toEqual(['<0.1%', '>99.9%']);
  expect(Object.values(oddsOf(peonPool(1), peonPool(5), [0])).map(percent)).toEqual(['0%', '100%']);
  expect(percent(oddsOf(peonPool(1), peonPool(1), [0]).win)).toBe('37.5%');
});
