// The country, from the Croen's lake under the moon to the Iho's hills at sunset.
import { scatter } from '../../../shared/mural/hide-shape.ts';
import {
  at,
  behind,
  brush,
  copies,
  fill,
  hatch,
  joined,
  oval,
  pen,
  type Sketch,
  shape,
  times,
  wash,
} from '../sketch.ts';
import { bird, cypress, orchardTree } from './figures.ts';
import {
  bone,
  ember,
  gold,
  green,
  haze,
  leaf,
  meadow,
  ochre,
  red,
  rock,
  shallows,
  slate,
  soot,
  stone,
  straw,
  tile,
  timber,
  woad,
} from './paints.ts';

function cloud(line: string): Sketch {
  const outline =
    'M-90 0C-70 -2 -66 -8 -56 -10C-58 -28 -32 -34 -24 -22C-20 -48 22 -48 24 -22C38 -32 56 -22 52 -10C66 -8 76 -2 104 0C50 8 -40 8 -90 0z';
  return [
    shape(outline, bone, 2.2, line),
    brush('M-24 -22C-20 -8 -40 -6 -40 -15M24 -22C22 -4 -4 -6 -2 -19C0 -27 10 -25 9 -18', 2.8, line),
  ];
}

function night(): Sketch {
  const pick = scatter(4);
  const star = (index: number): string =>
    `M${190 + index * 33 + pick(-12, 12)} ${pick(520, 640)}q1 6 6 7q-5 1 -6 7q-1 -6 -6 -7q5 -1 6 -7z`;
  return [
    wash(
      'M200 560C400 530 700 560 1040 520M215 630C500 600 800 640 1100 600M205 710C500 690 800 720 1100 700',
      130,
      slate,
    ),
    wash('M190 545C360 520 560 540 900 520M185 600C400 580 600 600 820 585', 80, woad),
    fill(joined(24, star), bone),
    fill(oval(690, 570, 66), bone, 0.3),
    shape(oval(690, 570, 48), bone, 2.6, woad),
    fill('M700 523a48 48 0 0 1 -30 91c36 -6 56 -56 30 -91z', shallows, 0.7),
    pen('M664 562q7 7 14 0M692 562q7 7 14 0M686 564l-4 16h6M676 591q9 6 18 -1', 2.2, woad),
  ];
}

function sunset(): Sketch {
  const ray = (index: number): Sketch =>
    at(
      0,
      0,
      brush(index % 2 ? 'M-74 0h-34' : 'M-72 0q-16 -9 -30 0t-34 0', 9, index % 2 ? gold : tile),
      1,
      index * 11.25 - 10,
    );
  return [
    wash(
      'M1360 530C1700 550 1900 520 2200 550M1320 620C1600 640 1900 600 2200 630M1320 710C1600 700 1900 720 2200 700',
      130,
      gold,
    ),
    wash('M1400 660C1700 640 1900 670 2215 640M1440 700C1700 690 1900 700 2215 690', 80, ember),
    at(1700, 630, [times(19, ray), shape(oval(0, 0, 62), tile, 3), pen(oval(0, 0, 52), 2.4, gold)]),
  ];
}

function peak(color: string): Sketch {
  const outline = 'M-150 0L-96 -62L-78 -56L-36 -122L-22 -116L0 -150L30 -108L44 -112L92 -48L108 -52L156 0';
  const shade = 'M0 -150L30 -108L44 -112L92 -48L108 -52L156 0H10L26 -40L2 -72L12 -104z';
  return [
    fill(outline, color),
    fill('M-50 -100L-36 -122L-22 -116L0 -150L30 -108L44 -112L58 -93L34 -98L22 -84L6 -100L-12 -82L-24 -102z', bone),
    fill(shade, woad, 0.25),
    hatch(shade, 13, 56, 2.2, woad),
    pen(outline, 2.8),
    brush('M0 -148L12 -104L2 -72L26 -40M-78 -56L-62 -30M-36 -96L-46 -60', 3),
  ];
}

function lake(): Sketch {
  const pick = scatter(9);
  const swell = (row: number): Sketch => {
    const [y, width] = [790 + row * 15 + row * row * 1.7, 22 + row * 3];
    return times(6, (index) => {
      const crests = `q${width / 2} ${width / 2.6} ${width} 0`.repeat(row < 4 ? 4 : 3);
      return brush(
        `M${165 + index * 205 + (row % 2) * 80 + pick(0, 30)} ${y + pick(-3, 3)}${crests}`,
        3 + row * 0.3,
        (row + index) % 3 ? bone : woad,
      );
    });
  };
  return [
    fill('M150 768H1700V1086H150C140 1000 158 860 150 768z', shallows),
    wash('M190 860C500 840 900 870 1400 850M200 930C600 950 900 915 1500 940', 80, slate),
    wash('M205 1030C600 1020 1000 1040 1600 1028M190 985C500 1000 900 975 1500 990M180 1058H1600', 62, woad),
    times(9, swell),
    pen('M150 768H1100', 2.6),
    brush(
      joined(6, (index) => `M${672 - index * 4 + (index % 2) * 10} ${778 + index * 11}h${30 + index * 8}`),
      6,
      bone,
    ),
  ];
}

function field(d: string, color: string, degrees: number): Sketch {
  return [fill(d, color), hatch(d, 11, degrees, 2.8, timber), pen(d, 2)];
}

function hills(): Sketch {
  const far = 'M1230 800C1330 730 1420 740 1500 770C1600 720 1700 700 1800 740C1950 690 2150 700 2250 740';
  const near =
    'M1560 1086C1600 1040 1680 1030 1650 990C1630 960 1600 960 1600 900C1660 850 1740 840 1830 880C2000 900 2150 860 2250 870';
  return [
    fill(`${far}V1000H1600V900H1330C1300 860 1200 840 1230 800z`, meadow),
    pen(far, 2.8),
    field('M1590 760C1640 735 1690 728 1730 736L1700 800C1660 796 1620 802 1580 816z', straw, 100),
    field('M1730 736C1780 745 1820 760 1860 790L1800 850C1770 820 1740 806 1700 800z', leaf, 25),
    field('M1580 816C1680 786 1750 800 1800 850L1780 880L1620 890z', gold, -12),
    fill(`${near}C2258 940 2244 1020 2250 1086z`, leaf),
    wash('M1660 1058C1800 1040 2000 1066 2220 1050', 56, green),
    pen(near, 3),
    copies(
      cypress(),
      [1560, 762, 0.5],
      [1582, 756, 0.62],
      [1810, 760, 0.55],
      [2190, 760, 0.7],
      [2220, 770, 0.85],
      [1300, 800, 0.5],
    ),
    copies(orchardTree(gold), [2215, 880, 0.9], [1345, 790, 0.6]),
  ];
}

export function country(): Sketch {
  return behind(
    night(),
    sunset(),
    copies(peak(haze), [290, 768, 0.85], [560, 768, 0.6], [800, 768, 0.75], [990, 768, 1.1]),
    copies(peak(stone), [1790, 770, 1], [1470, 780, 1.35], [1620, 780, 0.9], [2110, 760, 0.9]),
    copies(cloud(woad), [800, 622, 0.8], [235, 590, 0.7]),
    copies(cloud(red), [1850, 560, 0.85], [2160, 590, -0.8]),
    lake(),
    hills(),
    copies(bird(), [1530, 540, 0.8, -10], [1575, 515, 0.6], [1500, 505, 0.55, 10]),
  );
}

/** The way down from the city, and on to the hills. */
export function road(): Sketch {
  const way = 'M1200 530C1200 590 1110 585 1120 620S1290 640 1290 690S1170 720 1200 760S1290 800 1320 868';
  return [pen(way, 22), pen(way, 17, bone), pen(way, 1.6, ochre)];
}

export function crag(): Sketch {
  const outline =
    'M930 500L965 560L1000 575L1010 660L1050 700L1040 790L1090 835L1200 850L1290 880L1350 850L1380 760L1375 690L1410 640L1420 570L1470 500z';
  const shade = 'M1470 500L1420 570L1410 640L1375 690L1380 760L1350 850L1310 790L1325 700L1310 630L1345 570L1340 500z';
  return behind(
    shape(outline, rock, 3.6),
    fill('M965 560L1040 530L1075 600L1060 680L1100 760L1090 835L1040 790L1050 700L1010 660L1000 575z', stone),
    fill(shade, soot, 0.22),
    hatch(shade, 11, -62, 2.4),
    brush(
      'M1040 530L1075 600L1060 680L1100 760L1090 830M1345 570L1310 630L1325 700L1310 790M1150 660l-14 50l20 40l-8 60M1250 570l14 40M1020 590l16 50M1230 790l-20 44M1110 680l8 40',
      4.5,
    ),
    copies(
      cypress(),
      [1095, 600, 0.55],
      [1290, 625, 0.55],
      [1200, 705, 0.5],
      [1178, 700, 0.4],
      [1130, 825, 0.7],
      [1156, 832, 0.5],
      [1280, 775, 0.55],
    ),
  );
}
