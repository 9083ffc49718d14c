// The three PCs, each against scarlet.
import { at, box, copies, joined, oval, type Place, pen, type Sketch, times } from '../sketch.ts';
import {
  ash,
  black,
  blood,
  both,
  coat,
  cut,
  ears,
  eyes,
  flick,
  ground,
  HERO,
  head,
  JAWS,
  lips,
  NOSES,
  neck,
  rays,
  scarlet,
  scowl,
  solid,
  white,
  whole,
} from './inking.ts';

const KNIFE: Sketch = [
  cut('M0-128Q22-80 12-24H-12Q-22-80 0-128z', white, 4),
  solid('M0-122Q19-80 10-26H0z', ash),
  solid(box(-17, -26, 34, 8) + box(-6, -20, 12, 50)),
];

export function widowSparrow(): Sketch {
  return [
    ground(HERO, scarlet),
    // The wheel that she used to be tied to.
    solid(oval(-10, -4, 156), white),
    solid(oval(-10, -4, 136), scarlet),
    solid(oval(-10, -4, 116), white),
    at(-20, 0, [
      solid(whole('M0-140C60-140 88-96 88-40Q90 10 98 30Q70 52 0 52')),
      neck(22),
      coat(140),
      head(JAWS.fine),
      eyes(scarlet),
      both(flick('M46-38l12-9', 5)),
      scowl(3),
      NOSES.small,
      lips(26, scarlet),
      solid(oval(-30, 14, 2.6)),
      solid('M-66-30C-80-150 80-150 66-30L54-66 30-63 26-80 20-62-54-66z'),
      both(solid('M56-70Q48-10 28 6Q62 8 74-20z')),
      flick('M-60-84Q-46-120-8-126M-44-84Q-36-104-18-112M-76-40Q-78-10-82 16', 5, white),
      solid('M-24 78Q0 90 24 78V88Q0 100-24 88z', scarlet),
      flick('M-44 88L-14 160M44 88L14 160', 3, white),
      // A mourning feather.
      cut('M52-104Q70-160 140-152Q118-140 122-134Q100-130 102-120Q78-118 52-104z', black, 3, white),
      solid(oval(54, -102, 11), scarlet),
    ]),
    copies(KNIFE, [122, 88, 1, -12], [140, 88, 1.08, 8], [156, 96, 0.95, 26]),
    cut('M106 162L108 104Q110 86 126 88Q136 80 146 88Q158 84 164 96Q178 98 174 116L166 162z', black, 3, white),
    flick('M126 92l-1 24M146 92l-3 26M162 100l-4 22', 3, white),
  ];
}

function chain(...places: Place[]): Sketch {
  const link = oval(0, 0, 19, 11);
  return copies([pen(link, 15, black), pen(link, 7, white)], ...places);
}

export function brotherAnvil(): Sketch {
  const links = times(11, (link): Place => {
    const along = link / 5 - 1;
    return [along * 128, 146 - along * along * 66, 1, -along * 46];
  });
  return [
    ground(HERO, scarlet),
    rays(HERO, -10, 18, 0.45, blood),
    cut(whole('M0 0H58Q70 44 130 62Q206 70 214 162H0'), white, 6),
    solid('M150 68Q206 80 212 160H176Q182 104 150 68z', ash),
    solid('M-58 30Q0 112 62 74L60 20z'),
    solid(whole('M0 124Q60 122 84 48L122 60Q116 120 146 163H0')),
    both(flick('M160 104Q150 130 158 158', 5)),
    at(
      0,
      -16,
      [
        ears(64),
        head(JAWS.square),
        eyes(),
        scowl(15),
        flick('M-4-52l-3-18M5-52l3-18M-30-82Q0-90 30-82', 3),
        flick('M-46-104L-26-8', 6, scarlet),
        flick('M-49-90l14-4M-46-76l14-4M-36-16l14-4', 3),
        NOSES.broad,
        both(solid('M0 12C24 2 40 24 62 20Q78 16 74-4C98 16 82 46 52 44Q18 42 0 26z')),
        flick('M-16 44Q0 40 16 44M0 54v10', 4),
        pen(oval(-74, 6, 9), 4.5, black),
      ],
      1.08,
    ),
    chain(...links),
  ];
}

export function littleMoth(): Sketch {
  const ribs = times(9, (rib) => (rib * Math.PI) / 8);
  const tip = (angle: number): string =>
    `${(-186 * Math.cos(angle)).toFixed(0)} ${(30 - 186 * Math.sin(angle)).toFixed(0)}`;
  const ruff = (reach: number, y: number): string =>
    `M${joined(25, (fold) => {
      const [angle, out] = [(fold * Math.PI) / 24, fold % 2 ? reach : reach * 0.8];
      return `${(out * Math.cos(angle)).toFixed(0)} ${(y + out * 0.55 * Math.sin(angle)).toFixed(0)} `;
    })}0 ${y - 14}z`;
  return [
    ground(HERO, scarlet),
    // Her parasol, open behind her.
    solid(
      `M${tip(0)}${ribs
        .slice(1)
        .map((angle) => `A70 70 0 0 0 ${tip(angle)}`)
        .join('')}Q90 10 0 60Q-90 10 ${tip(0)}z`,
    ),
    flick(ribs.map((angle) => `M0 0L${tip(angle)}`).join(''), 3, white),
    coat(112),
    cut(ruff(122, 72), white, 4),
    cut(ruff(84, 62), ash, 4),
    at(
      0,
      10,
      [
        both(cut(oval(62, -104, 27), white, 4), flick('M50-116Q72-124 76-100Q64-88 58-102', 3)),
        head(JAWS.fine),
        // The side that the fire had.
        solid('M2-112C38-112 58-86 58-44C58-6 40 34 14 52Q26 22 14 8Q22-10 6-24Q12-60 2-112z'),
        flick('M62-56C63-6 44 36 18 54', 5, white),
        eyes(),
        solid(oval(28, -32, 5), scarlet),
        flick('M-50-56Q-30-66-10-50', 4),
        solid('M-29-20l7 14-7 24-7-24z', scarlet),
        flick('M-8 2Q0 7 8 2', 4),
        at(-2, 0, lips(34, scarlet), 0.78),
        cut('M-62-44C-74-144 74-144 62-44Q50-84 0-72Q-50-84-62-44z', white, 4.5),
        flick('M0-118V-76M-10-112Q-40-104-50-76M10-112Q40-104 50-76M-8-98Q-26-94-34-82M8-98Q26-94 34-82', 2.5),
      ],
      1.02,
      -6,
    ),
    copies(
      both(
        cut('M0 0Q14-26 32-18Q32 0 12 4Q24 14 14 22Q2 18 0 0z', white, 3),
        solid(oval(19, -11, 4)),
        flick('M0 12V-8l6-14', 4),
      ),
      [-166, 92, 1, -24],
      [170, 104, 0.8, 30],
      [-184, -124, 0.62, 14],
    ),
  ];
}
