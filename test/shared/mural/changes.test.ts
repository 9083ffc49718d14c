import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges } from '../../../shared/mural/changes.ts';
import { blankSnapshot, muralFrom, newLayer } from '../../../shared/mural/mural.ts';
import { dash } from '../../fixtures/strokes.ts';

const id = fc.constantFrom('a', 'b', 'c');
const layer = fc.constantFrom('ink', 'extra');
const { layers } = blankSnapshot();
const anyChange = fc.oneof(
  fc.tuple(id, layer).map(([id, layer]) => ({ op: 'add', mark: { ...dash(id), layer } })),
  fc.tuple(id, layer, fc.nat(9)).map(([id, layer, z]) => ({ op: 'set', id, patch: { layer, z } })),
  id.map((id) => ({ op: 'remove', id })),
  fc.tuple(id, fc.nat(9)).map(([id, x]) => ({ op: 'site', site: { id, x, y: 0 } })),
  fc.constantFrom(layers, [...layers, newLayer('extra', 'Extra')]).map((layers) => ({ op: 'layers', layers })),
);

test('a gesture applies whole or not at all, and its inverse takes it back', () => {
  const outcomes = new Set();
  const holds = (changes) => {
    const mural = muralFrom({ ...blankSnapshot(), marks: [dash('a')] });
    const before = structuredClone(mural);
    const applied = applyChanges(mural, changes);
    outcomes.add(applied.ok);
    if (applied.ok) expect(applyChanges(mural, applied.value).ok).toBe(true);
    expect({ ...mural, topZ: 0 }).toEqual({ ...before, topZ: 0 });
  };
  fc.assert(fc.property(fc.array(anyChange, { minLength: 1, maxLength: 5 }), holds), { seed: 1, numRuns: 300 });
  expect(outcomes).toEqual(new Set([true, false]));
});
