// The country, from the Croen's lake under the moon to the Iho's hills at sunset.

import { scatter } from '../../../shared/mural/scatter.ts';
import {
  at,
  behind,
  box,
  brush,
  copies,
  fill,
  hatch,
  joined,
  pen,
  type Sketch,
  shape,
  times,
  wash,
} from '../sketch.ts';
import { house } from './buildings.ts';
import { bird, cypress, orchardTree, sheep } from './figures.ts';
import {
  bone,
  gold,
  green,
  haze,
  leaf,
  meadow,
  pine,
  shallows,
  slate,
  stone,
  straw,
  tile,
  timber,
  woad,
} from './paints.ts';
import { sky } from './sky.ts';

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
    fill(box(150, 768, 1550, 318), shallows),
    wash(
      'M150 830C500 815 900 845 1400 825M150 900C600 920 900 885 1660 910M150 945C600 930 900 965 1660 945',
      46,
      slate,
    ),
    wash('M150 1030C600 1020 1000 1040 1680 1028M150 992C500 1005 900 980 1680 995M150 1062H1640', 46, woad),
    times(9, swell),
    pen('M150 768H1100', 2.6),
    brush(
      joined(6, (index) => `M${724 - index * 4 + (index % 2) * 10} ${778 + index * 11}h${30 + index * 8}`),
      6,
      bone,
    ),
  ];
}

function field(d: string, color: string, degrees: number): Sketch {
  return [fill(d, color), hatch(d, 11, degrees, 2.8, timber), pen(d, 2)];
}

function hills(): Sketch {
  const pick = scatter(2);
  const far = 'M1230 800C1330 730 1420 740 1500 770C1600 730 1700 712 1800 740C1950 690 2150 700 2250 740';
  const near =
    'M1560 1086C1600 1040 1690 1040 1660 996C1640 970 1600 960 1600 900C1660 860 1740 850 1830 880C2000 900 2150 860 2250 870';
  const tuft = (index: number): string => `M${1690 + index * 27} ${pick(985, 1035)}l-3 -9l6 8l2 -12l2 12l6 -8`;
  return [
    fill(`${far}V1000H1600V900H1330z`, meadow),
    field('M1560 750C1620 731 1670 724 1716 727L1690 792C1650 790 1610 796 1560 812z', straw, 100),
    field('M1716 727Q1760 728 1800 740C1860 760 1910 800 1940 850L1840 846C1790 812 1740 796 1690 792z', leaf, 25),
    field('M1560 812C1680 776 1770 796 1840 846L1940 850L1900 900H1600z', gold, -12),
    pen(far, 2.8),
    shape('M1506 770C1470 786 1400 790 1340 800V880H1600C1600 830 1560 820 1540 806S1540 780 1526 764z', shallows, 2.4),
    brush('M1400 816q14 9 28 0q14 9 28 0M1460 840q14 9 28 0q14 9 28 0q14 9 28 0M1480 798q12 8 24 0', 3.6, bone),
    fill(`${near}V1086z`, leaf),
    wash('M1660 1062C1800 1046 2000 1066 2250 1056M1700 1018C1900 1030 2100 1010 2250 1020', 44, green),
    wash('M1680 892C1760 876 1800 900 1900 912M2100 904L2250 894', 36, straw),
    pen(near, 3),
    pen(joined(20, tuft), 1.6, pine),
    copies(house(40, 26, tile), [1772, 742, 0.65], [1745, 738, 0.5]),
    copies(cypress(), [1584, 752, 0.5], [1604, 746, 0.62], [1802, 750, 0.55], [2180, 744, 0.6], [2206, 752, 0.8]),
    copies(sheep(), [2176, 792], [2206, 822, -1]),
    at(2212, 900, orchardTree(tile), 0.8),
  ];
}

export function country(): Sketch {
  return behind(
    sky(),
    copies(peak(haze), [270, 768, 0.8], [600, 768, 0.7], [720, 768, 0.45], [850, 768, 0.6]),
    copies(peak(stone), [1830, 770, 0.85], [1490, 780, 1.05], [1620, 780, 0.75], [2130, 760, 0.78]),
    lake(),
    hills(),
    copies(bird(), [1850, 560, 0.7, -10], [1888, 535, 0.55], [1830, 528, 0.5, 10]),
  );
}
