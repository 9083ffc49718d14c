// The Croen are straight and closed: long coats, cone helms, round shields. The Iho are flared and open, under horns.
import { dots, line, shape } from '../../sketch/draw.ts';
import { chance, frame, type Pad, pick } from '../../sketch/pad.ts';
import { leaf, limb, oval, type Spot, times } from '../../sketch/paths.ts';
import { EARTHS, type Turn } from '../motif.ts';

const SKIN = { color: EARTHS.skin, outline: 0.7 };
const DARK = { color: EARTHS.soot, outline: 0 };
const GOLD = { color: EARTHS.gold, outline: 0.7 };
const BONE = { color: EARTHS.bone, outline: 0.7 };

function legs(pad: Pad, stride: number, paint: Parameters<typeof shape>[2]): void {
  const [back, front] = [-stride * pad.random(0.9, 1.15), stride * pad.random(0.8, 1.1)];
  shape(pad, limb(`M-3-40L${back * 0.45}-20L${back}-6`, 9, 6.5, 4.4), paint);
  shape(pad, `M${back - 3.5}-7l4-3l3 6l6 4h-8Z`, DARK);
  shape(pad, limb(`M3-40L${front * 0.8}-22L${front}-4`, 9, 6.5, 4.4), paint);
  shape(pad, `M${front - 3}-5h5l8 3v2h-13Z`, DARK);
}

/** In profile, with its middle at the origin. */
function face(pad: Pad): void {
  shape(pad, 'M-7-6Q0-11 7-6L7.5-2L11 2.5L7.5 3.5Q8 10 1 9.5Q-9 7-7-6Z', SKIN);
  dots(pad, [[3.6, -0.8]], 1.25);
}

function arm(pad: Pad, elbow: Spot, hand: Spot, paint: Parameters<typeof shape>[2]): void {
  shape(pad, limb([[2, -66], elbow, hand], 7, 5.6, 4.4), paint);
}

function staff(pad: Pad, hasBanner: boolean): void {
  line(pad, 'M0 44V-58', { weight: 0.95, blunt: true });
  shape(pad, leaf([0, -54], [0, -73], 7), BONE);
  if (hasBanner) shape(pad, 'M0-53Q-10-58-18-53T-36-54L-27-46L-35-39Q-26-35-17-39T0-39Z', { tint: 0.08, outline: 0.7 });
  shape(pad, oval([0, 0], 3.2), SKIN);
}

function roundShield(pad: Pad): void {
  const face = shape(pad, oval([0, 0], 15), { ...pick(pad, [BONE, GOLD, BONE]), outline: 0.9 });
  const device = pick(pad, [
    'M0 0L-7-17H7ZM0 0L17-7V7ZM0 0L7 17H-7ZM0 0L-17 7V-7Z',
    'M0 0V-17H17V0ZM0 0V17H-17V0Z',
    oval([0, 0], 9),
    'M0 0Q-9-7-2-17H8Q0-10 0 0ZM0 0Q11-4 17 6L11 13Q9 5 0 0ZM0 0Q-2 11-14 11L-17 2Q-9 6 0 0Z',
  ]);
  shape(pad, device, { tint: 0.08, outline: 0, inside: face });
  line(pad, oval([0, 0], 15), { weight: 0.9 });
  shape(pad, oval([0, 0], 3), { ...GOLD, outline: 0.55 });
}

export function croen(whole: Pad, { index }: Turn): void {
  const { random } = whole;
  legs(whole, random(9, 14), DARK);
  const pad = frame(whole, { turn: random(-1, 3) });
  const cloth = { tint: pick(pad, [0.08, 0.22]), outline: 0.8 };
  const hand: Spot = [random(20, 23), random(-58, -52)];
  arm(pad, [12, -54], hand, cloth);
  shape(pad, 'M-9-70Q0-75 9-70L12-25Q0-22-13-25Z', cloth);
  line(pad, 'M-11-29.5Q0-27 10.5-29.5', { color: EARTHS.gold, weight: 1.2, blunt: true });
  const head = frame(pad, { x: 1, y: -81, turn: random(-7, 7) });
  face(head);
  if (chance(pad, 0.65))
    shape(head, `M-5 2Q1 7 8 5Q10 12 ${random(5, 9)} 17Q-5 13-5 2Z`, pick(pad, [DARK, { ...GOLD, outline: 0.55 }]));
  shape(head, 'M-10 9L-9.5-5Q-7-15 0-23Q7-15 9-4.5L-2-4L-3 9Z', { tint: 0.5, outline: 0.8 });
  staff(frame(pad, { x: hand[0], y: hand[1], turn: random(-3, 6) }), index % 5 === 3);
  roundShield(frame(pad, { x: random(-7, -4), y: random(-54, -50), turn: random(0, 90) }));
}

function bow(pad: Pad): void {
  line(pad, 'M-9-30L-9 30', { weight: 0.4, blunt: true });
  line(pad, 'M-7-35Q-12-29-4-21T0 0Q4 13-4 21T-7 35', { weight: 1.25, blunt: true });
  shape(pad, oval([0, 0], 3.2), SKIN);
}

function sickle(pad: Pad): void {
  line(pad, 'M0 8V-10', { weight: 1.3, blunt: true });
  shape(pad, 'M-2-8V-15C9-18 9-32-3-40C16-37 19-16 2.5-11V-8Z', BONE);
  shape(pad, oval([0, 0], 3.2), SKIN);
}

export function iho(whole: Pad): void {
  const { random } = whole;
  legs(whole, random(11, 21), SKIN);
  const pad = frame(whole, { x: -3, turn: random(3, 7) });
  const swing = random(-3, 4);
  shape(
    pad,
    limb(
      [
        [-6, -67],
        [-17, -59 + swing],
        [-15 + swing, -48],
      ],
      6.4,
      5,
      4.6,
    ),
    SKIN,
  );
  const hand: Spot = [random(24, 27), random(-75, -58)];
  arm(pad, [15, -59], hand, SKIN);
  shape(pad, 'M-12-71Q0-74 12-71L5-53L21-31Q0-25-21-31L-5-53Z', { tint: pick(pad, [0.02, 0.12]), outline: 0.8 });
  line(
    pad,
    times(7, (share, index): Spot => [share * 28 - 14, index % 2 ? -38 : -32.5]),
    { color: EARTHS.bone, weight: 0.7, blunt: true },
  );
  line(pad, 'M-5-53H5', { color: EARTHS.gold, weight: 1.5, blunt: true });
  const head = frame(pad, { x: 1, y: -81, turn: random(-10, 4) });
  shape(head, limb(`M-6-3Q-14 0${random(-22, -16)} ${random(6, 12)}`, 8, 6, 2), DARK);
  face(head);
  const horns = frame(head, { y: -9, scale: random(0.85, 1.12), turn: -6 });
  shape(horns, 'M0 2C-18 2-22-12-13-24C-13-12-8-7 0-7C8-7 13-12 13-24C22-12 18 2 0 2Z', pick(pad, [GOLD, GOLD, BONE]));
  shape(head, 'M8.5-4.5Q8-13 0-13Q-10-12-9 3L-3 2L-2-4Z', { tint: 0.02, outline: 0.7 });
  pick(pad, [bow, sickle])(frame(pad, { x: hand[0], y: hand[1], turn: random(-8, 8) }));
}
