import { oval, spiral, times } from '../../../../mural/sketch/paths.ts';
import type { Parts } from '../parts.ts';
import {
  against,
  all,
  bar,
  black,
  both,
  type Cut,
  cloud,
  edged,
  gouge,
  jitter,
  type Outline,
  own,
  repeated,
  rubbed,
  scarlet,
  solid,
  white,
  whole,
} from './cuts.ts';

export const DYES: Record<Parts['dye'], string> = { black, white, red: scarlet };

function lock(outline: Outline, strands: string, width = 3.4): Cut {
  return edged(outline, own, gouge(strands, width, against));
}

function ringlets(...spots: [number, number][]): Cut {
  return gouge(spots.map((spot, index) => spiral(spot, 11, 0.8, index * 2)).join(''), 3.2, against);
}

const SHAVED = rubbed(whole('M0-118C36-118 58-94 58-40L50-50 46-80Q20-92 0-90'), 'half');
const DRAWN_BACK = lock(
  whole('M0-128C48-128 70-96 61-34Q50-72 0-88'),
  'M6-96Q40-90 56-62M8-108Q40-106 56-80M-6-96Q-40-90-56-62M-8-110Q-34-110-50-92',
);
const BRAID = all(
  ...times(7, (_, i) =>
    edged(
      oval([66 + i * 2 + (i % 2) * 5, i * 21 - 20], 15, 15),
      own,
      gouge(`M${56 + i * 2} ${i * 21 - 28}q12 2 20 14`, 3, against),
    ),
  ),
);

export const HAIR: Record<Parts['hair'], { back?: Cut; front: Cut }> = {
  bald: { front: gouge('M14-106Q36-102 44-84', 5, white) },
  slick: {
    front: lock(
      whole('M0-130C44-130 68-104 63-66L59-24 52-42 48-82Q26-98 0-72'),
      'M4-86Q8-110 22-124M18-94Q28-112 40-114M-8-88Q-14-110-26-122M-26-98Q-36-108-46-106M54-70Q58-90 50-104',
    ),
  },
  parted: {
    front: lock(
      'M-60-24L-69-70C-74-122-30-140 14-134C60-138 76-100 66-66L59-28 52-50 50-70Q6-62-30-92Q-46-80-52-46z',
      'M-26-102Q10-76 54-82M-22-112Q20-94 58-98M-14-124Q20-114 44-120M-38-102Q-56-94-60-68',
    ),
  },
  quiff: {
    front: lock(
      'M-59-14L-66-80Q-70-128-30-148Q24-170 80-144Q90-112 58-92L60-20 51-24 47-80Q26-90 16-66Q8-80 10-88Q-20-92-46-80L-50-18z',
      'M-40-92Q-36-136 20-150M-20-98Q-6-134 50-144M4-100Q24-126 70-130M30-98Q50-112 70-114M-56-70Q-60-100-48-122',
    ),
  },
  crop: {
    front: all(
      SHAVED,
      lock(
        'M-56-76L-58-130Q0-140 58-130L56-76 44-90Q0-82-44-90z',
        repeated(9, (i) => `M${i * 11 - 44}-98l${i - 4}-30`),
        3,
      ),
    ),
  },
  tufts: {
    front: both(
      lock('M50-84L78-104 74-86 100-86 84-70 102-56 80-52 88-32 58-34z', 'M60-74L82-82M60-62L88-60M60-50L76-42', 3),
    ),
  },
  wild: {
    back: lock(
      times(34, (_, i) => {
        const [angle, out] = [(i / 33 - 0.5) * 4.7 + (i % 2 ? 0.1 : 0), i % 2 ? 112 + jitter(i) * 16 : 78];
        return [Math.sin(angle) * out, -56 - Math.cos(angle) * out];
      }),
      repeated(
        13,
        (_, s) =>
          `M${Math.sin(s * 4.2 - 2.1) * 66} ${-56 - Math.cos(s * 4.2 - 2.1) * 66}L${Math.sin(s * 4.2 - 2) * 96} ${-56 - Math.cos(s * 4.2 - 2) * 96}`,
      ),
    ),
    front: lock(
      'M-62-40Q-72-126 0-126Q72-126 62-40L48-80 40-62 26-88 10-62 2-88-20-64-24-88-44-64-48-78z',
      'M-30-112l-8 24M-6-116l-6 26M18-114l-2 22M40-104l2 20',
    ),
  },
  crest: {
    front: all(
      SHAVED,
      lock(
        'M-17-84L-40-134-22-126-30-166-8-144 2-184 13-144 34-166 26-126 44-134 19-84 0-74z',
        'M-8-92L-20-140M1-88V-156M10-92L22-140',
      ),
    ),
  },
  topknot: {
    back: all(
      lock('M-14-118Q-44-166 0-170Q44-166 14-118z', 'M-6-134Q-18-154-6-164M6-134Q18-154 8-164'),
      edged('M-17-140H17V-124H-17z', scarlet),
    ),
    front: DRAWN_BACK,
  },
  afro: {
    back: edged(
      cloud([0, -68], 98, 90, 20),
      own,
      ringlets([-76, -70], [-58, -118], [-16, -140], [32, -136], [70, -104], [80, -56], [-78, -30]),
    ),
    front: solid(whole('M0-126C46-126 68-100 62-36L52-52Q50-88 0-88'), own),
  },
  locks: {
    back: both(
      ...times(4, (_, i) => {
        const d = `M${20 + i * 6}-112Q${104 - i * 10}-110 ${100 - i * 15} ${20 + i * 20}`;
        return all(bar(d, 21, against), bar(d, 15, own));
      }),
    ),
    front: lock(
      whole('M0-132C50-134 76-100 66-30L54-36Q50-82 0-86'),
      'M0-88V-130M14-90Q20-116 34-124M30-84Q40-104 54-106M46-70Q54-84 66-82M-14-90Q-20-116-34-124M-30-84Q-40-104-54-106M-46-70Q-54-84-66-82',
    ),
  },
  bob: {
    back: edged(whole('M0-134C60-134 84-92 84-40Q86 8 92 26Q66 46 0 44'), own),
    front: lock(
      'M-72-10C-92-164 92-164 72-10Q60 12 36 12Q56-14 54-64L30-63 26-80 20-63-54-66Q-56-14-36 12Q-60 12-72-10z',
      'M-58-84Q-44-118-8-122M-42-82Q-34-102-16-108M-66-60Q-70-30-60-4M30-116Q52-106 58-84',
      4.4,
    ),
  },
  waves: {
    back: lock(
      'M0-132C70-136 82-80 78-40Q100-6 84 24Q112 60 80 96Q50 106 30 80H-40Q-70 116-100 90Q-120 56-94 26Q-108-10-84-44C-88-100-60-132 0-132z',
      'M70-30Q90-4 72 26Q96 58 70 86M-88 34Q-106 66-84 90',
    ),
    front: lock(
      'M24-96Q50-84 60-34L70-44C78-110 44-134 10-132C-60-140-88-90-80-44Q-98-8-78 24Q-84 60-54 70Q-40 44-50 20Q-36-10-44-34Q-30-60-6-64Q14-74 24-96z',
      'M16-108Q0-78-30-74Q-64-56-58-24Q-54 0-64 22M6-120Q-14-96-44-92Q-74-70-70-36M34-112Q58-100 64-66',
      4.2,
    ),
  },
  long: {
    back: edged(whole('M0-132C56-132 78-96 78-40L92 120H0'), own),
    front: both(
      lock(
        'M0-130C54-132 76-92 74-40L84 136 68 112 56 146Q44 60 53-30Q46-76 0-92z',
        'M10-104Q58-92 62-30L66 96M14-118Q50-114 62-84',
      ),
    ),
  },
  bun: {
    back: all(
      gouge('M-66-170L50-124M62-172L-46-122', 7, scarlet),
      lock(oval([0, -138], 34, 28), 'M-22-134Q-14-162 16-156M-8-132Q4-150 24-140'),
    ),
    front: DRAWN_BACK,
  },
  braids: { front: all(both(BRAID), DRAWN_BACK) },
  beehive: {
    front: lock(
      'M-60-26Q-84-70-66-120Q-56-182 4-182Q62-180 68-120Q84-70 60-26Q56-66 34-84Q-4-60-50-66z',
      'M-60-80Q0-74 40-104M-62-100Q0-98 52-128M-56-126Q0-124 44-152M-42-150Q-6-150 24-170M50-88Q66-76 64-52',
      4,
    ),
  },
  curls: {
    back: edged(
      cloud([0, -36], 90, 98, 15),
      own,
      ringlets([-76, -50], [76, -50], [-76, -10], [78, -8], [-62, 28], [62, 28]),
    ),
    front: edged(cloud([0, -100], 60, 27, 10), own, ringlets([-38, -96], [-12, -106], [16, -98], [42, -100])),
  },
};

export const BEARDS: Record<Parts['beard'], { under?: Cut; over?: Cut }> = {
  none: {},
  stubble: { under: rubbed(whole('M0 14Q24 10 34 20L56-6 52 34 26 64H0'), 'light') },
  pencil: { over: both(gouge('M3 17Q18 14 32 24', 6.5)) },
  handlebar: {
    over: both(
      edged(
        'M0 11C22 2 36 22 56 18Q70 14 66-4C90 14 76 42 48 39Q18 36 0 23z',
        own,
        gouge('M10 16Q34 30 60 28', 2.4, against),
      ),
    ),
  },
  walrus: {
    over: lock(
      whole('M0 11Q34 4 46 50L32 40 26 44 16 34 8 37 0 32'),
      'M8 16l5 14M20 17l9 18M-8 16l-5 14M-20 17l-9 18',
      2.6,
    ),
  },
  goatee: {
    over: all(
      lock(whole('M0 46L18 44Q20 72 0 98'), 'M-5 54L-2 80M7 54L4 76', 2.6),
      both(edged('M1 13Q22 10 44 30Q20 24 1 21z', own)),
    ),
  },
  chops: {
    under: both(lock('M52-44L64-44Q84 10 66 48L52 40 44 48 34 18Q54 6 52-44z', 'M62-14Q70 14 62 34M52 12L50 34', 3)),
  },
  full: {
    under: all(
      lock(
        whole('M0 14Q26 6 38 14Q52 2 54-30H63Q82 30 58 72L50 68 38 94 28 88 14 106 0 100'),
        repeated(7, (i) => `M${(i - 3) * 17} ${56 - (i - 3) ** 2 * 4}q${(i - 3) * 2} 18 ${3 - i} 36`),
        3,
      ),
      solid(oval([1, 33], 24, 12), '#d9d4ce'),
    ),
  },
  forked: {
    under: both(
      lock(
        'M0 44Q30 46 38 16L56-14Q66 40 44 84Q34 116 22 138Q12 100 0 88z',
        'M46 30Q44 74 28 112M28 56Q26 80 20 98M12 56L10 80',
        3,
      ),
    ),
    over: both(edged('M0 12Q34 4 42 56Q26 24 0 23z', own)),
  },
};
