import { expect, test } from 'vitest';
import { byLot } from '../../../renderer/games/common/by-lot.ts';

test('one occasion always gives one order, and over many each order is about as likely', () => {
  const orderOf = (ballot: number) => byLot(['a', 'b', 'c'], `salt theme ${ballot >> 2} ${ballot & 3}`).join('');
  const orders = Array.from({ length: 1_200 }, (_, ballot) => orderOf(ballot));
  expect(orders.map((_, ballot) => orderOf(ballot))).toEqual(orders);
  const counts = [...new Set(orders)].map((order) => orders.filter((one) => one === order).length);
  expect(counts).toHaveLength(6);
  expect(Math.min(...counts)).toBeGreaterThan(150);
});
