// The Iho's two locations, each as it was first drawn and as its scene left it.
import { arch, at, behind, box, brush, copies, fill, joined, oval, pen, type Sketch, shape, times } from '../sketch.ts';
import { crenels, dome, masonry, pennant, skep, spire, tower } from './buildings.ts';
import { bee, cypress, horse, wheel } from './figures.ts';
import {
  bone,
  gold,
  leaf,
  meadow,
  pine,
  plaster,
  red,
  rose,
  shallows,
  slate,
  soot,
  stone,
  straw,
  tile,
  timber,
  woad,
} from './paints.ts';

function sluice(): Sketch {
  return [
    shape(arch(0, 0, 58, 76), plaster, 2.2),
    fill(arch(0, 0, 42, 67)),
    shape('M-20 -40Q0 -48 20 -40C20 -10 14 10 10 30H-34C-24 10 -20 -10 -20 -40z', shallows, 2, woad),
    brush('M-11 -40C-11 -10 -14 8 -22 28M1 -42C1 -10 -2 8 -9 28M12 -40C12 -10 8 8 3 28', 4, bone),
    shape('M-44 36c-8 -14 10 -22 16 -12c2 -14 22 -14 24 -2c10 -10 28 2 18 14q-28 8 -58 0z', bone, 2, woad),
  ];
}

function mill(): Sketch {
  const paddle = fill(box(-7, -58, 14, 16));
  return [
    shape(box(-46, -96, 92, 96), stone),
    masonry(-40, -84, 84, 74, 4),
    shape('M-52 -96V-156L0 -206L52 -156V-96z', plaster),
    pen('M-52 -156H52M-18 -156V-96M18 -156V-96M-52 -98L-18 -154M52 -98L18 -154M0 -204V-156', 3.6, timber),
    shape('M-66 -148L0 -222L66 -148L54 -142L0 -200L-54 -142z', tile),
    fill(arch(0, -112, 15, 28) + arch(26, -50, 10, 20)),
    at(-30, -14, [
      fill(oval(0, 0, 46), soot, 0.35),
      times(12, (index) => at(0, 0, paddle, 1, index * 30)),
      pen(oval(0, 0, 42), 13, straw),
      wheel(47, 4, 4.4),
      pen(oval(0, 0, 36), 2.4),
      shape(oval(0, 0, 8), straw),
    ]),
  ];
}

export function queensWeir(): Sketch {
  return [
    shape(`M1310 968V862${crenels(280, 13)}V968z`, stone),
    pen('M1310 882H1590', 1.8),
    copies(sluice(), [1368, 968], [1440, 968], [1512, 968]),
    at(1306, 972, tower(44, 140, [spire(44, tile), at(0, -58, pennant(red))], stone)),
    at(1622, 984, mill()),
  ];
}

function cart(): Sketch {
  const child = (index: number): string =>
    oval(index * 13 - 132, -62 - (index % 2) * 7, 5) + arch(index * 13 - 132, -40, 11, 18 + (index % 2) * 7);
  return [
    fill(joined(5, child)),
    horse(bone),
    pen('M-72 -34L22 -42', 3),
    shape('M-144 -48H-66L-72 -24H-138z', tile, 2.4),
    at(-105, -19, wheel(19, 3, 3.6)),
  ];
}

export function flood(): Sketch {
  const wave =
    'M1590 880C1600 780 1560 684 1470 676C1410 672 1372 706 1370 750C1392 726 1430 730 1442 760C1454 800 1410 850 1340 880z';
  const foam =
    'M1548 712C1520 668 1450 654 1404 680C1370 690 1346 724 1356 756q4 -14 12 -16q-4 18 8 28q0 -18 10 -22q2 16 16 20q-6 -16 2 -24q8 10 22 10q-12 -12 -6 -24q14 8 26 2q-10 -6 -6 -18q16 8 28 0q-6 -4 -4 -12q22 12 36 4q18 14 40 8z';
  return [
    behind(
      shape(wave, woad),
      brush(
        'M1440 728C1490 760 1470 830 1410 872M1470 720C1520 760 1505 830 1460 872M1500 720C1545 770 1538 830 1508 872M1534 730C1568 780 1568 830 1552 872',
        7,
        shallows,
      ),
      shape(foam, bone, 2.4, slate),
      fill(
        oval(1350, 778, 4) + oval(1372, 790, 5) + oval(1396, 786, 3.5) + oval(1340, 745, 3.5) + oval(1384, 812, 3),
        bone,
      ),
    ),
    at(1500, 668, shape('M-44 -12C-20 -4 20 -4 46 -14C38 6 30 6 0 6S-36 6 -44 -12z', timber, 2.4), 1, 18),
    at(1790, 968, cart(), 0.72, -12),
    brush('M1290 1030q30 16 60 0q30 16 60 0q30 16 60 0M1400 1058q28 14 56 0q28 14 56 0', 6, bone),
  ];
}

/** One wall of the hill, with the turf on top of it and its hives. */
function terrace(half: number, hives: number): Sketch {
  const skeps = times(hives, (index) => copies(skep(), [44 + index * 42, -44, 0.95], [-44 - index * 42, -44, 0.95]));
  return [
    shape(
      `M${-half} -40Q${10 - half} -76 ${50 - half} -80H${half - 50}Q${half - 10} -76 ${half} -40z`,
      hives % 2 ? meadow : leaf,
      2.4,
    ),
    shape(`M${-half - 6} 0L${-half} -42Q0 -34 ${half} -42L${half + 6} 0Q0 10 ${-half - 6} 0z`, stone),
    fill(
      joined(hives, (index) => arch(46 + index * 42, 0, 18, 26) + arch(-46 - index * 42, 0, 18, 26)),
      timber,
    ),
    at(0, 5, skeps),
  ];
}

export function honeyStair(): Sketch {
  const stair = 'M-28 1010L-13 690H13L28 1010z';
  const step = (index: number): string => `M${-13 - index * 0.56} ${696 + index * 12}h${26 + index * 1.12}`;
  return at(2010, 0, [
    copies(cypress(), [-62, 700, 1], [62, 700, 1], [-128, 780, 0.8], [128, 780, 0.8]),
    at(0, 770, terrace(84, 1)),
    at(0, 848, terrace(124, 2)),
    at(0, 926, terrace(164, 3)),
    at(0, 1004, terrace(204, 4)),
    shape(stair, bone),
    pen(joined(26, step), 1.8),
    shape(box(-42, 630, 84, 62), plaster),
    fill(arch(0, 692, 22, 46) + arch(-27, 682, 13, 32) + arch(27, 682, 13, 32), red),
    shape('M-54 632l10 -14h88l10 14z', tile),
    at(0, 618, [
      shape('M-38 0C-44 -44 -20 -68 0 -68S44 -44 38 0z', gold),
      pen('M-38 -14Q0 -6 38 -14M-37 -29Q0 -21 37 -29M-31 -44Q0 -37 31 -44M-20 -58Q0 -53 20 -58', 2),
      at(0, -66, dome(12, tile)),
    ]),
    at(0, 534, pennant(red)),
  ]);
}

function pinkShrub(): Sketch {
  const bloom = (x: number, y: number): string => oval(x, y, 5.5);
  return [
    shape('M-20 0c-12 -8 -4 -24 6 -22c2 -16 26 -16 28 0c12 -2 18 16 6 22z', pine, 2),
    fill(bloom(-14, -12) + bloom(0, -24) + bloom(14, -13) + bloom(0, -8), rose),
  ];
}

export function poison(): Sketch {
  const drip = (x: number, y: number): string => `M${x - 9} ${y}q5 2 5 14a4 4 0 0 0 8 0q0 -12 5 -14z`;
  return [
    pen('M1996 700C2004 780 1990 860 2006 930S2000 990 2012 1016', 9, red),
    fill(
      oval(2012, 1018, 30, 7) +
        drip(1945, 811) +
        drip(2077, 811) +
        drip(1902, 889) +
        drip(2118, 888) +
        drip(1860, 966) +
        drip(2078, 968),
      red,
    ),
    times(12, (index) => at(1690 + index * 48, 1072 - (index % 2) * 6, pinkShrub(), index % 2 ? -0.95 : 1.05)),
    pen(
      'M1960 590C1920 560 1900 620 1930 625S1920 580 1890 640M2060 580C2100 540 2130 600 2100 610S2110 660 2150 660',
      1.5,
    ),
    copies(
      bee(),
      [1880, 654, -1.1, -30],
      [2166, 660, 1.1, 10],
      [2090, 520, 0.9, -20],
      [1935, 520, -0.9, 15],
      [1842, 810, -0.9],
      [2178, 815, 0.9, -15],
    ),
  ];
}
