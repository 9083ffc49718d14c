import { oval } from '../../../../mural/sketch/paths.ts';
import type { Beast, Parts } from '../parts.ts';
import {
  against,
  all,
  ash,
  at,
  bar,
  black,
  both,
  type Cut,
  edge,
  edged,
  gouge,
  hatched,
  own,
  repeated,
  rod,
  rubbed,
  scarlet,
  solid,
  white,
  whole,
  within,
} from './cuts.ts';

/** Paint lies under the eyes, and what is worn lies over them. */
export const MASKS: Record<Exclude<Parts['mask'], Beast>, { paint?: Cut; worn?: Cut }> = {
  none: {},
  scar: { worn: all(gouge('M42-86Q28-40 38 22', 8, scarlet), gouge('M30-72l16 4M26-10l17-2M28 4l17-3', 3)) },
  patch: {
    worn: all(
      bar('M-58-84L60-30', 6),
      solid('M8-50L52-42Q54-12 30-12Q8-16 8-50z'),
      gouge('M38-38Q46-32 42-22', 3, white),
    ),
  },
  spectacles: {
    worn: all(
      both(
        solid(oval([29, -33], 21), white, gouge('M14-24L36-50M24-18L44-42', 4, ash)),
        edge(oval([29, -33], 21), 5.5),
        bar('M50-36L60-40', 4),
      ),
      bar('M-9-36Q0-43 9-36', 4),
    ),
  },
  shades: {
    worn: all(
      solid(whole('M0-45L62-50 56-24Q46-12 26-14Q10-16 6-34H0')),
      gouge('M24-20L40-44M36-20L47-37M-40-20L-24-44', 4.5, scarlet),
    ),
  },
  monocle: { worn: all(edge(oval([29, -33], 21), 6), gouge('M48-22Q74 30 52 90', 3.6, scarlet)) },
  domino: {
    worn: all(
      solid(whole('M0-46Q30-66 74-62Q66-14 34-12Q14-14 0-28')),
      both(solid('M13-31Q28-47 49-41Q40-23 13-31z', white, solid(oval([29, -35], 6.5)))),
    ),
  },
  kerchief: {
    worn: edged(
      whole('M0-18Q30-8 64-14Q70 44 0 108'),
      scarlet,
      gouge('M-54 4Q0 34 54 4M-42 34Q0 66 42 34M-22 66Q0 84 22 66', 4.5),
      solid('M-70-20H-50Q-46 50 0 110H-70z'),
    ),
  },
  gauze: {
    worn: all(
      both(bar('M44-6L62-28M44 40L60 6', 3.5)),
      edged(
        whole('M0-16L48-6 50 38Q30 72 0 74'),
        white,
        solid('M-60-20H-28Q-34 40-8 80H-60z', ash),
        gouge('M-40 10Q0 2 42 10M-40 26Q0 24 42 26M-34 42Q0 48 36 42', 3),
      ),
    ),
  },
  paint: { paint: solid('M-80-56L80-60V-16L48-14 44 14 38-14H28L24 4 19-15-30-14-35 10-41-14-80-12z', scarlet) },
  tears: { paint: both(gouge('M28-28Q32 0 27 34M40-28Q43-12 40 6', 7, scarlet)) },
  veil: {
    worn: within(
      'M-68-84H68L72 2Q0 24-72 2z',
      bar(
        repeated(10, (i) => `M${i * 27 - 170}-90l110 110M${i * 27 - 60}-90l-110 110`),
        1.7,
      ),
      bar('M-72 0Q0 22 72 0', 6),
    ),
  },
  clown: {
    paint: all(both(solid('M29-84L42-34 29 10 16-34z')), solid(whole('M0 18Q26 18 46 2Q48 54 0 54'), scarlet)),
    worn: all(edged(oval([6, -2], 15), scarlet), gouge('M6-10q8 1 9 8', 4, white)),
  },
};

const SHADOW = hatched(-104, -90, 20, 62, against);

function slantEye(x: number, y: number): Cut {
  return at(
    { x, y },
    solid('M-22 10L-14-8 26-18Q22 14-22 10z', against),
    solid('M-14 6L-9-3 19-11Q14 9-14 6z', scarlet, gouge('M2-14V12', 6)),
  );
}

/** Each has the colour of the hair. */
export const BEAST_HEADS: Record<Beast, Cut> = {
  skull: all(
    edged(whole('M0 20H44L42 52 22 74H0'), white, hatched(-84, -90, 18, 46)),
    edged(
      whole('M0-122C46-122 68-92 64-50L60-30 66-8 44 8 38 34H0'),
      white,
      hatched(-84, -90, 18, 46),
      gouge('M14-122L22-100 10-90 18-74', 3.4),
    ),
    both(
      solid('M8-42L50-58Q62-30 46-16Q22-8 10-24z'),
      solid(oval([31, -33], 6), scarlet),
      solid('M2-18L13 8 2 6z'),
      solid('M58 0L38 4 36 36 44 30z'),
    ),
    bar('M-38 34Q0 42 38 34', 5),
    gouge(
      repeated(7, (i) => `M${i * 10 - 30} 18v36`),
      3.4,
    ),
  ),
  wolf: all(
    edged(
      whole('M0-104L26-108 66-168Q86-124 72-78L92-44 78-42 100-4 80-8 88 28 62 20 58 54 34 46 18 78H0'),
      own,
      SHADOW,
      both(
        solid('M42-104L64-144Q72-118 62-90z', against),
        gouge('M50-18L80-24M46-2L72 8M42 14L54 36M8-60L14-96M24-68L34-90', 4, against),
      ),
    ),
    both(slantEye(34, -44)),
    at(
      { x: 6 },
      edged(whole('M0 20H32L22 68 0 78'), scarlet, both(solid('M8 76L15 50 24 70z', white))),
      both(edged('M14 30L22 56 31 24z', white)),
      edged(
        whole('M0-44L11-40 20-12 37 14Q34 38 0 30'),
        white,
        gouge('M-12-24Q0-30 12-24M-16-13Q0-20 16-13M0 14V32', 3.4),
      ),
      solid(whole('M0-4L18-2Q16 14 0 20')),
    ),
  ),
  bird: all(
    edged(
      'M-56 84Q-80-10-62-74L-104-94-58-98-84-136-30-116Q40-134 60-64L54 10Q38 40 48 88L22 72 6 100-12 74-34 96z',
      own,
      SHADOW,
      gouge(
        repeated(9, (i) => `M${(i % 3) * 26 - 46 + (i % 2) * 8} ${Math.floor(i / 3) * 26 - 2}q10 24 20 0`),
        3.4,
        against,
      ),
    ),
    edged('M22-22L124 6Q70 14 22 6z', ash),
    edged(
      'M26-68Q96-62 146 6Q84-18 22-14Q10-40 26-68z',
      white,
      rubbed('M10-34Q90-36 150 6L10 0z', 'half'),
      gouge('M40-50l20 6', 5),
    ),
    solid(oval([-12, -58], 21), against),
    solid(oval([-12, -58], 15), scarlet),
    solid(oval([-9, -57], 7.5)),
    gouge('M-44-86L20-62', 13),
  ),
  cat: all(
    edged(
      whole('M0-104L24-106 64-150 68-176 74-146 74-76Q84-40 80-20L98 18 72 14 74 42 46 36Q26 64 0 64'),
      own,
      SHADOW,
      both(
        solid('M40-102L64-132 64-84z', scarlet),
        gouge('M12-66L16-100M28-72L34-92M56-14L82-10M52 0L76 6', 6, against),
      ),
      gouge('M0-60V-102', 6, against),
    ),
    both(
      at({ x: 34, y: -40, scale: 1.15 }, slantEye(0, 0)),
      edged('M0 8Q34-4 34 20Q22 42 0 26z', white),
      edged('M10 34L15 52 22 32z', white),
      gouge('M24 14L108-4M24 22L106 34', 2.6, ash),
    ),
    edged(whole('M0-8H14L0 12'), scarlet),
  ),
  stag: all(
    both(
      rod('M24-96Q44-132 88-140Q122-148 130-184M52-126Q40-150 48-178M86-140Q80-162 90-186M104-146Q134-138 152-154', 8),
      edged('M44-82Q84-116 118-92Q96-56 48-58z', own, gouge('M58-72L102-88', 9, against)),
    ),
    edged(
      whole('M0-112Q50-112 58-62Q58-24 36 10L28 58Q18 78 0 78'),
      own,
      SHADOW,
      both(gouge('M14-40Q20 0 14 36', 4, against)),
      gouge('M0-102V-66', 10, against),
    ),
    both(slantEye(34, -46)),
    edged(whole('M0 36H24Q28 72 0 76'), white),
    solid(whole('M0 36H19Q16 54 2 58V66H0')),
  ),
  serpent: all(
    edged(
      whole('M0-132Q96-130 106-50Q104 20 40 96H0'),
      own,
      SHADOW,
      both(
        gouge(
          repeated(6, (i) => `M56 ${i * 24 - 88}q22-12 ${44 - (i - 2) ** 2 * 3} 2`),
          5,
          against,
        ),
      ),
    ),
    edged(
      whole('M0 0H36L30 104H0'),
      white,
      bar(
        repeated(4, (i) => `M-40 ${i * 14 + 52}q40 12 80 0`),
        3,
      ),
    ),
    edged(whole('M0-20H46Q38 46 0 54'), scarlet, solid(oval([0, 0], 26, 30))),
    both(edged('M18-8L26 32 37-14z', white)),
    edged(
      whole('M0-108Q44-108 60-62L54-22Q24-2 0-2'),
      ash,
      hatched(-84, -90, 18, 46),
      gouge('M-20-98L0-76 20-98M-14-74L0-56 14-74', 4),
    ),
    both(at({ color: white }, slantEye(34, -54)), gouge('M8-22l7-6', 5)),
    gouge('M0 20Q8 50 0 72L-10 90M1 70L14 88', 5),
  ),
  insect: all(
    both(
      rod('M12-92Q24-164 92-164', 4, black),
      gouge(
        repeated(6, (i) => `M${28 + i * 12} ${-140 - i * 5}l${10 + i} 20`),
        4,
      ),
      edged('M30 26Q54 62 8 88Q26 60 8 44z', white),
    ),
    edged(
      whole('M0-104Q50-108 66-70L48 0 20 52H0'),
      own,
      SHADOW,
      gouge('M-20 6Q0-4 20 6M-18 22Q0 12 18 22M-12 38Q0 30 12 38M0-96V-20', 4, against),
    ),
    both(
      edged(
        'M16-44Q22-98 66-100Q96-84 84-44Q70-10 44-12Q22-18 16-44z',
        scarlet,
        bar(
          repeated(8, (i) => `M${i * 14 - 30}-104l60 100M${i * 14 + 30}-104l-60 100`),
          1.8,
        ),
        gouge('M50-88Q72-88 76-66', 8, white),
      ),
    ),
  ),
  bull: all(
    both(
      edged('M44-104Q104-100 104-166Q148-84 56-68z', white, rubbed('M40-84Q110-84 112-170L150-60H40z')),
      edged('M56-62Q92-72 108-46Q84-28 58-36z', own),
    ),
    edged(
      whole('M0-116Q52-118 66-76L64-20 44 24H0'),
      own,
      SHADOW,
      gouge('M-24-108L-14-80M0-112V-76M24-108L14-80M-18-20Q0-30 18-20', 4.5, against),
    ),
    both(slantEye(36, -46)),
    edged(
      whole('M0-6Q46-6 50 30Q46 66 0 66'),
      ash,
      hatched(-84, -90, 18, 46),
      both(solid('M12 26Q18 6 34 14Q34 32 12 26z')),
      gouge('M-36 48Q0 40 36 48', 5),
    ),
    edge(oval([0, 50], 19, 23), 11),
    edge(oval([0, 50], 19, 23), 5, scarlet),
  ),
};
