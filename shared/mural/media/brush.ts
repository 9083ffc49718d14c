import { clamp, norm } from '../geometry.ts';
import { FLAT_ON_THE_PAGE, type Medium, type Touch } from './medium.ts';

function taper(distance: number, over: number): number {
  const share = clamp(distance / over, 0, 1);
  return 0.12 + 0.88 * share * (2 - share);
}

function brushWidth({ pressure, leanAlong, leanAcross, fromStart, toEnd }: Touch): number {
  const lean = Math.min(1, norm(leanAlong, leanAcross) / FLAT_ON_THE_PAGE);
  const broadside = Math.min(1, Math.abs(leanAcross) / FLAT_ON_THE_PAGE);
  const belly = (0.08 + 0.92 * pressure ** 1.25) * (1 + 0.4 * lean * lean + 0.9 * broadside * broadside);
  const length = fromStart + toEnd;
  if (length === 0) return belly;
  // A dab has no room to taper, and would vanish if it did.
  const room = clamp(length - 0.5, 0, 1);
  const ends = Math.min(taper(fromStart, Math.min(1.6, length * 0.3)), taper(toEnd, Math.min(3.5, length * 0.5)));
  return belly * (1 - room + room * ends);
}

export const BRUSH: Medium = { opacity: 1, width: brushWidth, widest: 2.3, stride: 0.4 };
