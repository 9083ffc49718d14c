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
} from '../sketch.ts';
import { dome, house, masonry, stiltHut } from './buildings.ts';
import { bird, bystander, eel, punt, warship } from './figures.ts';
import { ash, bone, ember, gold, plaster, red, rock, slate, smoke, soot, stone, straw, tile, woad } from './paints.ts';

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

function billow(color: string): Sketch {
  return [
    shape(
      'M-34 14C-56 10 -54 -20 -32 -18C-32 -42 2 -46 8 -26C26 -42 54 -22 40 -2C56 12 34 34 18 22C6 38 -28 36 -34 14z',
      color,
      2.4,
    ),
    brush('M-32 -18C-14 -20 -10 2 -24 2M8 -26C16 -8 -2 -2 -4 -12M18 22C8 10 20 -2 28 6', 3.2, stone),
  ];
}

export function fire(): Sketch {
  return [
    behind(
      copies(
        billow(ash),
        [612, 548, 0.5, 20],
        [566, 556, 0.7, -30],
        [510, 562, 0.9, 60],
        [560, 626, 0.55],
        [330, 606, 0.6, 40],
      ),
      copies(
        billow(smoke),
        [446, 578, 1.1, 10],
        [520, 650, 0.85, 120],
        [382, 612, 1, -50],
        [456, 648, 1.05, 200],
        [338, 668, 0.9, 90],
        [256, 722, 0.65],
        [410, 690],
      ),
      copies(blaze(), [322, 806, -1.05], [494, 800, 1.05], [408, 850, 1.75], [240, 860, 0.95]),
      brush(
        joined(8, (index) => `M${300 + (index % 3) * 42 + index * 6} ${982 + index * 10}h${110 - index * 9}`),
        7,
        ember,
      ),
    ),
    copies(blaze(), [452, 850, 0.36, 14], [268, 858, 0.28, 10]),
    fill(
      joined(14, (index) => oval(270 + index * 22, 665 - 40 * Math.sin(index * 2.3), 2.6)),
      gold,
    ),
    copies(bystander(woad), [596, 903], [622, 902, 0.8]),
    copies(bystander(tile), [486, 994, 1, 50], [586, 934, 1, 150]),
    at(238, 1034, punt(), -1.05),
    at(560, 1046, eel(straw), 0.9, -6),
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
    at(920, 612, dome(46, straw)),
    times(7, (step) =>
      shape(box(904 - step * 3 + (step > 3 ? step * 3 - 9 : 0), 880 + step * 13, 30, 12), plaster, 1.8),
    ),
    brush('M756 968q22 14 44 4q22 16 46 6q26 14 52 4M940 984q26 10 50 -2q24 10 46 -4q26 8 54 -8', 7, bone),
  ];
}

export function siege(): Sketch {
  return [
    copies(bystander(woad), [852, 878, 0.95], [872, 874, 0.75], [812, 918, 0.9], [1012, 898, 0.9]),
    at(752, 872, warship(red), 0.72),
    at(730, 1040, warship(red), 1.02, -3),
    at(1140, 1034, warship(red), -1.12, 3),
    copies(bird(bone), [850, 552, 0.8, -12], [886, 530, 0.55]),
    at(925, 1046, eel(straw), -0.95, 4),
  ];
}

export function moonLantern(): Sketch {
  return [
    pen(oval(0, -33, 6), 2.6),
    shape('M-17 -10h34l-3 36h-28z', gold, 2.6),
    fill('M3 -3a11 11 0 1 0 7 18a9 9 0 0 1 -7 -18z', bone),
    shape('M-23 -10Q-6 -16 0 -28Q6 -16 23 -10z', slate, 2.4),
    shape(box(-20, 26, 40, 7), slate, 2.4),
  ];
}
