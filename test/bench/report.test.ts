import { expect, test } from 'vitest';
import { judge, median } from './report.ts';

test('a median is the middle value, or halfway between two', () => {
  expect([median([10, 9, 100]), median([4, 1, 2, 30])]).toEqual([10, 3]);
});

test('a ratio on the wrong side of its target is a miss, and so is one that could not be taken', () => {
  const report = { title: '', rows: [], misses: [] };
  judge(report, 'enough', 20, { least: 20 });
  judge(report, 'small enough', 1.5, { most: 1.5 });
  judge(report, 'no target', 0.1, {});
  judge(report, 'too little', 19.9, { least: 20 });
  judge(report, 'too much', 1.51, { most: 1.5 });
  judge(report, 'lost', Number.NaN, { least: 2 });
  expect(report.misses.map((miss) => miss.split(':')[0])).toEqual(['too little', 'too much', 'lost']);
});
