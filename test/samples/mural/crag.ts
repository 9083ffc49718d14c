// The rock that Seriphin stands on.
import { at, behind, brush, copies, fill, hatch, pen, type Sketch, shape } from '../sketch.ts';
import { house } from './buildings.ts';
import { cypress, orchardTree } from './figures.ts';
import { bone, gold, leaf, meadow, rock, slate, stone, tile, timber, woad } from './paints.ts';

/** A shelf of rock with turf on top. It hangs from its origin. */
function bluff(turf: string): Sketch {
  const face = 'M-70 0L-78 46L-72 70L-88 150Q0 166 90 150L78 96L82 56L68 0z';
  const shade = 'M30 8L68 0L82 56L78 96L90 150L36 157L42 104L26 62z';
  return [
    fill(face, rock),
    fill('M-70 0L-30 8L-38 54L-30 84L-46 156L-88 150L-72 70L-78 46z', stone),
    fill(shade, woad, 0.28),
    hatch(shade, 19, -50, 2.2, timber),
    pen(face, 3, timber),
    brush('M-30 10L-38 54L-30 84L-46 150M30 10L26 62L42 104L36 150M0 34l-5 34l7 20M-58 86l-6 36', 3.4, timber),
    shape(
      'M-74 2C-60 -18 56 -20 72 0q-6 14 -18 8q-8 14 -24 5q-12 12 -28 2q-14 12 -28 -1q-14 10 -24 -3q-18 6 -24 -9z',
      turf,
      2.4,
      timber,
    ),
  ];
}

export function crag(): Sketch {
  return behind(
    copies(bluff(leaf), [1000, 512, 1.15], [1400, 512, 1.15], [1120, 514, 1.05], [1280, 514, 1.1]),
    copies(bluff(meadow), [1030, 640, 0.9], [1375, 650, 0.9], [1200, 604, 1.25]),
    copies(cypress(), [1000, 640, 0.6], [1024, 636, 0.45], [1385, 648, 0.6], [1408, 650, 0.45]),
    at(1058, 640, house(40, 26, tile), 0.8),
    copies(bluff(leaf), [1100, 718, 0.8], [1290, 716, 0.95]),
    copies(orchardTree(gold), [1075, 718, 0.62], [1335, 714, 0.6]),
    copies(bluff(meadow), [1030, 772, 0.42], [1195, 782, 0.62]),
    at(1116, 718, house(44, 24, slate), 0.75),
    brush('M984 838q20 12 44 2q22 14 50 6q24 12 56 0M1130 878q24 12 50 4q26 10 56 0q20 6 44 -10', 7, bone),
  );
}

/** From the city's gate down to the weir. */
export function road(): Sketch {
  const way = 'M1200 570V596C1200 612 1150 618 1160 640S1270 668 1268 706S1170 750 1190 780S1260 820 1296 868';
  return [pen(way, 25), pen(way, 19, bone), hatch('M1194 564h12v34h-12z', 7, 0, 1.6, timber)];
}
