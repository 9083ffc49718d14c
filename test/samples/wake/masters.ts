// The Bosses whom two neighbours share, and who so have a tall panel.
import { at, box, copies, joined, oval, pen, type Sketch, times } from '../sketch.ts';
import {
  ash,
  black,
  blood,
  both,
  cut,
  ears,
  eyes,
  FLAME,
  flick,
  grin,
  ground,
  head,
  JAWS,
  NOSES,
  rays,
  scarlet,
  scowl,
  smoke,
  solid,
  TALL,
  white,
  whole,
} from './inking.ts';

export function captainDrywell(): Sketch {
  return [
    rays(TALL, -210, 36, 0.3, ash),
    solid(whole('M0-130H56Q90-96 150-84Q186-70 188 20V406H0')),
    both(
      cut('M96-100Q150-106 180-70L176-40Q140-70 92-76z', white, 3),
      flick('M112-72v26M128-68v28M144-62v28M160-54v28', 5, white),
      flick('M132 0Q124 120 136 250', 3, white),
    ),
    solid(
      joined(8, (button) => oval(button % 2 ? 44 : -44, Math.floor(button / 2) * 62 - 40, 10)),
      white,
    ),
    solid(box(-134, 214, 268, 38), smoke),
    cut(box(-30, 206, 60, 54), white, 4),
    solid(box(-16, 220, 32, 26)),
    flick('M0 264V400M-80 270l-12 120M80 270l12 120', 3, white),
    at(
      0,
      -190,
      [
        ears(64),
        head(JAWS.square),
        eyes(),
        scowl(11),
        cut(whole('M0 14Q40 6 64-18Q84 50 46 90L34 82 22 106 10 96 0 116'), ash, 4.5),
        both(flick('M56 20Q56 50 42 72M36 46Q34 66 24 86M12 58v28', 3), cut('M0 10Q34 2 52 38Q20 40 0 24z', white, 4)),
        flick('M-14 42H14', 6),
        NOSES.broad,
        cut(whole('M0-164C50-164 72-120 72-84Q104-74 122-40Q60-68 0-58'), black, 3, white),
        flick('M-58-92Q-56-128-40-142', 5, white),
        cut(whole('M0-180Q18-160 34-160L30-96 0-76'), white, 4),
        at(0, -96, solid(FLAME), 0.56),
      ],
      1.16,
    ),
    // The axe that he did not use.
    at(
      -112,
      150,
      [
        cut(box(-10, -150, 20, 396), ash, 4),
        cut('M-14-140L-56-164Q-78-120-58-70L-14-96H16L74-112 16-140z', white, 5),
        flick('M-52-148Q-64-118-52-86', 3),
        cut('M-26 20Q-30 4-8 4H22Q34 14 26 24Q36 36 26 46Q34 60 22 68H-8Q-32 60-26 20z'),
        flick('M-4 24H24M-4 46H24', 3),
      ],
      1,
      3,
    ),
  ];
}

export function judgeGannet(): Sketch {
  const curls = times(9, (curl) => {
    const [x, y] = [74 + curl * 3.5, curl * 27 - 84];
    return [cut(oval(x, y, 27, 16), white, 4), flick(`M${x + 14} ${y - 4}q-12-6-12 4t10 4`, 3)];
  });
  const pan = [pen('M0 0L-36 96M0 0L36 96', 3, white), solid('M-44 96H44Q34 124 0 124T-44 96z', white)];
  return [
    ground(TALL, black),
    both(solid(box(140, -408, 40, 480), smoke), flick('M153-400V60M167-400V60', 3)),
    cut(whole('M0-150H60Q150-110 172-40L186 80H0'), black, 4, white),
    at(
      0,
      -232,
      [
        both(cut('M4 70H26L36 176H6z', white, 3)),
        cut(whole('M0-142C56-142 84-116 86-80L0-40')),
        both(curls),
        head(JAWS.gaunt),
        cut(whole('M0-140C40-140 60-112 58-76Q30-96 0-90'), white, 4),
        both(flick('M10-132V-98M26-128l2 32M42-118l3 26', 2.5), solid('M8-40L54-52 52-20Q28-8 10-24z', ash)),
        eyes(),
        scowl(10),
        NOSES.hooked,
        flick('M-26 52Q0 30 26 52', 7),
        both(flick('M18 12Q36 28 32 52', 3)),
      ],
      1.12,
    ),
    solid(box(-191, 70, 382, 30), white),
    flick('M-186 90H186', 4),
    both(
      cut('M84 70Q84 40 112 40T146 70l2 26q-8 12-15 0q-8 16-16 0q-8 16-16 0q-10 10-17-2z', white, 4),
      flick('M101 66v26M117 64v28M133 66v26', 3),
    ),
    // Scales, with coins in the lower pan.
    pen('M0 134V376M-112 212L112 160', 9, white),
    solid(`${oval(0, 186, 15)}M-60 394Q0 350 60 394z`, white),
    at(-112, 212, [pan, copies(cut(oval(0, 0, 17, 6), ash, 3), [-8, 90], [10, 82], [-2, 72], [2, 62])]),
    at(112, 160, [pan, solid('M0 94C-36 70-18 50 0 68C18 50 36 70 0 94z', scarlet)]),
  ];
}

export function baronCinder(): Sketch {
  const windows = joined(
    10,
    (index) => `M${(index % 5) * 58 - 127} ${Math.floor(index / 5) * 56 + 342}v-26a11 11 0 0 1 22 0v26z`,
  );
  return [
    ground(TALL, ash),
    solid(oval(0, -190, 176), white),
    solid(whole('M0-60L70-90 150-170Q136-90 120-56Q186-30 190 40V406H0')),
    both(solid('M70-84L140-154Q126-90 108-58L48 40z', blood)),
    cut(whole('M0-100H50Q46 20 0 110'), white, 3),
    both(solid('M0-44L38-62V-26z')),
    solid(oval(0, 0, 5) + oval(0, 34, 5)),
    at(
      0,
      -152,
      [
        ears(56),
        head(JAWS.gaunt),
        eyes(scarlet),
        scowl(9),
        pen(oval(-28, -32, 20), 4, black),
        at(0, -6, NOSES.hooked, 0.85),
        grin(30, 28),
        both(solid('M0 16Q24 8 40 16Q58 18 68-4Q66 32 36 28Q14 28 0 22z')),
        solid('M-14 60H14L0 104z'),
        cut('M-18 38L-92 48-90 62-16 48z', smoke, 3),
        solid(oval(-93, 55, 7), scarlet),
        flick('M-98 44C-130 10-86-10-116-44S-104-90-122-110', 5, smoke),
        solid(whole('M0-212Q44-212 70-204Q54-140 58-90Q84-88 98-104Q100-62 0-62')),
        solid('M-58-114Q0-104 58-114V-94Q0-84-58-94z', scarlet),
        flick('M-48-194Q-38-156-40-122', 5, white),
      ],
      1.16,
    ),
    // The Halcyon, burning.
    copies(
      [solid(FLAME, scarlet), at(0, 0, solid(FLAME, blood), 0.6)],
      [-128, 330, 1.7],
      [128, 330, -1.8],
      [-60, 300, -1.9],
      [62, 300, 2.1],
    ),
    cut(whole('M0 196Q44 206 48 256L160 286V404H0'), white, 5),
    flick('M-158 290H158M-48 258H48M0 200V170M-20 254Q-20 220 0 200Q20 220 20 254', 4),
    solid(windows),
  ];
}
