import type { Medium, Touch } from './medium.ts';

function washWidth({ pressure, fromStart, phase }: Touch): number {
  const bleed = 0.07 * Math.sin(fromStart * 1.7 + phase) + 0.04 * Math.sin(fromStart * 4.9 + phase * 3);
  return (0.55 + 0.45 * pressure) * (1 + bleed);
}

export const WASH: Medium = { opacity: 0.3, width: washWidth, widest: 1.11, stride: 0.15 };
