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

/** As a principal character is laid out. */
export const REPOSES: [Fall, ...Fall[]] = [
  fall(6, 4, [-6, 0, 30, -50], [-8, 6, 2, 2]),
  fall(8, 2, [-6, 0, 56, 10], [-34, 36, 2, 2]),
  fall(5, 8, [-30, -100, 34, -84], [-5, 2, 2, 2]),
  fall(8, -4, [-6, 0, 26, 4], [-20, 20, 0, 4]),
];

export const FALLS: [Fall, ...Fall[]] = [
  fall(6, -10, [-20, 10, 62, 8], [-40, 44, 6, 2]),
  fall(10, -22, [-10, 0, 40, -70], [-20, 14, 12, 4]),
  fall(4, -14, [-20, 0, 100, 170], [-34, 30, 4, 8]),
  fall(14, -30, [-50, 20, 70, 20], [-28, 40, 8, -6]),
  fall(0, -12, [-118, -172, 44, 4], [-14, 6, 10, 6]),
  prone(0, 0, [-10, 0, 124, 178], [-4, -26, 10, 4]),
  fall(-4, -10, [-50, -10, 124, 176], [-40, 52, -8, 22]),
  prone(-8, 10, [-14, 0, 46, 2], [-4, -4, 30, -14]),
  fall(16, 2, [0, 10, 60, 14], [-24, 26, 2, 0]),
  prone(2, -6, [-126, -178, 60, 160], [-12, -4, 22, -14]),
  fall(4, -4, [-60, -140, 36, 12], [-8, -4, 26, -6]),
];
