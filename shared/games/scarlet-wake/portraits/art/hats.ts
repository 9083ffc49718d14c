import { oval, spiral, times } from '../../../../mural/sketch/paths.ts';
import type { Parts } from '../parts.ts';
import {
  all,
  ash,
  at,
  bar,
  black,
  both,
  type Cut,
  cloud,
  edged,
  gouge,
  grey,
  NOTHING,
  repeated,
  rubbed,
  scarlet,
  smoke,
  solid,
  star,
  white,
  whole,
} from './cuts.ts';

interface Hat {
  /** How much of the hair it hides. */
  hides?: 'crown' | 'all';
  back?: Cut;
  front: Cut;
}

const ROLLS = both(
  ...times(7, (_, i) =>
    edged(oval([72 + i * 2.5, i * 26 - 70], 23, 15), white, gouge(spiral([76 + i * 2.5, i * 26 - 70], 9, 0.9), 3)),
  ),
);

export const HATS: Record<Parts['hat'], Hat> = {
  none: { front: NOTHING },
  fedora: {
    hides: 'crown',
    front: at(
      { turn: 6, x: -6 },
      edged(
        'M-62-80L-52-146Q-26-162 0-146Q28-164 50-148L64-80z',
        smoke,
        solid('M-70-170H-26Q-40-130-30-80H-70z'),
        solid('M-70-106Q0-94 70-106V-70H-70z', scarlet),
        gouge('M2-146Q12-128 6-110', 6),
      ),
      solid('M-112-86Q-80-92-60-88Q0-78 62-90Q96-90 116-70Q60-50 0-56Q-70-58-112-86z'),
      gouge('M-92-82Q0-62 100-74', 3.4, white),
    ),
  },
  'top-hat': {
    hides: 'crown',
    front: at(
      { turn: -5, x: 6 },
      solid(
        'M-54-80Q-50-140-64-186Q0-200 64-186Q50-140 54-80z',
        black,
        solid('M-70-112Q0-102 70-112V-90H-70z', scarlet),
        gouge('M34-182Q28-150 32-116', 9, white),
        gouge('M20-180L18-122', 3, white),
      ),
      solid(whole('M0-86Q60-86 94-102Q96-64 0-64')),
      gouge('M-78-88Q0-70 80-88', 3, white),
    ),
  },
  bowler: {
    hides: 'crown',
    front: all(
      solid(whole('M0-154C46-154 66-124 63-86Q80-86 88-94Q92-64 0-64')),
      gouge('M16-142Q46-134 50-104', 8, white),
      gouge('M-64-88Q0-76 64-88', 4, white),
    ),
  },
  'flat-cap': {
    hides: 'crown',
    front: all(
      edged(
        'M-64-62Q-96-86-66-118Q-10-150 56-126Q92-108 72-78z',
        grey,
        bar(repeated(9, (i) => `M${i * 20 - 96}-150l20 90`) + repeated(4, (i) => `M-99 ${i * 17 - 124}l198-12`), 2.6),
      ),
      solid('M-58-70Q10-100 82-80L92-60Q20-72-58-58z'),
    ),
  },
  'peaked-cap': {
    hides: 'crown',
    front: all(
      edged(whole('M0-158Q50-150 90-124Q84-106 62-96H0'), white, solid('M-99-140L-50-126-40-90H-99z', ash)),
      solid(whole('M0-104L63-100 66-70Q50-50 0-48')),
      bar('M-62-80Q0-88 62-80', 6, scarlet),
      gouge('M6-60Q32-60 50-69', 4, white),
      both(gouge('M6-112Q26-114 34-134', 7)),
      edged(whole('M0-140H12V-120L0-108'), scarlet),
    ),
  },
  helmet: {
    hides: 'crown',
    front: all(
      solid(whole('M0-184L10-182 12-168C52-160 66-120 66-84L80-60Q36-68 0-52')),
      gouge('M-66-84Q0-92 66-84M34-150Q52-130 54-100', 4.5, white),
      solid(star([0, -124], 25, 14, 8), white),
      solid(oval([0, -124], 8), scarlet),
    ),
  },
  stetson: {
    hides: 'crown',
    front: all(
      edged(
        whole('M0-148L30-166Q52-160 60-84H0'),
        white,
        solid('M-70-170H-28L-34-80H-70z', ash),
        solid('M-70-104Q0-94 70-104V-70H-70z'),
        gouge('M0-148V-116', 5),
      ),
      edged(
        whole('M0-82Q70-78 122-124Q132-66 56-60L0-56'),
        white,
        solid('M-140-130L-60-70H60L140-130V-40H-140z', smoke),
      ),
    ),
  },
  tricorn: {
    hides: 'crown',
    front: all(
      edged('M30-130Q60-190 124-170Q100-164 104-154Q84-154 84-140Q60-140 50-120z', scarlet),
      solid(whole('M0-156Q44-156 62-122Q96-120 122-78Q60-84 0-52')),
      both(gouge('M0-64Q30-128 114-86', 6, white)),
      solid(oval([0, -122], 11, 10), white),
      solid(oval([-4, -123], 2.8) + oval([4, -123], 2.8)),
    ),
  },
  beret: {
    hides: 'crown',
    front: all(
      edged(
        'M60-76Q84-110 44-134Q-20-152-80-112Q-112-80-84-60Q-66-60-58-72z',
        scarlet,
        gouge('M-88-76Q-50-104 10-100', 7),
      ),
      bar('M-60-68Q0-92 61-74', 11),
      edged(oval([34, -108], 9), white),
    ),
  },
  'wide-brim': {
    hides: 'crown',
    front: at(
      { turn: -10, x: 10 },
      edged(
        'M20-120Q50-196 136-168Q110-160 114-150Q92-148 94-136Q66-136 48-108z',
        white,
        gouge('M36-122Q66-168 120-166', 3),
      ),
      solid('M-56-90Q-56-146 0-146Q56-146 56-90z', black, bar('M-60-108Q0-98 60-108', 13, scarlet)),
      solid('M-146-70Q-90-104-54-98Q0-88 54-98Q110-102 146-72Q80-56 0-62Q-90-50-146-70z'),
      gouge('M-124-72Q0-92 126-76', 3, white),
    ),
  },
  'straw-hat': {
    hides: 'crown',
    front: edged(
      whole('M0-164L142-68Q70-54 0-58'),
      ash,
      solid('M0-170L-150-66-40-50z', smoke),
      gouge(
        repeated(11, (i) => `M0-164L${(i - 5) * 26}-54`),
        2.8,
      ),
      bar('M-142-68Q0-50 142-68', 9),
    ),
  },
  hood: {
    hides: 'all',
    back: solid(whole('M0-166Q70-140 90-60Q108 30 84 84L0 122')),
    front: both(
      solid('M0-160Q66-136 84-60Q98 20 60 84L10 112Q66 40 58-30Q48-66 0-78z'),
      gouge('M0-88Q62-74 70-24Q74 44 26 100', 5, white),
      gouge('M22-140Q58-120 72-80', 3, white),
    ),
  },
  wimple: {
    hides: 'all',
    back: all(
      solid(whole('M0-146Q76-146 88-70L122 130H0')),
      edged(
        whole('M0-110H66L72 20Q92 70 78 112Q40 140 0 142'),
        white,
        gouge('M-60 70Q0 124 60 70M-56 98Q0 140 56 98', 3),
      ),
    ),
    front: all(
      edged(whole('M0-120H58L66-58Q40-72 0-72'), white, solid('M-70-130H-38L-44-50H-70z', ash)),
      both(solid('M0-146Q76-146 86-70L94 20 72-10 60-96Q30-108 0-106z')),
    ),
  },
  mitre: {
    hides: 'crown',
    back: both(edged('M56-70L92 70 68 76 46-40z', scarlet)),
    front: edged(
      whole('M0-196Q62-156 70-116L58-66Q30-74 0-74'),
      white,
      solid('M0-200Q-40-140-30-60H-80V-200z', ash),
      bar('M0-184V-80M-30-136H30', 14, scarlet),
      bar('M-66-76Q0-88 66-76', 15),
    ),
  },
  crown: {
    front: all(
      edged(
        whole('M0-172L18-126 42-162 48-120 78-146 60-78Q30-86 0-86'),
        white,
        solid('M-90-170H-34L-32-70H-90z', ash),
        bar('M-66-104Q0-114 66-104', 4),
      ),
      solid(
        oval([0, -172], 8) + oval([42, -162], 7) + oval([-42, -162], 7) + oval([78, -146], 7) + oval([-78, -146], 7),
        scarlet,
      ),
      solid(
        repeated(5, (i) => `M${i * 22 - 44} ${(i - 2) ** 2 - 105}l6 7-6 7-6-7z`),
        scarlet,
      ),
    ),
  },
  tiara: {
    front: all(
      edged(whole('M0-158L12-122 28-140 33-114 52-124 50-92Q26-104 0-104'), white),
      solid('M0-134l8 12-8 12-8-12z', scarlet),
      both(edged('M62 0l8 16-8 18-8-18z', white)),
    ),
  },
  wig: {
    hides: 'all',
    front: all(
      ROLLS,
      edged(
        whole('M0-136C50-138 76-110 72-72L52-66Q40-88 0-84'),
        white,
        gouge('M-60-92Q0-116 60-92M-52-110Q0-132 52-110M0-86V-134', 3.2),
      ),
    ),
  },
  turban: {
    hides: 'all',
    front: all(
      edged(
        'M-62-44Q-96-100-56-140Q0-176 56-140Q96-100 62-44Q40-70 0-82Q-40-70-62-44z',
        white,
        rubbed('M-99-170H-30Q-56-110-30-60H-99z'),
        gouge(
          'M-72-70Q-10-90 50-142M-76-96Q-20-110 24-152M-64-124Q-30-130-4-154M72-70Q40-90 8-98M76-96Q54-110 26-114',
          4,
        ),
      ),
      edged(oval([0, -96], 11, 14), scarlet),
    ),
  },
  headband: {
    back: edged('M-58-84Q-100-110-134-80Q-104-84-86-72Q-118-56-122-20Q-92-56-56-64z', scarlet),
    front: edged(whole('M0-94Q36-94 62-86L62-64Q36-72 0-72'), scarlet, gouge('M-56-76Q-20-86 20-82', 3)),
  },
  mirror: {
    front: all(
      bar('M-61-74Q0-96 61-74', 12),
      edged(oval([22, -98], 29), white, solid(oval([22, -98], 20), ash), gouge('M12-114Q34-118 40-98', 5, white)),
      solid(oval([22, -98], 6)),
    ),
  },
  toque: {
    hides: 'crown',
    front: all(
      edged(cloud([0, -142], 72, 34, 8), white, rubbed('M-99-190H-40Q-50-140-20-100H-99z')),
      edged(
        whole('M0-122L58-120 60-70Q30-78 0-78'),
        white,
        gouge(
          repeated(6, (i) => `M${i * 19 - 48}-120v38`),
          3,
        ),
      ),
    ),
  },
  jester: {
    hides: 'all',
    front: all(
      edged('M0-78L-62-48Q-66-96-88-104Q-108-104-116-74Q-128-152-66-152Q-20-148 0-116z', scarlet),
      solid('M0-78L62-48Q66-96 88-104Q108-104 116-74Q128-152 66-152Q20-148 0-116z'),
      both(edged(oval([116, -66], 11), white)),
      edged(whole('M0-92L62-70 62-48 42-64 30-58 16-74 0-64'), white),
    ),
  },
  flower: {
    front: at(
      { x: -54, y: -92 },
      ...times(5, (_, i) =>
        at({ turn: i * 72 + 10 }, edged('M0 0Q-28-26 0-44Q28-26 0 0z', scarlet, gouge('M0-6V-28', 3))),
      ),
      edged(oval([0, 0], 8), white),
    ),
  },
  horns: {
    front: both(
      edged('M26-100Q66-116 60-172Q104-120 52-78z', scarlet, gouge('M46-106l20 12M58-122l18 8M62-138l14 2', 3)),
    ),
  },
};
