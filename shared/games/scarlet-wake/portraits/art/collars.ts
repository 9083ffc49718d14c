// Shoulders, and the body below them that a tall panel shows.
import { oval, times } from '../../../../mural/sketch/paths.ts';
import type { Parts } from '../parts.ts';
import {
  all,
  ash,
  at,
  bar,
  black,
  blood,
  both,
  type Cut,
  cloud,
  edged,
  gouge,
  grey,
  hatched,
  jitter,
  own,
  repeated,
  rubbed,
  scarlet,
  smoke,
  solid,
  star,
  white,
  whole,
} from './cuts.ts';

const BODY = whole('M0 104L36 66Q70 86 112 94Q140 102 146 150L160 360 150 640H0');
const SHADOW = 'M-180 60H-84Q-104 130-80 200Q-60 400-84 640H-180z';

function coat(ink: string, ...details: Cut[]): Cut {
  const fold = ink === black ? white : black;
  const shade =
    ink === black
      ? gouge(
          repeated(5, (i) => `M${84 + i * 10} ${100 + i * 3}l-8 22`),
          2.6,
          white,
        )
      : hatched(-160, 116, 44, 66);
  const folds = both(gouge('M108 150Q96 280 108 420M112 250l30 22M112 276l26 24M40 380Q52 460 46 560', 4.5, fold));
  return edged(BODY, ink, ...details, shade, folds);
}

function buttons(x: number, from: number, ink: string): Cut {
  return solid(
    repeated(7, (i) => oval([x, from + i * 44], 6)),
    ink,
  );
}

function belt(ink: string): Cut {
  return all(edged('M-104 330H104V360H-104z', ink), edged('M-20 324H20V366H-20z', white, solid('M-9 335H9V355H-9z')));
}

function lapels(ink: string): Cut {
  return both(gouge('M44 72L76 116 56 124 66 140 4 262', 4.5, ink));
}

const SHIRT = all(edged(whole('M0 96L36 66 42 90 0 250'), white), both(edged('M0 98L34 62 42 84 22 116z', white)));
const TIE = edged(whole('M0 96L10 100 6 114 15 180 0 236'), scarlet);
const PEARLS = all(
  ...times(11, (share) => edged(oval([(share - 0.5) * 84, 122 - (share - 0.5) ** 2 * 150], 6.5), white)),
);
const BARE = edged(
  whole('M0 88L30 78Q60 94 104 100Q132 108 136 160L146 640H0'),
  own,
  solid('M-150 90H-104Q-122 140-104 220V640H-150z'),
  both(gouge('M14 112Q40 102 70 108M100 160Q92 280 102 420', 3.6)),
);

export const COLLARS: Record<Parts['collar'], { back?: Cut; front: Cut }> = {
  suit: {
    front: all(
      coat(black),
      SHIRT,
      TIE,
      lapels(white),
      buttons(6, 280, white),
      solid('M-96 150l10-18 8 10 10-12 4 20z', white),
    ),
  },
  pinstripe: {
    front: all(
      coat(
        smoke,
        bar(
          repeated(17, (i) => `M${(i - 8) * 16} 60L${(i - 8) * 20} 640`),
          2,
          ash,
        ),
      ),
      edged(whole('M0 96L36 64 70 118 0 262'), black),
      at({ color: white }, solid(whole('M0 96L11 100 6 114 15 180 0 226'), white)),
      edged(cloud([-72, 128], 11, 11, 6), scarlet),
    ),
  },
  'dinner-jacket': {
    front: all(
      coat(black),
      edged(whole('M0 96L36 66Q60 160 0 300'), white),
      both(edged('M0 102L32 86V120z', scarlet), gouge('M50 76Q92 150 8 310', 4, white)),
      solid(oval([0, 102], 7) + repeated(4, (i) => oval([0, 134 + i * 34], 4))),
    ),
  },
  'trench-coat': {
    back: edged(whole('M0 30L78 4 92 60 50 100H0'), smoke),
    front: all(
      coat(ash),
      solid(whole('M0 92L36 70 0 170')),
      both(edged('M38 64L88 22 98 88 66 102 92 124 0 214 4 160z', ash, gouge('M48 80L14 170', 7))),
      buttons(36, 210, black),
      buttons(-36, 210, black),
      belt(grey),
    ),
  },
  uniform: {
    front: all(
      coat(black, bar('M-110 90L110 330', 30, scarlet)),
      edged(whole('M0 82L38 60 44 90 0 108'), scarlet, bar('M0 80V110', 4)),
      both(
        edged(
          'M84 102H148L152 134H92z',
          white,
          gouge(
            repeated(7, (i) => `M${94 + i * 8} 104l3 32`),
            3,
          ),
        ),
        edged('M70 84Q120 80 148 104L84 106z', white),
      ),
      buttons(0, 126, white),
      edged(star([52, 146], 18, 8, 6), white),
      belt(white),
    ),
  },
  cassock: {
    front: all(
      coat(black),
      solid(whole('M0 80L38 60 42 90 0 108')),
      solid('M-11 84H11V104H-11z', white),
      gouge('M-42 92Q0 122 42 92M-46 96Q-30 130 0 136Q30 130 46 96', 3, white),
      both(solid('M52 78L78 88 70 520H40z', scarlet)),
      bar('M0 132V196M-19 150H19', 9, white),
    ),
  },
  cape: {
    back: edged(
      whole('M0 40L60 10 126-44Q112 40 70 96H0'),
      scarlet,
      both(gouge('M112-24L60 80M84 4L48 70', 5)),
      solid('M-140-60H-40V100H-140z', blood),
    ),
    front: all(
      coat(black, solid(whole('M0 150L30 150 76 640H0'), blood)),
      edged(whole('M0 92L32 68 26 120 14 170 0 186'), white, gouge('M-16 112Q0 126 16 112M-12 134Q0 148 12 134', 3)),
      edged(oval([0, 102], 10), scarlet),
      both(gouge('M44 90Q50 300 84 600', 4, white)),
    ),
  },
  fur: {
    back: edged(cloud([0, 74], 104, 46, 18), white),
    front: all(
      coat(black),
      solid(whole('M0 84L30 74 0 190'), own),
      both(
        edged(
          'M34 60Q60 44 78 58Q104 52 112 76Q140 86 128 112Q134 140 106 146Q100 178 72 180Q62 220 36 222Q24 262 2 250Q-4 180 22 130z',
          white,
          gouge(
            repeated(
              16,
              (i) =>
                `M${40 + (i % 4) * 21 - Math.floor(i / 4) * 9 + jitter(i) * 5} ${72 + Math.floor(i / 4) * 32 + jitter(i + 5) * 8}q6 8 2 18`,
            ),
            4,
          ),
        ),
      ),
    ),
  },
  ruff: {
    front: all(
      coat(
        black,
        solid(
          repeated(12, (i) => `M${(i % 3) * 60 - 60} ${130 + Math.floor(i / 3) * 90}l28 45-28 45-28-45z`),
          scarlet,
        ),
      ),
      edged(
        cloud([0, 78], 104, 42, 20),
        white,
        gouge(
          repeated(20, (i) => `M0 62L${Math.sin(i * 0.314) * 110} ${78 - Math.cos(i * 0.314) * 46}`),
          3.6,
        ),
        solid(oval([-8, 62], 58, 26)),
      ),
    ),
  },
  gown: {
    front: all(
      BARE,
      edged(
        whole('M0 176Q30 130 66 138L74 96 86 98 98 170 78 320 124 640H0'),
        scarlet,
        solid(SHADOW, blood),
        gouge('M-60 220Q0 260 60 220M-50 330Q0 350 60 310M-30 380L-50 600M30 380L56 600', 5),
      ),
      PEARLS,
    ),
  },
  lace: {
    front: all(
      coat(black),
      edged(
        cloud([0, 104], 70, 34, 14),
        white,
        solid(repeated(9, (i) => oval([(i - 4) * 14, 128 - (i - 4) ** 2 * 1.3], 3.2))),
      ),
      solid(whole('M0 72L30 58 34 96 0 110')),
      edged(oval([0, 104], 11, 14), scarlet),
      buttons(0, 164, white),
    ),
  },
  wrap: {
    front: all(
      coat(
        white,
        solid(
          repeated(12, (i) => cloud([(i % 2 ? 1 : -1) * (92 + jitter(i) * 22), 130 + i * 34], 14, 14, 5)),
          scarlet,
        ),
      ),
      bar('M-40 68L20 170', 22),
      bar('M42 68L-60 260-70 330', 24),
      gouge('M30 66L-8 136', 5, scarlet),
      edged('M-106 310H106V370H-106z', black, bar('M-106 340H106', 8, scarlet)),
    ),
  },
  armour: {
    front: all(
      coat(
        grey,
        gouge('M0 130V330M-90 300Q0 350 90 300M-90 340Q0 390 90 340', 6),
        gouge('M30 150Q56 200 36 280', 12, white),
      ),
      edged(whole('M0 80L40 60 56 98Q30 124 0 128'), ash, gouge('M-48 82Q0 120 48 82', 4)),
      both(
        edged('M104 90L132 44 132 100z', white),
        ...times(3, (_, i) =>
          at(
            { y: 44 - i * 22, x: 8 - i * 4 },
            edged(
              'M66 92Q130 64 156 128Q106 112 74 128z',
              ash,
              solid(oval([90, 108], 4)),
              gouge('M104 94Q128 94 140 112', 5, white),
            ),
          ),
        ),
      ),
    ),
  },
  apron: {
    front: all(
      coat(smoke),
      both(bar('M44 72L54 130', 12, white)),
      edged(
        whole('M0 124H66L74 290 104 330 110 640H0'),
        white,
        solid(star([22, 150], 26, 11, 9), scarlet),
        solid(cloud([-26, 250], 26, 36, 7) + oval([-24, 140], 6) + oval([40, 220], 8) + oval([-42, 158], 4), scarlet),
      ),
    ),
  },
  jersey: {
    front: all(
      coat(
        white,
        bar(
          repeated(16, (i) => `M-170 ${96 + i * 30}Q0 ${130 + i * 30} 170 ${96 + i * 30}`),
          15,
        ),
      ),
      edged(
        whole('M0 80L40 58 48 92Q26 112 0 112'),
        black,
        gouge(
          repeated(7, (i) => `M${(i - 3) * 12} ${86 - Math.abs(i - 3) * 5}v22`),
          2.6,
          white,
        ),
      ),
    ),
  },
  scarf: {
    back: edged('M-30 70Q-100 30-170 54L-150 68-176 88Q-110 66-40 104z', scarlet, gouge('M-50 76Q-100 54-146 66', 4)),
    front: all(
      coat(smoke),
      buttons(10, 170, white),
      edged('M-40 100L-2 110-14 280-30 262-52 276z', scarlet, gouge('M-24 130L-32 250', 4)),
      edged('M-50 54Q0 92 50 54L62 92Q0 140-62 94z', scarlet, gouge('M-52 76Q0 112 52 74M-44 98Q-10 118 22 108', 4.5)),
    ),
  },
  'white-coat': {
    front: all(
      coat(white),
      solid(whole('M0 96L36 66 42 90 0 250')),
      lapels(black),
      bar('M-86 128v36M-104 146h36', 11, scarlet),
      gouge('M42 76Q70 150 40 180', 6),
      edged(oval([38, 184], 11), ash),
      buttons(6, 280, black),
    ),
  },
  leathers: {
    front: all(
      coat(black),
      edged(whole('M0 104L32 76 44 100 30 330H0'), white, rubbed('M-50 60H-10V340H-50z')),
      both(
        edged('M38 62L80 70 70 104 96 122 34 200z', smoke, solid(oval([78, 124], 4) + oval([68, 80], 4), white)),
        ...times(3, (_, i) => edged(`M${92 + i * 18} ${92 + i * 7}l${12 + i * 4}-26 ${4 - i * 3} 32z`, white)),
      ),
      belt(smoke),
    ),
  },
};
