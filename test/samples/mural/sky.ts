// Night over the Croen's lake, and sunset over the Iho's hills.
import { scatter } from '../../../shared/mural/scatter.ts';
import { at, box, brush, copies, fill, joined, oval, type Sketch, shape, times, wash } from '../sketch.ts';
import { bone, ember, gold, red, shallows, slate, soot, tile, woad } from './paints.ts';

function cloud(line: string): Sketch {
  const outline =
    'M-90 0C-70 -2 -66 -8 -56 -10C-58 -28 -32 -34 -24 -22C-20 -48 22 -48 24 -22C38 -32 56 -22 52 -10C66 -8 76 -2 104 0C50 8 -40 8 -90 0z';
  return [
    shape(outline, bone, 2.2, line),
    brush('M-24 -22C-20 -8 -40 -6 -40 -15M24 -22C22 -4 -4 -6 -2 -19C0 -27 10 -25 9 -18', 2.8, line),
  ];
}

function moon(): Sketch {
  return [
    fill(oval(0, 0, 80), bone, 0.14),
    fill(oval(0, 0, 64), bone, 0.22),
    shape(oval(0, 0, 48), bone, 2.6),
    fill('M10 -47a48 48 0 0 1 -30 91c36 -6 56 -56 30 -91z', shallows, 0.7),
    brush('M-28 -8q8 8 16 0M1 -8q8 8 16 0M-29 -19q8 -6 17 -2M1 -21q9 -4 17 2M-4 -8l-4 17h7M-14 21q9 6 18 -1', 3, woad),
  ];
}

function sun(): Sketch {
  const ray = (index: number): Sketch =>
    at(
      0,
      0,
      index % 2 ? brush('M-66 0h-44', 8, bone) : brush('M-62 0q-16 -9 -30 0t-36 0', 10, tile),
      1,
      index * 11.25 - 10,
    );
  return [
    times(19, ray),
    shape(oval(0, 0, 60), tile),
    shape(oval(0, 0, 50), gold, 2),
    fill(oval(-27, 12, 9) + oval(27, 12, 9), ember, 0.6),
    brush(
      'M-32 -10q11 -10 22 0q-11 7 -22 0M10 -10q11 -10 22 0q-11 7 -22 0M-35 -21q16 -12 30 0l-2 30q7 5 14 0M6 -22q14 -10 29 1M-13 25q13 -4 26 0M-6 32h12',
      3,
    ),
    fill(oval(-23, -11, 4) + oval(19, -11, 4), soot),
  ];
}

function night(): Sketch {
  const pick = scatter(4);
  const star = (index: number): string =>
    `M${180 + index * 27 + pick(-10, 10)} ${pick(515, 670)}q1 6 6 7q-5 1 -6 7q-1 -6 -6 -7q5 -1 6 -7z`;
  return [
    fill(box(150, 480, 1000, 300), slate, 0.5),
    fill('M150 480H1150V690C900 670 800 720 600 700S300 680 150 710z', woad, 0.4),
    fill('M150 480H1150V620C950 650 760 600 560 630S280 650 150 620z', woad, 0.45),
    wash('M150 530C400 550 700 515 1040 535M150 585C400 570 700 600 1040 580', 46, woad),
    wash('M150 506H1040M150 655C400 675 700 645 1040 665', 34, woad),
    fill(joined(29, star), bone),
    at(742, 580, moon()),
    copies(cloud(woad), [812, 648, 0.72], [250, 580, 0.7]),
  ];
}

function sunset(): Sketch {
  return [
    fill(box(1250, 480, 1000, 320), gold, 0.45),
    fill('M1250 800V570C1500 540 1600 590 1800 570S2100 550 2250 575V800z', ember, 0.2),
    fill('M1250 800V650C1500 630 1640 670 1840 645S2100 630 2250 655V800z', ember, 0.35),
    wash('M1360 530C1700 550 1900 515 2250 535M1360 612C1700 596 1900 625 2250 606', 42, gold),
    wash('M1360 700C1700 690 1900 710 2250 695', 44, tile),
    at(1716, 640, sun()),
    copies(cloud(red), [1545, 575, 0.7], [2150, 590, -0.7]),
  ];
}

export function sky(): Sketch {
  return [night(), sunset()];
}
