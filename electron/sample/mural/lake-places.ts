// The Croen's two locations, each as it was first drawn and as its scene left it.
import {
  arch,
  at,
  behind,
  box,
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
import { dome, house, masonry, stiltHut } from './buildings.ts';
import { bird, eel, punt, warship } from './figures.ts';
import { bone, ember, gold, plaster, red, rock, slate, soot, stone, straw, tile } from './paints.ts';

export function eelmarket(): Sketch {
  const net = 'M566 838C590 856 616 854 640 836L636 886C610 900 586 898 568 886z';
  return [
    copies(stiltHut(50), [325, 838, 0.85], [490, 832, 0.9]),
    pen(
      joined(11, (post) => `M${196 + post * 45} 884v${66 + (post % 3) * 5}`),
      4.4,
    ),
    hatch(net, 9, 50, 1.6),
    hatch(net, 9, -50, 1.6),
    pen('M566 900V826M640 900V824M566 838C590 856 616 854 640 836', 3),
    shape('M184 900Q420 912 656 898v9Q420 921 184 909z', straw, 2.4),
    copies(stiltHut(62), [244, 898, 1], [408, 902, 1.3], [528, 904, 0.8]),
    pen('M292 862H352', 2.4),
    brush(
      joined(5, (index) => `M${300 + index * 11} 862q6 9 0 16t1 18`),
      5,
    ),
    pen(`M318 912L304 976M336 912L324 978${joined(4, (rung) => `M${315 - rung * 3} ${924 + rung * 14}h18`)}`, 2.6),
    brush('M190 970q30 10 60 0t50 2M350 990q30 10 60 0t60 0M490 966q24 9 50 0t60 0', 4.5, bone),
  ];
}

function blaze(): Sketch {
  const tongues =
    'M-40 0C-66 -24 -44 -46 -54 -76C-36 -66 -34 -56 -28 -48C-36 -84 -6 -96 -10 -140C14 -116 20 -92 14 -70C26 -78 32 -90 32 -106C54 -78 40 -60 42 -44C48 -48 54 -54 58 -64C66 -34 58 -14 40 0z';
  return [shape(tongues, tile, 2.4), at(0, 0, fill(tongues, ember), -0.76), at(0, 0, fill(tongues, gold), 0.5)];
}

export function fire(): Sketch {
  return [
    behind(
      wash(
        'M400 720C350 660 470 640 430 580S500 520 560 505M320 720C290 670 350 650 330 600S380 540 420 530M490 720C470 670 560 660 540 610',
        54,
        soot,
      ),
      brush(
        'M392 650C360 610 420 596 412 560C408 536 380 546 390 560M470 640C500 610 450 590 470 556S530 540 520 520M320 660C300 630 340 620 336 590',
        4,
        bone,
      ),
      copies(blaze(), [322, 790, -0.95], [494, 784, 1], [408, 810, 1.45], [236, 846, 0.85]),
      brush(
        joined(8, (index) => `M${300 + (index % 3) * 42 + index * 6} ${982 + index * 10}h${110 - index * 9}`),
        7,
        ember,
      ),
    ),
    copies(blaze(), [446, 852, 0.42, 14], [372, 852, -0.34, -12], [268, 858, 0.3, 10]),
    fill(
      joined(14, (index) => oval(250 + index * 23, 640 - 50 * Math.sin(index * 2.3), 2.6)),
      gold,
    ),
    at(220, 1030, punt(), -0.95),
    at(560, 1042, eel(straw), 0.9, -6),
  ];
}

export function moonLamp(): Sketch {
  const island = 'M770 965L796 918L822 912L836 878L880 866H970L1000 892L1024 896L1044 936L1076 966Q920 990 770 965z';
  const shade = 'M970 866L1000 892L1024 896L1044 936L1076 966L960 977L976 930L950 900z';
  const band = (y: number, half: number): string =>
    `M${920 - half} ${y}L${920 + half - 2} ${y - 20}l2 28L${918 - half} ${y + 28}z`;
  return [
    shape(island, rock, 3.6),
    fill('M796 918L822 912L836 878L880 866L868 910L838 930L826 972L770 965z', stone),
    hatch(shade, 8, -58, 2.6),
    brush('M880 868L868 910L838 930L826 970M950 900L976 930L960 975', 4),
    at(972, 876, house(64, 36, slate)),
    fill('M880 878L896 668H944L960 878z', bone),
    fill(band(716, 28) + band(780, 33), slate),
    fill('M932 668H944L960 878H940z', soot, 0.2),
    pen('M880 878L896 668H944L960 878z', 3.4),
    masonry(886, 822, 68, 44, 3),
    fill(arch(918, 878, 20, 34) + arch(918, 768, 8, 17) + arch(918, 704, 8, 17)),
    shape(box(899, 612, 42, 46), gold),
    fill('M924 620a14 14 0 1 0 9 23a12 12 0 0 1 -9 -23z', bone),
    shape('M884 656h72l-10 16h-52z', stone),
    pen(`M884 656v-16h72v16${joined(5, (rail) => `M${896 + rail * 12} 641v15`)}`, 2),
    at(920, 612, dome(46, slate)),
    times(7, (step) =>
      shape(box(904 - step * 3 + (step > 3 ? step * 3 - 9 : 0), 880 + step * 13, 30, 12), plaster, 1.8),
    ),
    brush('M756 968q22 14 44 4q22 16 46 6q26 14 52 4M940 984q26 10 50 -2q24 10 46 -4q26 8 54 -8', 7, bone),
  ];
}

export function siege(): Sketch {
  return [
    behind(fill('M900 628L740 650L770 712L900 644zM940 628L1090 590L1100 668L940 644z', gold, 0.45)),
    at(738, 866, warship(red), 0.72),
    at(728, 1036, warship(red), 1.02, -3),
    at(1120, 1030, warship(red), -1.12, 3),
    copies(bird(), [840, 540, 0.8, -12], [884, 516, 0.6], [990, 700, 0.6, 10]),
    at(920, 1044, eel(straw), -0.95, 4),
  ];
}
