// People as the marching motifs draw them, in any pose: the Croen straight under cone helms, the Iho flared and horned.

import type { Culture } from '../../../../../../../shared/games/chronicles/terms.ts';
import { dots, line, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { frame, type Pad } from '../../../../../../../shared/mural/sketch/pad.ts';
import { limb, oval, type Spot } from '../../../../../../../shared/mural/sketch/paths.ts';
import { PALETTE } from '../palette.ts';
import { deep, motif, pale } from './paints.ts';
import { beam } from './works.ts';

/** From the shoulder: the elbow, then the hand. */
const ARMS = {
  down: [
    [3, 15],
    [10, 26],
  ],
  out: [
    [15, 5],
    [31, 0],
  ],
  low: [
    [10, 13],
    [26, 17],
  ],
  up: [
    [17, -8],
    [21, -29],
  ],
  flung: [
    [-17, -7],
    [-23, -28],
  ],
  drawn: [
    [-17, 3],
    [0, 1],
  ],
} satisfies Record<string, [Spot, Spot]>;

export interface Pose {
  /** A stranger is cloaked and hooded. */
  dress: Culture | 'cloak';
  arms: [far: keyof typeof ARMS, near: keyof typeof ARMS];
  stride?: number;
  /** Forwards from the hips, in degrees. */
  lean?: number;
  /** Drawn at the far hand, and at the near one. */
  holds?: [far: Holding | null, near?: Holding];
}
type Holding = (pad: Pad) => void;

const SKIN = pale('clay', 0.7);
const CLOTH = { outline: 0.8 };

const COATS = {
  croen: 'M-10-31Q0-36 10-31L14 14Q0 17-15 14Z',
  iho: 'M-13-31Q0-35 13-31L6-12L21 10Q0 16-21 10L-6-12Z',
  cloak: 'M-10-33Q0-37 11-31L14 22L2 17L-8 25L-16 17L-32 22Q-16-4-10-33Z',
};

function head(pad: Pad, dress: Pose['dress']): void {
  shape(pad, 'M-7-6Q0-11 7-6L7.5-2L11 2.5L7.5 3.5Q8 10 1 9.5Q-9 7-7-6Z', SKIN);
  dots(pad, [[3.6, -0.8]], 1.4);
  if (dress === 'croen') shape(pad, 'M-10 9L-9.5-5Q-7-15 0-23Q7-15 9-4.5L-2-4L-3 9Z', { ...CLOTH, tint: 0.4 });
  else if (dress === 'cloak') shape(pad, 'M-10 11Q-13-4-19-14Q4-18 11-4L0-4L0 5L9 4L6 12Z', CLOTH);
  else {
    shape(pad, 'M0-7C-16-7-20-19-12-29C-12-19-7-15 0-15S12-19 12-29C20-19 16-7 0-7Z', deep('gold', 0.6));
    shape(pad, 'M8.5-4.5Q8-13 0-13Q-10-12-9 3L-3 2L-2-4Z', CLOTH);
  }
}

/** About 100 tall and facing right, in the frame's colour. */
export function person(pad: Pad, { dress, arms, stride = 13, lean = 0, holds }: Pose): void {
  for (const side of [-1, 1]) {
    const foot = side * stride;
    shape(pad, limb(`M${side * 3}-38L${foot * 0.7 + 4}-21L${foot}-4`, 10, 7, 5), deep('char', 0));
    shape(pad, `M${foot - 3}-6h5l9 4v2h-14Z`, deep('char', 0));
  }
  const body = frame(pad, { y: -40, turn: lean });
  const arm = (which: 0 | 1): void => {
    const [elbow, hand] = ARMS[arms[which]];
    const shoulder = frame(body, { x: which ? -2 : 3, y: -27 });
    shape(shoulder, limb([[0, 0], elbow, hand], 8, 6.5, 5), dress === 'iho' ? SKIN : CLOTH);
    const grip = frame(shoulder, { x: hand[0], y: hand[1] });
    holds?.[which]?.(grip);
    shape(grip, oval([0, 0], 3.8), SKIN);
  };
  arm(0);
  shape(body, COATS[dress], CLOTH);
  if (dress !== 'cloak')
    line(body, dress === 'iho' ? 'M-6-12H6M-15 6Q0 10 15 6' : 'M-13 9Q0 12 12 9', {
      ...deep('gold'),
      weight: 1.2,
      blunt: true,
    });
  head(frame(body, { x: 1, y: -43, scale: 1.15, turn: -lean / 2 }), dress);
  arm(1);
}

export function bow(pad: Pad): void {
  line(pad, 'M-9-36L-32 0L-9 36', { weight: 0.55, blunt: true });
  shape(pad, limb('M-9-36Q12 0-9 36', 2.5, 5, 2.5), deep('bark', 0.5));
  arrow(frame(pad, { x: 24, scale: 0.58 }));
}

/** Its point is at the origin. */
export function arrow(pad: Pad): void {
  line(pad, 'M-98 0H-10', { ...deep('char'), weight: 1.3, blunt: true });
  shape(pad, 'M2 0L-20-9V9Z', deep('char', 0));
  shape(pad, 'M-70 0L-82-11H-104L-94 0L-104 11H-82Z', { outline: 0 });
}

/** Its point is up. */
export function dagger(pad: Pad): void {
  shape(pad, 'M-4.5-5V-26L0-40L4.5-26V-5Z', deep('bone', 1));
  line(pad, 'M0-6V-30', { weight: 0.6 });
  shape(pad, 'M-2-4V8H2V-4Z', { outline: 0.7 });
  shape(pad, `M-10-7H10V-3H-10Z${oval([0, 10], 3.2)}`, deep('gold', 0.7));
}

export function torch(pad: Pad): void {
  beam(pad, 'M0 10V-20', 4);
  motif(pad, 'flames', { y: -18, scale: 0.4, color: PALETTE.clay });
}
