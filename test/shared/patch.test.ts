import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween, patched } from '../../shared/patch.ts';

const sent = (value: unknown) => JSON.parse(JSON.stringify(value));

test('a patch turns any JSON into any other, with its keys in order', () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'a'),
      fc.array(tie('json'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'is', 'items', '__proto__', 'toString', 'constructor'), tie('json')),
    ),
  }));
  const property = fc.property(json.map(sent), json.map(sent), (before, after) => {
    expect(JSON.stringify(patched(before, sent(patchBetween(before, after))))).toBe(JSON.stringify(after));
  });
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});

test('the end of a long list costs only its new items', () => {
  const lines = (from: number) => Array.from({ length: 200 }, (_, index) => ({ id: from + index }));
  expect(patchBetween(lines(0), lines(1))).toEqual({ from: 1, length: 200, items: { 199: { is: { id: 200 } } } });
});
