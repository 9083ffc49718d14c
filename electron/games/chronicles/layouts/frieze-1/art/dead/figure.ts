// One fallen person. The Croen are straight, in long coats and cone helms. The Iho are flared, bare-limbed and horned.
import type { Culture } from '../../../../../../../shared/games/chronicles/terms.ts';
import { dots, line, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { chance, frame, type Pad, pick } from '../../../../../../../shared/mural/sketch/pad.ts';
import { limb, oval, type Spot, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { scallops } from '../props/lines.ts';
import { deep, pale } from '../props/paints.ts';
import type { Bend, Fall } from './poses.ts';

const FACE = pale('sand', 1);
const BARE = deep('clay', 0.75);
const CLOTH = { outline: 0.8 };
const DARK = deep('char', 0);
const TRIM = { ...deep('gold'), weight: 1.5, blunt: true };
const SPINE = 25;

/** Each is drawn from the hips: the chest to the left, and the skirt to the right. */
const DRESS = {
  croen: {
    chest: 'M3-9.5L-24-10.5Q-29-9-29 0T-24 10.5L3 9.5Z',
    skirt: 'M-3-9.5L19-12Q21 0 19 12L-3 9.5Z',
    hem: 'M15.5-10Q17 0 15.5 10',
    sleeve: { tint: 0.14, outline: 0.75 },
    hose: deep('char', 0.6),
  },
  iho: {
    chest: 'M1-6L-24-12Q-29-9-29 0T-24 12L1 6Z',
    skirt: 'M-2-6L15-16Q21 0 15 16L-2 6Z',
    hem: 'M12-12Q16 0 12 12',
    sleeve: BARE,
    hose: BARE,
  },
};

interface Body {
  culture: Culture;
  fall: Fall;
  isPrincipal: boolean;
}

function jointsOf({ random }: Pad, from: Spot, bend: Bend, length: number): [Spot, Spot, Spot] {
  const step = ([x, y]: Spot, degrees: number): Spot => {
    const angle = ((degrees + random(-5, 5)) * Math.PI) / 180;
    return [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
  };
  const middle = step(from, bend[0]);
  return [from, middle, step(middle, bend[1])];
}

/** Turned over, for one who lies face down. */
function facing(pad: Pad, { isProne }: Fall): Pad {
  return isProne ? frame(pad, { flip: true, turn: 180 }) : pad;
}

function leg(pad: Pad, { culture, fall }: Body, bend: Bend, side: number): void {
  const joints = jointsOf(pad, [2, side * 3.5], bend, 20);
  shape(pad, limb(joints, 10.5, 8, 5.6), DRESS[culture].hose);
  const [x, y] = joints[2];
  shape(facing(frame(pad, { x, y, turn: bend[1] }), fall), 'M-4-3.4L-1-4L2-11Q5.5-12 5-7L4.5 3.6H-4Z', DARK);
}

function arm(pad: Pad, { culture, fall }: Body, bend: Bend, side: number): void {
  const angle = (fall.back * Math.PI) / 180;
  const joints = jointsOf(pad, [-21 * Math.cos(angle), side * 3 - 21 * Math.sin(angle)], bend, 13);
  shape(pad, limb(joints, 7.6, 6.4, 5.4), DRESS[culture].sleeve);
  shape(pad, oval(joints[2], 3.7), { ...FACE, outline: 0.7 });
}

/** Upright and facing right, with its eye shut. It is large, since it is what makes a small figure human. */
function head(pad: Pad, { culture, isPrincipal }: Body): void {
  if (culture === 'iho') shape(pad, 'M4-9Q-6-15-11-6Q-13 4-13 12Q-5 11-2 4Z', DARK);
  shape(pad, 'M-8-6Q0-12 8-6L8.5-1.5L11.5 2.5L8.5 4Q8 10.5 1 10Q-10 8-8-6Z', FACE);
  line(pad, isPrincipal ? 'M1.2-1.6Q3.6 1.4 6.4-1.2' : 'M1-2.4L5.6 2.2M5.6-2.4L1 2.2', { weight: 0.75, blunt: true });
  if (culture === 'croen') {
    if (chance(pad, 0.4)) shape(pad, 'M-6 3Q1 8 8.5 5.5Q10 11 6 14Q-4 12-6 3Z', pick(pad, [DARK, deep('bark', 0)]));
    shape(pad, 'M-9.5 4V-5Q-7-14 0-21Q7-14 9.5-5L-4.5-4.5L-5 4Z', { tint: 0.08, outline: 0.8 });
  } else {
    shape(pad, 'M0-6C-13-6-17-13-12-21C-11-15-6-12.5 0-12.5S11-15 12-21C17-13 13-6 0-6Z', deep('gold', 0.6));
    shape(pad, 'M9-5Q8-13 0-13T-9.5-3Z', CLOTH);
  }
  if (isPrincipal) line(pad, 'M-8.5-5.5L8.5-6', TRIM);
}

function shield(pad: Pad): void {
  const face = shape(pad, oval([0, 0], 10), deep('bone', 0));
  shape(pad, 'M0 0V-12H12V0ZM0 0V12H-12V0Z', { ...CLOTH, outline: 0, inside: face });
  line(pad, oval([0, 0], 10), { weight: 0.9 });
  dots(pad, [[0, 0]], 2.4, deep('gold'));
}

/** The arrow that killed, standing in the body. */
function shaft(pad: Pad): void {
  line(pad, 'M0 0V-20', { weight: 0.9, blunt: true });
  shape(pad, 'M0-11L3.6-15V-23L0-19.5L-3.6-23V-15Z', DARK);
}

function bier(pad: Pad): void {
  shape(pad, `${scallops(-52, 46, 17, -3.5, 12)}L44 8H-50Z`, deep('gold', 0.8));
  dots(
    pad,
    times(8, (share): Spot => [share * 85.8 - 45.9, 15.5]),
    1.5,
    deep('bone'),
  );
  shape(pad, oval([-38, 6], 10, 4.5), deep('bone', 0.7));
}

/** Its hips are at the origin. A principal character is laid out on a golden bier. */
export function fallen(pad: Pad, body: Body): void {
  const { culture, fall, isPrincipal } = body;
  const { chest, skirt, hem } = DRESS[culture];
  const trunk = frame(pad, { turn: fall.back });
  const lap = frame(pad, { turn: (fall.legs[0][0] + fall.legs[1][0]) / 2.6 });
  if (isPrincipal) bier(pad);
  arm(pad, body, fall.arms[0], -1);
  leg(pad, body, fall.legs[0], -1);
  leg(pad, body, fall.legs[1], 1);
  shape(lap, skirt, CLOTH);
  shape(trunk, chest, CLOTH);
  if (isPrincipal) line(lap, hem, TRIM);
  line(trunk, culture === 'iho' ? 'M-1-6V6' : 'M-1-9V9', isPrincipal ? TRIM : { ...TRIM, weight: 0.9 });
  const neck = frame(trunk, { x: -SPINE - 2, turn: fall.nod + pad.random(-6, 6) });
  head(frame(facing(neck, fall), { x: -9.5, turn: -90, scale: isPrincipal ? 1 : 1.1 }), body);
  if (!isPrincipal && chance(pad, 0.4)) shaft(frame(pad, { x: -10, y: -3, turn: pad.random(10, 40) }));
  arm(pad, body, fall.arms[1], 1);
  if (culture === 'croen' && !isPrincipal && chance(pad, 0.2))
    shield(frame(pad, { x: 3, y: 4, turn: pad.random(0, 90) }));
}
