// How the dead lie, with the head to the left. Limbs keep close and uneven, since splayed ones make an insect.

/** The upper and lower parts of a limb, in degrees clockwise from pointing right. */
export type Bend = [upper: number, lower: number];

export interface Fall {
  /** How far the shoulders are raised above the hips, and the head above the shoulders, in degrees. */
  back: number;
  nod: number;
  isProne?: true;
  arms: [far: Bend, near: Bend];
  legs: [far: Bend, near: Bend];
}

type Angles = [number, number, number, number];

function fall(back: number, nod: number, [a, b, c, d]: Angles, [e, f, g, h]: Angles): Fall {
  const pair = (...bends: [Bend, Bend]): [Bend, Bend] => bends;
  return { back, nod, arms: pair([a, b], [c, d]), legs: pair([e, f], [g, h]) };
}

function prone(...angles: Parameters<typeof fall>): Fall {
  return { ...fall(...angles), isProne: true };
}

/** They lie with some dignity, as a principal character does. */
export const REPOSES: [Fall, ...Fall[]] = [
  fall(6, 4, [-20, 10, 62, 8], [-40, 44, 6, 2]),
  fall(14, 10, [-10, 0, 40, -70], [-16, 14, 6, 4]),
  fall(4, -14, [-20, 0, 100, 170], [-34, 30, 4, 8]),
  fall(20, -24, [-10, 20, 76, 20], [-28, 40, 2, 0]),
];

export const FALLS: [Fall, ...Fall[]] = [
  ...REPOSES,
  fall(0, -12, [-118, -172, 44, 4], [-14, 6, 10, 6]),
  prone(-4, 6, [-10, 0, 116, 178], [-6, -52, 6, 4]),
  fall(-12, -14, [-64, -20, 112, 176], [-44, 52, -14, 28]),
  prone(-16, 16, [-14, 0, 52, 2], [2, -8, 34, -10]),
  fall(26, 22, [0, 10, 66, 14], [-24, 26, 2, 0]),
  prone(2, -6, [-126, -178, 70, 150], [-12, -4, 22, -14]),
  fall(4, 8, [-72, -130, 36, 12], [-8, -4, 26, -6]),
];
