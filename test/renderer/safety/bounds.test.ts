import { expect, test } from 'vitest';
import { amend } from '../../../renderer/features/safety/bounds.ts';

test('rows are trimmed, and blanks and repeats are dropped', () => {
  expect(amend({ lines: ' Torture \r\n\nTorture\nPlague', veils: '' })).toEqual({
    ok: true,
    value: { lines: ['Torture', 'Plague'], veils: [] },
  });
});

test('an edit keeps what another screen added or struck meanwhile', () => {
  const began = { lines: ['Torture', 'Plague'], veils: ['Famine'] };
  const now = { lines: ['Torture', 'Plague', 'Spiders'], veils: [] };
  expect(amend({ lines: 'Torture\nDrowning', veils: 'Famine' }, began, now).value).toEqual({
    lines: ['Torture', 'Spiders', 'Drowning'],
    veils: [],
  });
});

test('too long a row and too many rows are refused by name', () => {
  expect(amend({ lines: 'x'.repeat(81), veils: '' }).reason).toContain('over 80 characters');
  expect(amend({ lines: '', veils: [...Array(25).keys()].join('\n') }).reason).toBe('There is room for 24 veils.');
});
