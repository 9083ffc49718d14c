// How light falls on a face. It comes from the right, and shade is cut as a woodcut's is: in black, and in wedges.
import type { Parts } from '../parts.ts';
import { all, black, type Cut, gouge, jitter, own, repeated, scarlet, solid, white, within } from './cuts.ts';

const SHADE = 'M-99-130H-12Q-30-84-22-62L0-46-2-14-12-2-12-20Q-26-20-30-8Q-10 10-20 34Q-14 56 12 90H-99z';
const DEEP = 'M-99-130H-36Q-50-84-42-58L-48-22Q-26 0-38 20Q-32 50 0 86H-99z';
const SOCKETS = 'M-60-56L-4-44-3-20Q-12-30-16-24Q-36-14-60-26zM6-44L60-56V-40L12-28z';

/** Wedges that run from a shadow at `x` out into the light. */
function feathers(x: number, length: number, ink: string = black): Cut {
  const wedge = (row: number): string => {
    const reach = length + jitter(row) * 7;
    return `M${x} ${row * 12 - 112}q${reach / 2} 0 ${reach} ${-reach * 0.3}q${-reach / 2} ${reach * 0.3 + 4} ${-reach} ${reach * 0.3 + 8.5}z`;
  };
  return solid(repeated(18, wedge), ink);
}

export const LIGHTS: Record<Parts['light'], Cut> = {
  side: all(within(SHADE, feathers(-56, 50)), solid(DEEP), solid(SOCKETS)),
  half: all(
    within('M-99-130H26Q8-84 14-52L4-8 8 14 22 44 34 90H-99z', feathers(-20, 34)),
    solid('M-99-130H-14Q-26-84-4-50L-2-12-14 2-10 14-22 24-14 40-20 48 0 90H-99z'),
    solid(SOCKETS),
    solid('M-46-16Q-30-10-15-17L-27 8z', own),
  ),
  brow: all(
    solid('M-99-130H99V-34Q50-10 14-22L2-38-8-16Q-30-10-36-2Q-44 20-34 34Q-26 56 0 86H-99z'),
    within('M-99-20H-12Q-10 30 10 90H-99z', feathers(-50, 36)),
    gouge('M12-58L52-70M22-70L46-78M-44-64L-16-56', 4, white),
  ),
  slats: all(gouge('M-110-56L100-118M-110-34L100-98M-110 30L60-14M-110 74L70 40', 13), solid(DEEP), solid(SOCKETS)),
  fire: all(solid(SHADE, scarlet), within(SHADE, feathers(-58, 36)), solid(DEEP), solid(SOCKETS)),
  blood: all(
    within(SHADE, feathers(-56, 50)),
    solid(DEEP),
    solid(SOCKETS),
    gouge('M50-18Q52 4 40 22M30-104Q46-94 50-74', 4, white),
  ),
};
