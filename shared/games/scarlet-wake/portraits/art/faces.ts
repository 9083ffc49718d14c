// Every head has the same skull, so that any hair or hat fits it. It looks to the right, and is lit from there.
import { oval } from '../../../../mural/sketch/paths.ts';
import type { Parts } from '../parts.ts';
import {
  all,
  ash,
  at,
  black,
  both,
  type Cut,
  edge,
  edged,
  gouge,
  type Outline,
  own,
  repeated,
  rubbed,
  scarlet,
  smoke,
  solid,
  white,
  whole,
} from './cuts.ts';

export const SKINS: Record<Parts['skin'], string> = { pale: white, tan: '#ddd8d2', dark: '#9f9997' };

const NOSES = {
  small: all(gouge('M6-32Q7-14 14-3', 3), solid('M-9 1Q2 3 15-4Q10 12-9 1z')),
  straight: all(gouge('M6-38L19 1', 4), solid('M-13-5L-15 4 2 13 20 1 3 5-8 2z')),
  broad: all(
    gouge('M8-30Q10-14 22-3', 4),
    solid('M-14-9Q-28 6-12 10Q2 19 13 10Q27 8 22-4Q18 4 12 2Q3 9-8 2Q-17 5-14-9z'),
  ),
  hooked: all(gouge('M3-42Q32-22 25 10', 5), solid('M26 2L13 21-12 8-14-6-6 3 11 10z')),
  broken: all(gouge('M5-40L16-25 10-17 23 2', 5), solid('M-15-8L-19 6 2 15 24 1 4 6-11 2z'), gouge('M-8-24l18-3', 3)),
};

interface Face {
  jaw: string;
  /** How much wider than usual the head is, and how much longer below the eyes. */
  width: number;
  length: number;
  neck: number;
  features: Cut;
}

export const FACES: Record<Parts['face'], Face> = {
  fine: { jaw: 'C58-10 44 32 15 53Q8 58 0 58', width: 0.97, length: 1, neck: 21, features: NOSES.small },
  sharp: {
    jaw: 'L60-18Q52 12 34 34L11 60H0',
    width: 0.95,
    length: 1.05,
    neck: 20,
    features: all(NOSES.straight, both(gouge('M56-12Q42-2 35 18', 4))),
  },
  soft: {
    jaw: 'C66-6 58 34 22 54Q10 59 0 59',
    width: 1.05,
    length: 0.92,
    neck: 25,
    features: all(at({ scale: 0.8 }, NOSES.broad), solid(oval([38, 10], 2.6))),
  },
  square: {
    jaw: 'L62-10 59 34 30 66H0',
    width: 1.05,
    length: 1,
    neck: 40,
    features: all(NOSES.straight, both(gouge('M54-10L42 8 42 32', 4)), gouge('M2 52v14', 4)),
  },
  gaunt: {
    jaw: 'L62-18Q46 2 43 32L19 72H0',
    width: 0.9,
    length: 1.1,
    neck: 22,
    features: all(NOSES.hooked, both(solid('M60-16L36-4Q30 18 35 42Q38 8 60-16z')), gouge('M-30-80Q0-87 32-80', 3)),
  },
  heavy: {
    jaw: 'Q78-6 76 28Q64 76 0 78',
    width: 1.14,
    length: 0.95,
    neck: 50,
    features: all(
      NOSES.broad,
      both(gouge('M24 2Q46 16 42 44', 4.5)),
      gouge('M-36 56Q0 74 38 56M-12 50Q2 55 16 50', 4.5),
    ),
  },
  long: {
    jaw: 'L56 0 50 46Q42 74 0 76',
    width: 0.9,
    length: 1.1,
    neck: 29,
    features: all(NOSES.straight, both(gouge('M20 0Q36 16 35 44', 3.5)), gouge('M-12 58Q2 52 16 58', 4)),
  },
  old: {
    jaw: 'L59-14Q54 10 52 34Q42 52 24 55Q16 69 0 69',
    width: 0.98,
    length: 1.02,
    neck: 25,
    features: all(
      NOSES.hooked,
      both(gouge('M20 2Q38 16 34 48M16-18Q32-8 50-20M52-6Q42 8 45 28', 3.4)),
      gouge('M-34-72Q0-80 36-72M-30-83Q0-91 30-83M-10 52Q2 47 14 52', 3),
    ),
  },
  battered: {
    jaw: 'L61-16 68 26 50 58 22 68H0',
    width: 1.12,
    length: 0.96,
    neck: 50,
    features: all(NOSES.broken, both(gouge('M22-16Q40-10 54-18M30 8L42 40', 4)), gouge('M-16 54Q2 47 20 54', 5)),
  },
};

export const EAR: Cut = all(edged('M-58-40C-80-60-84-18-60 2z', own), gouge('M-66-36Q-75-34-66-12', 3.5));

export function neckOf(half: number): Cut {
  const shadow = `M-99 0H99V44L${half} 62Q4 96 ${8 - half} 84L${-half} 130H-99z`;
  return edged(whole(`M0 10H${half}Q${half - 2} 76 ${half + 26} 98L${half + 26} 150H0`), own, solid(shadow));
}

/** Both eyes, which look the same way. */
function pair(opening: string, iris: number, gaze: number, ink: string = black, y = -34): Cut {
  const eye = (x: number): Cut =>
    solid(opening, white, solid(oval([x, y], iris), ink), solid(oval([x, y], iris * 0.45)));
  return all(eye(28 + gaze), at({ flip: true }, eye(28 - gaze)));
}

const ALMOND = 'M10-29Q24-46 48-37Q38-20 10-29z';
const SLIT = 'M10-29L48-39Q40-22 10-29z';
const HALF = 'M10-34H48Q44-20 28-21Q14-22 10-34z';
const ROUND = oval([29, -33], 15, 11);
const LID = all(solid('M7-27Q20-51 55-41L48-35Q24-42 7-27z'), gouge('M12-27Q34-19 49-36', 3));

export const EYES: Record<Parts['eyes'], Cut> = {
  glare: all(
    pair(ALMOND, 7, -3),
    both(LID, solid('M3-35L7-54Q30-62 52-72L62-56Q30-52 3-35z'), gouge('M4-52l3-20M18-18Q32-14 44-22', 3)),
  ),
  narrow: all(
    pair(SLIT, 7, -7),
    both(solid('M5-27L8-44 56-58 60-48 52-36z'), gouge('M10-28Q36-20 52-38M20-18l24-4M52-30l8 4', 3.4)),
  ),
  hooded: all(
    pair(HALF, 8, -8),
    both(gouge('M6-33L54-35', 7), gouge('M11-39Q28-51 49-39M12-28Q30-13 48-28', 3), gouge('M8-56Q34-68 56-52', 7)),
  ),
  wild: all(
    both(solid(oval([29, -33], 20, 15.5))),
    pair(ROUND, 6, -3, scarlet),
    both(solid('M2-32L6-56 58-68 60-50z'), gouge('M14-12Q30-4 46-14', 3)),
  ),
  arched: all(pair(ALMOND, 7.5, -6), both(LID), gouge('M8-54Q34-86 58-56', 9), solid('M-4-39L-8-52-56-60-58-48z')),
  sunken: all(
    both(solid('M4-42L56-60Q62-28 46-14Q28-6 10-22z')),
    pair('M14-31L47-40Q40-22 14-31z', 5.5, -2, scarlet, -32),
  ),
  weary: all(
    pair('M10-36Q30-42 48-29Q26-18 10-36z', 7, -3),
    both(
      gouge('M7-36Q30-46 53-27', 6.5),
      gouge('M12-29Q28-17 48-27M13-19Q30-6 48-19', 3),
      solid('M5-66Q28-54 58-48L58-40Q26-44 5-53z'),
    ),
  ),
  lashes: all(
    pair(ALMOND, 8.5, -5),
    both(LID, solid('M38-42L64-50 48-33z'), gouge('M40-26l6 7M31-23l3 8', 2.6), gouge('M9-50Q38-72 56-56', 5)),
  ),
  kohl: all(
    both(solid('M5-26Q14-54 40-50L66-54Q56-18 28-19z')),
    pair('M13-29Q26-41 47-37Q38-23 13-29z', 7, -5, scarlet, -33),
    both(gouge('M7-50L42-68 58-63', 5)),
  ),
  shut: both(
    solid('M8-34Q26-56 54-38Q50-12 28-12Q10-14 8-34z', own),
    gouge('M10-38Q28-50 50-40', 2.6),
    gouge('M8-34Q28-17 52-36', 7),
    gouge('M20-26l-3 9M30-24v10M41-27l4 9', 2.8),
    gouge('M9-53Q32-66 54-52', 5),
  ),
  blind: both(
    solid(ALMOND, white),
    edge(ALMOND, 4),
    LID,
    rubbed(oval([29, -32], 25, 19)),
    solid(ALMOND, white),
    gouge('M5-46L56-60', 10),
  ),
};

function teeth(opening: Outline, bite: string): Cut {
  return edged(
    opening,
    white,
    gouge(bite, 2.6),
    gouge(
      repeated(8, (i) => `M${i * 9 - 30} 10v40`),
      2.6,
    ),
  );
}

const GRIM = all(gouge('M-27 35Q-12 25 2 27Q16 25 28 34', 6), solid('M-12 38Q2 35 15 38Q2 47-12 38z'));
const SMIRK = all(
  gouge('M-22 31Q8 35 31 20', 6),
  gouge('M27 14Q35 18 35 26', 3),
  solid('M-9 40Q4 41 16 36Q6 49-9 40z'),
);
const LIPS = all(
  solid(whole('M0 22Q7 14 23 28Q13 43 0 42'), scarlet),
  gouge('M-26 27Q-9 32 0 29Q9 32 26 26', 3.6),
  gouge('M1 36l10-1', 2.6, white),
);

export const MOUTHS: Record<Parts['mouth'], Cut> = {
  grim: GRIM,
  smirk: SMIRK,
  grin: all(teeth(whole('M0 25Q22 25 37 13Q30 45 0 45'), 'M-34 20Q0 48 34 20'), both(gouge('M32 8Q42 10 42 20', 3))),
  snarl: all(teeth('M-26 30Q0 26 20 18Q33 22 29 39Q0 36-26 40z', 'M-28 35L32 28'), gouge('M-10 48Q4 44 16 48', 4)),
  shout: solid(
    whole('M0 19Q18 17 24 26L22 48Q10 54 0 53'),
    black,
    solid('M-19 21H19V29H-19z', white),
    solid(oval([2, 51], 14, 10), scarlet),
  ),
  cigar: GRIM,
  cigarette: SMIRK,
  lips: LIPS,
  pout: all(
    solid(whole('M0 23Q7 15 18 30Q10 43 0 42')),
    gouge('M-23 32Q0 27 23 32', 3.4),
    gouge('M-7 36h16', 3, white),
  ),
  fangs: all(
    solid(whole('M0 25Q16 24 30 18Q22 44 0 43'), black, solid('M-24 22L-14 41-9 30H9L14 41 24 22 0 27z', white)),
    gouge('M17 38q3 12 0 24', 5, scarlet),
  ),
  stitched: all(
    gouge('M-42 16Q0 46 44 14', 5),
    gouge(
      repeated(7, (i) => `M${i * 11 - 33} ${23 - (i - 3) ** 2}l1 16`),
      3,
    ),
  ),
};

/** What stands out from a mouth, and so lies over a beard. */
export const SMOKES: Partial<Record<Parts['mouth'], Cut>> = {
  cigar: all(
    edged('M14 25L64 32 62 47 12 35z', smoke),
    solid('M60 30L72 33 70 48 58 47z', scarlet),
    gouge('M74 32C98 14 70 2 90-22', 6, ash),
  ),
  cigarette: all(
    solid('M8 28L64 42 61 53 6 37z'),
    solid('M11 31L54 43 52 48 10 35z', white),
    solid('M55 42l9 2-2 8-9-3z', scarlet),
    gouge('M68 42C92 24 66 8 86-14', 4.5, ash),
  ),
};
