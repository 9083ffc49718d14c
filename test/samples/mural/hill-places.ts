import { arch, at, behind, box, brush, copies, fill, joined, oval, pen, type Sketch, shape, times } from '../sketch.ts';
import { crenels, dome, masonry, pennant, skep, spire, tower } from './buildings.ts';
import { bee, bystander, cypress, horse, wheel } from './figures.ts';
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
  const paddle = pen('M0 -34V-59', 5, timber);
  return [
    shape(box(-46, -96, 92, 96), stone),
    masonry(-40, -84, 84, 74, 4),
    shape('M-52 -96V-156L0 -206L52 -156V-96z', plaster),
    pen('M-52 -156H52M-18 -156V-96M18 -156V-96M-52 -98L-18 -154M52 -98L18 -154M0 -204V-156', 3.6, timber),
    shape('M-66 -148L0 -222L66 -148L54 -142L0 -200L-54 -142z', tile),
    fill(arch(0, -112, 15, 28) + arch(26, -50, 10, 20)),
    at(-30, -14, [
      fill(oval(0, 0, 46), soot, 0.35),
      times(18, (index) => at(0, 0, paddle, 1, index * 20)),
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
    brush('M1272 972q16 14 34 4q14 8 30 0M1536 1012q20 22 46 16q26 10 50 -12', 8, bone),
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

function greatWave(): Sketch {
  const wave =
    'M1596 880C1604 780 1566 684 1476 676C1416 672 1378 706 1376 750C1398 726 1436 730 1448 760C1460 800 1416 850 1346 880z';
  const claw = shape('M-14 8C-22 -8 -8 -20 6 -17C20 -14 22 4 12 12C12 2 4 0 2 10C-2 2 -8 2 -6 12z', bone, 2, woad);
  return [
    shape(wave, woad),
    brush(
      'M1430 716C1496 740 1480 830 1416 872M1450 702C1530 736 1514 830 1466 872M1486 700C1554 750 1544 830 1514 872M1530 716C1576 770 1574 830 1558 872',
      8,
      slate,
    ),
    brush(
      'M1440 724C1482 760 1462 820 1400 866M1470 716C1516 760 1496 830 1446 872M1506 722C1540 770 1528 830 1494 872M1546 750C1562 790 1556 830 1540 872',
      4,
      bone,
    ),
    copies(
      claw,
      [1566, 738, 0.7, 50],
      [1550, 714, 0.85, 35],
      [1528, 696, 1, 20],
      [1500, 684, 1.15, 10],
      [1468, 680, 1.25],
      [1436, 684, 1.25, -10],
      [1408, 698, 1.25, -20],
      [1388, 720, 1.15, -30],
      [1378, 746, 0.95, -40],
      [1414, 722, 0.9],
      [1442, 708, 0.9],
    ),
    fill(
      oval(1370, 778, 4) + oval(1390, 786, 5) + oval(1408, 764, 3.5) + oval(1354, 750, 3.5) + oval(1384, 812, 3),
      bone,
    ),
  ];
}

export function flood(): Sketch {
  const wreck = shape('M-44 -12C-20 -4 20 -4 46 -14C38 6 30 6 0 6S-36 6 -44 -12z', straw, 2.4);
  return [
    behind(greatWave()),
    at(1500, 660, wreck, 0.95, 14),
    copies(bystander(tile), [1358, 864], [1400, 864, 0.9], [1306, 1050, 1, -25]),
    at(1776, 972, cart(), 0.62, -10),
    brush('M1262 1044q22 14 44 2q26 14 56 0q30 16 60 0M1440 1058q28 14 56 0q28 14 56 0', 6, bone),
  ];
}

export function sluiceKey(): Sketch {
  const key = 'M-4 -8V34H16V27H9V22H16V15H4V-8C22 -14 16 -38 0 -38S-22 -14 -4 -8z';
  return at(0, 0, [shape(key, gold, 2.6), shape(oval(0, -23, 6), plaster, 2)], 1, -35);
}

export function queensHive(): Sketch {
  return at(0, 30, [skep(), shape('M-7 -35l-2 -10l5 4l4 -7l4 7l5 -4l-2 10z', tile, 1.6), pen('M-22 1H22', 3)], 1.4);
}

/** One wall of the hill, with the turf on top of it and its hives. */
function terrace(half: number, hives: number): Sketch {
  const skeps = times(hives, (index) =>
    copies(skep(), [46 + index * 40, -44, 0.95 - index * 0.04], [-46 - index * 40, -44, 0.95 - index * 0.04]),
  );
  return [
    shape(
      `M${-half} -40Q${10 - half} -76 ${50 - half} -80H${half - 50}Q${half - 10} -76 ${half} -40z`,
      hives % 2 ? meadow : leaf,
      2.4,
    ),
    shape(`M${-half - 6} 0L${-half} -42Q0 -34 ${half} -42L${half + 6} 0Q0 10 ${-half - 6} 0z`, stone),
    masonry(-half, -34, half - 30, 32, hives + 1),
    masonry(34, -33, half - 30, 32, hives + 1),
    fill(`M${half - 26} -40L${half} -42L${half + 6} 0L${half - 22} 2z`, timber, 0.25),
    at(0, 5, skeps),
  ];
}

export function honeyStair(): Sketch {
  const stair = 'M-28 1010L-13 690H13L28 1010z';
  const step = (index: number): string => `M${-13 - index * 0.56} ${696 + index * 12}h${26 + index * 1.12}`;
  return at(2020, 0, [
    copies(cypress(), [-62, 700, 1], [62, 700, 1], [-128, 780, 0.8], [128, 780, 0.8]),
    at(0, 770, terrace(84, 1)),
    at(0, 848, terrace(124, 2)),
    at(0, 926, terrace(164, 3)),
    at(0, 1004, terrace(196, 4)),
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
    pen('M2020 694C2028 740 2008 780 2022 830S2006 900 2022 950S2014 990 2022 1016', 11, red),
    fill(
      oval(2022, 1018, 30, 7) +
        drip(1945, 811) +
        drip(2077, 811) +
        drip(1902, 889) +
        drip(2118, 888) +
        drip(1860, 966) +
        drip(2078, 968),
      red,
    ),
    copies(bystander(tile), [1982, 1024, 1, -20], [2064, 1026, 1, 75]),
    times(12, (index) => at(1690 + index * 47, 1074 - (index % 2) * 6, pinkShrub(), index % 2 ? -0.95 : 1.05)),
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
      [1880, 822, -0.9],
      [2196, 540, 0.8, -15],
    ),
  ];
}
