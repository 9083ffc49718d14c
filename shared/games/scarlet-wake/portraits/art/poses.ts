// Where a sitter stands in its picture.
import type { Point } from '../../../../mural/geometry.ts';
import type { Room } from '../../../../mural/scenery.ts';
import type { Parts } from '../parts.ts';
import { HATS } from './hats.ts';

/** A picture about the origin. `place` is a Boss's on its List, and 0 for a PC. */
export interface Sitting extends Room {
  parts: Parts;
  place: number;
}

/** The fist, in from the picture's side and up from its foot. */
interface Grip extends Point {
  turn: number;
  scale: number;
  isBehind?: true;
}

interface Pose {
  flip: boolean;
  /** How far the features slide round the head and down it. */
  turn: number;
  nod: number;
  /** In degrees: of the head on the shoulders, and of the whole scene. */
  tilt: number;
  roll: number;
  /** How near the sitter is. */
  zoom: number;
  grip: Grip;
  /** For a weapon that is long or wide. */
  heft: Grip;
  isProfile?: true;
}

const LOW: Grip = { x: 78, y: 30, turn: 12, scale: 1.12 };
const HIGH: Grip = { x: 52, y: 70, turn: -5, scale: 1 };
const NEAR: Grip = { x: 58, y: -40, turn: 3, scale: 1.5 };
const THRUST: Grip = { x: 130, y: 26, turn: 27, scale: 1.15 };
const RAISED: Grip = { x: 88, y: 52, turn: 1, scale: 1.05 };
const LOOMING: Grip = { x: 96, y: -44, turn: 1, scale: 1.42, isBehind: true };
const SHOULDERED: Grip = { x: 50, y: 28, turn: -13, scale: 1.2, isBehind: true };
const SLUNG: Grip = { x: 170, y: -40, turn: 16, scale: 1.4, isBehind: true };

export const POSES: Record<Parts['pose'], Pose> = {
  right: { flip: false, turn: 23, nod: 2, tilt: 3, roll: 0, zoom: 1.18, grip: LOW, heft: SHOULDERED },
  left: { flip: true, turn: 23, nod: 0, tilt: -2, roll: 0, zoom: 1.1, grip: HIGH, heft: RAISED },
  proud: { flip: false, turn: 17, nod: -10, tilt: -6, roll: -6, zoom: 1.04, grip: THRUST, heft: SLUNG },
  lowering: { flip: true, turn: 13, nod: 11, tilt: 4, roll: 6, zoom: 1.3, grip: NEAR, heft: LOOMING },
  leaning: { flip: true, turn: 19, nod: -2, tilt: -3, roll: -11, zoom: 1.12, grip: THRUST, heft: SHOULDERED },
  square: { flip: false, turn: 2, nod: 6, tilt: 0, roll: 0, zoom: 1.2, grip: NEAR, heft: SLUNG },
  close: { flip: false, turn: 18, nod: 7, tilt: 0, roll: 5, zoom: 1.5, grip: NEAR, heft: LOOMING },
  profile: { flip: false, turn: 26, nod: 0, tilt: 5, roll: 0, zoom: 1.2, grip: HIGH, heft: RAISED, isProfile: true },
  brooding: { flip: true, turn: 26, nod: 5, tilt: 9, roll: 3, zoom: 1.3, grip: NEAR, heft: LOOMING, isProfile: true },
};
const HEFTY: Parts['weapon'][] = ['axe', 'hammer', 'scythe', 'hook', 'lantern', 'cleaver', 'rifle', 'spear', 'club'];
/** These are nothing without the hand that holds them. */
const SMALL: Parts['weapon'][] = [
  'knuckles',
  'cards',
  'shears',
  'pistol',
  'razor',
  'cane',
  'chain',
  'whip',
  'bow',
  'sabre',
  'parasol',
];
const HIGH_HAIR: Parts['hair'][] = ['beehive', 'topknot', 'crest', 'bun', 'quiff', 'afro'];

/** The middle of a face, from the head's origin, and how far from that its eyes, nose and mouth lie. */
const FEATURES = { x: 14, y: -8, reach: 72 };

/** Where the head's origin is in the picture, how large it is drawn, and whether the body shows. */
interface Stance extends Point {
  scale: number;
  flip: boolean;
  turn: number;
  isTall: boolean;
}

export function stanceOf({ parts, width, height }: Sitting): Stance {
  const { flip, zoom, roll } = POSES[parts.pose];
  const [way, isTall] = [flip ? -1 : 1, height > width * 1.3];
  const isCrowned = !!HATS[parts.hat].hides || HIGH_HAIR.includes(parts.hair);
  // A hat or a high head of hair says too much about its wearer to be cropped away.
  const nearness = isCrowned || isTall ? 1 + (zoom - 1) * 0.55 : zoom;
  const scale = nearness * (isTall ? width / 262 : Math.min(height / 306, width / 340));
  const aside = parts.weapon === 'none' ? 10 : isTall ? 20 : 54;
  const y = isTall ? 196 * scale - height / 2 : height * (isCrowned ? 0.13 : 0.07);
  return { x: -way * aside, y, scale, flip, turn: way * roll * (isTall ? 0.4 : 1), isTall };
}

/** The circle that no mark of fate may cross. */
export function faceOf(sitting: Sitting): Point & { radius: number } {
  const { x, y, scale, flip } = stanceOf(sitting);
  return { x: x + (flip ? -1 : 1) * FEATURES.x * scale, y: y + FEATURES.y * scale, radius: FEATURES.reach * scale };
}

/** In the picture of a sitter who looks to the right. */
export function gripOf(sitting: Sitting): Grip {
  const { parts, width, height } = sitting;
  if (stanceOf(sitting).isTall) return { x: width * 0.16, y: height / 2 - 70, turn: 7, scale: 1.4 };
  const { grip, heft } = POSES[parts.pose];
  const isLost = SMALL.includes(parts.weapon) && grip === NEAR;
  const { x, y, ...rest } = HEFTY.includes(parts.weapon) ? heft : isLost ? { ...RAISED, x: 72, scale: 1.2 } : grip;
  return { x: width / 2 - x, y: height / 2 - y, ...rest };
}
