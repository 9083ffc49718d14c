import type { Medium } from './medium.ts';

export const PEN: Medium = { opacity: 1, width: ({ pressure }) => 0.28 + 0.72 * pressure, widest: 1, stride: Infinity };
