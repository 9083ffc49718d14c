// The Bosses who have a square panel.
import { at, box, copies, hatch, joined, oval, pen, type Sketch, times } from '../sketch.ts';
import {
  ash,
  black,
  both,
  coat,
  cut,
  ears,
  eyes,
  FLAME,
  flick,
  grin,
  ground,
  head,
  JAWS,
  lips,
  NOSES,
  neck,
  PANEL,
  rays,
  scarlet,
  shutEyes,
  smoke,
  solid,
  white,
  whole,
} from './inking.ts';

export function tallowJack(): Sketch {
  return [
    ground(PANEL, black),
    rays(PANEL, -20, 26, 0.22, smoke),
    at(24, 0, [
      neck(22),
      coat(140, ash),
      both(cut('M30 60L76 50 66 110 8 150z', smoke, 4)),
      ears(56),
      head(JAWS.gaunt),
      solid('M-57-70H57L58-24Q30-12 8-26H-8Q-30-12-58-24z'),
      both(solid('M14-33L46-41Q36-24 14-33z', white), solid(oval(29, -35, 4))),
      NOSES.small,
      grin(20, 34),
      cut('M-70-66C-104-110-40-150 20-144C84-140 100-96 66-66z', ash, 5),
      hatch('M-66-72C-92-108-40-142 20-138C78-134 92-98 64-72z', 13, 60, 3, black),
      cut('M-74-58Q0-96 72-58Q0-44-74-58z', smoke, 4),
    ]),
    pen('M-118 60L-126-40', 9, white),
    at(-126, -34, [solid(FLAME, scarlet), at(0, -2, solid(FLAME, white), 0.45)], 1.1),
    cut('M-160 162L-156 74Q-152 44-128 46Q-100 36-96 58Q-84 74-96 100L-106 162z'),
    flick('M-128 50q10 12 26 10M-134 74q18 8 38 4M-134 96q16 6 34 4', 4),
  ];
}

export function sergeantLatch(): Sketch {
  const bricks = joined(
    8,
    (row) =>
      `M-188 ${row * 40 - 140}H188${joined(4, (brick) => `M${brick * 96 - 168 + (row % 2) * 48} ${row * 40 - 140}v${row < 7 ? 40 : 24}`)}`,
  );
  return [
    pen(bricks, 2.5, smoke),
    coat(172),
    at(0, 22, [
      ears(66),
      head(JAWS.round),
      eyes(),
      both(flick('M16-18Q32-12 46-22', 2.5)),
      NOSES.broad,
      solid(whole('M0 8Q40 0 58 46Q40 34 32 42Q20 30 12 38L0 28')),
      flick('M-62-40Q-66 50 0 58Q66 50 62-40', 6),
      solid(whole('M0-184L10-182 12-168C56-160 68-110 70-68L92-44Q40-50 0-34')),
      flick('M-52-84Q-50-132-24-150M-66-64Q0-76 66-64', 4, white),
      solid(
        `M${joined(16, (point) => `${((point % 2 ? 15 : 29) * Math.sin((point * Math.PI) / 8)).toFixed(0)} ${(-112 - (point % 2 ? 15 : 29) * Math.cos((point * Math.PI) / 8)).toFixed(0)} `)}z`,
        white,
      ),
      solid(`${oval(0, -115, 6)}M0-116l6 16h-12z`),
    ]),
    solid(oval(0, 146, 8) + oval(-112, 122, 7) + oval(112, 122, 7), white),
    both(flick('M50 104L126 134', 3, white)),
  ];
}

export function misterPenny(): Sketch {
  const coin = [cut(oval(0, 0, 20), white, 4), pen(oval(0, 0, 12), 2.5, black)];
  return [
    ground(PANEL, ash),
    copies(
      coin,
      [-150, -120],
      [-118, -56, 0.8],
      [-160, 0, 1.1],
      [146, -128, 0.9],
      [120, -70, 0.7],
      [158, 60],
      [-126, 56, 0.7],
    ),
    coat(150),
    cut(whole('M0 60H44L30 163H0'), white, 3),
    at(0, 6, [
      ears(66),
      head(JAWS.round),
      both(cut(oval(29, -32, 23), black, 6), flick('M16-36Q20-48 32-48', 4, white), flick('M52-36l14-6', 4)),
      flick('M-8-36Q0-42 8-36', 4),
      NOSES.small,
      both(flick('M3 14Q20 10 34 18', 4), flick('M48 8Q56 22 46 36', 3)),
      flick('M-26 30Q4 42 32 24M-26 54Q0 64 26 54', 5),
      solid(whole('M0-164C44-164 62-130 62-90Q84-88 94-102Q98-66 0-66')),
      flick('M-60-92Q0-82 60-92', 9, white),
      flick('M-42-112Q-38-140-16-148', 4, white),
    ]),
    both(solid('M0 100L36 84V118z')),
    solid(oval(0, 100, 8) + oval(0, 140, 4)),
  ];
}

export function doctorLull(): Sketch {
  return [
    ground(PANEL, black),
    solid('M-60-166H60L170 166H-170z', smoke),
    coat(146, white),
    flick('M34 84L20 160M-34 84L44 132M96 116l8 44M-96 116l-8 44', 3),
    ears(56),
    head(JAWS.gaunt),
    eyes(),
    both(flick('M14-20Q30-12 48-24', 3), flick('M10-52Q30-50 52-44', 5)),
    cut(whole('M0-20Q26-10 58-12Q52 50 0 78')),
    flick('M-40 8Q0 16 40 8M-34 28Q0 40 34 28M-22 48Q0 58 22 48', 3),
    cut(whole('M0-138C44-138 62-110 58-70Q30-78 0-78')),
    solid('M-59-84Q0-98 59-84V-68Q0-82-59-68z'),
    cut(oval(-22, -98, 31), ash, 5),
    flick('M-44-102Q-40-120-22-121', 5, white),
    solid(oval(-22, -98, 7)),
    at(
      -138,
      40,
      [
        pen('M0-60V-130', 3.5, white),
        cut(box(-14, -60, 28, 104), white, 3),
        solid(box(-9, -30, 18, 70), scarlet),
        pen('M0 44V92M-20 94H20M-26 46H26', 8, white),
        solid('M0-160q12 20 0 22q-12-2 0-22z', scarlet),
      ],
      1,
      -8,
    ),
  ];
}

export function sisterVesper(): Sketch {
  return [
    ground(PANEL, black),
    pen(oval(0, -34, 124), 4, white),
    coat(140, smoke),
    cut(whole('M0-100H70V50Q96 90 92 126Q50 158 0 160')),
    at(
      0,
      4,
      [
        head(JAWS.gaunt),
        shutEyes(),
        both(flick('M10-46Q30-62 50-52', 3.5), flick('M20 14Q30 28 26 46', 2.5)),
        at(0, -6, NOSES.hooked, 0.85),
        flick('M-20 42Q0 30 20 42', 6),
      ],
      0.9,
    ),
    both(
      cut('M0-62C20-130 90-158 186-150C150-120 140-70 128-22Q96-56 62-18Q54-62 0-62z'),
      solid('M62-22Q70-84 176-144C146-112 138-70 127-28Q96-60 62-22z', ash),
      flick('M8-72Q60-128 150-144', 3),
    ),
    solid(box(-5, 98, 10, 54) + box(-19, 110, 38, 10)),
  ];
}

/** One of the twins. The other is her mirror image. */
export function missVane(): Sketch {
  return [
    solid(
      joined(9, (stripe) => box(stripe * 44 - 186, -166, 20, 332)),
      ash,
    ),
    solid(oval(0, -30, 70, 84)),
    neck(18),
    coat(124),
    both(solid(oval(104, 128, 44, 35))),
    cut(whole('M0 56H24L28 96 0 116'), white, 3),
    cut(oval(0, 104, 10, 13), scarlet, 3),
    at(0, 6, [
      head(JAWS.fine),
      eyes(),
      both(flick('M10-48Q32-68 52-54', 3.5)),
      NOSES.small,
      at(0, 4, lips(30, black), 0.8),
      pen(oval(-28, -32, 21), 4, black),
      flick('M-49-30Q-84 40-50 96', 2.5),
      both(cut(oval(58, 14, 6, 9), white, 3)),
    ]),
    at(
      0,
      -78,
      [
        cut('M-20-30C-60-90-130-86-160-40Q-130-56-122-44Q-100-56-88-40Q-60-46-20-30z', white, 4),
        flick('M-30-34Q-90-78-146-50', 3),
        solid(oval(0, 0, 150, 24)),
        solid('M-62 0L-54-62Q0-76 54-62L62 0z'),
        flick('M-60-20Q0-10 60-20', 10, white),
      ],
      1,
      9,
    ),
  ];
}

export function maestroFinch(): Sketch {
  const staff = joined(
    5,
    (line) => `M-188 ${line * 15 + 10}C-80 ${line * 15 - 70} 80 ${line * 15 + 40} 188 ${line * 15 - 110}`,
  );
  const note = [solid(oval(0, 0, 11, 8)), flick('M10 0V-44q14 8 12 24', 4.5)];
  return [
    pen(staff, 2.5, smoke),
    copies(note, [-160, 30], [150, -50], [172, -20, 0.8]),
    coat(126),
    cut(whole('M0 60H30L20 163H0'), white, 3),
    cut(whole('M0-120Q30-156 56-132Q92-144 90-108Q124-100 104-72Q130-44 98-30Q110 2 72 0L0 10'), white, 4.5),
    both(flick('M60-104q16-8 18-20M68-76q20 0 28-12M70-48q16 8 30-2M66-24q8 12 22 10', 3)),
    head(JAWS.gaunt),
    shutEyes(),
    both(solid('M6-62Q30-48 56-44Q30-40 8-50z'), flick('M18 16Q32 28 28 48', 2.5)),
    flick('M-30-78Q0-88 30-78M-24-92Q0-100 24-92', 2.5),
    NOSES.hooked,
    flick('M-18 46Q0 34 18 46', 5),
    cut('M-34-14q12 22 0 24q-12-2 0-24z', white, 2.5),
    both(cut('M0 94L30 82V108z', white, 3)),
  ];
}

export function papaGrin(): Sketch {
  const diamonds = joined(
    24,
    (index) => `M${(index % 6) * 63.6 - 159} ${Math.floor(index / 6) * 83 - 166}l31.8 41.5-31.8 41.5-31.8-41.5z`,
  );
  const frills = times(7, (frill) => cut(oval((frill - 3) * 36, 112 - (frill - 3) ** 2 * 4, 28, 32), white, 4));
  return [
    ground(PANEL, smoke),
    solid(diamonds),
    coat(160),
    frills,
    at(0, 14, [
      both(cut('M56-84Q84-122 100-92Q138-94 120-62Q144-34 108-26Q98 4 64-16z', ash, 4)),
      head(JAWS.round),
      both(
        solid('M29-84l13 46-13 38-13-38z'),
        solid(oval(29, -36, 9), white),
        solid(oval(29, -36, 4)),
        flick('M8-72Q32-104 56-66', 4),
      ),
      solid(whole('M0 16Q36 16 56-8Q76-6 68 16Q48 62 0 62')),
      grin(20, 52),
      cut(oval(0, -4, 17), scarlet, 4),
      solid(oval(-5, -10, 4), white),
      cut('M-34-100L14-166 44-94Q4-84-34-100z', white, 4),
      solid(oval(8, -110, 7) + oval(11, -132, 6)),
    ]),
  ];
}
