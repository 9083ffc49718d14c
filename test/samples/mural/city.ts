import { arch, at, behind, box, brush, copies, fill, joined, oval, pen, type Sketch, shape, times } from '../sketch.ts';
import { battlements, crenels, dome, house, masonry, pennant, spire, tower } from './buildings.ts';
import { bird, cypress } from './figures.ts';
import { bone, gold, ochre, plaster, slate, stone, straw, tile, timber, woad } from './paints.ts';

/** The middle of the window over the gate, which is left for the victor's Aspect. */
export const ROSE_WINDOW = { x: 1200, y: 396 };

function upperTown(): Sketch {
  return [
    at(1128, 340, tower(30, 105, spire(30, slate))),
    at(1276, 340, tower(30, 118, spire(30, tile))),
    at(1200, 340, [tower(92, 100, dome(84, gold)), fill(arch(-28, -66, 9, 20) + arch(24, -66, 9, 20))]),
    at(1070, 400, tower(40, 120, dome(40, slate))),
    at(1336, 400, tower(42, 112, dome(42, straw))),
    copies(cypress(), [1030, 400, 0.9], [1378, 400, 0.95]),
    at(1116, 380, house(62, 52, tile)),
    at(1288, 380, house(62, 58, slate)),
    at(1000, 440, tower(30, 92, spire(30, tile))),
    at(1408, 440, tower(30, 84, spire(30, slate))),
    at(1052, 430, house(60, 48, straw)),
    at(1350, 430, house(66, 44, tile)),
    at(1010, 460, house(54, 40, slate)),
    at(1092, 450, house(50, 44, tile)),
    at(1312, 455, house(50, 44, straw)),
    at(1392, 462, house(52, 38, tile)),
  ];
}

function walls(): Sketch {
  const { x, y } = ROSE_WINDOW;
  return [
    shape(`M950 510V446${crenels(500, 24)}V510z`, stone),
    fill(box(950, 492, 500, 18), timber, 0.25),
    masonry(975, 460, 140, 44, 6),
    masonry(1290, 460, 140, 44, 6),
    at(948, 510, tower(46, 92, battlements(46, stone), stone)),
    at(1452, 510, tower(46, 92, battlements(46, stone), stone)),
    shape(`M1130 516V322${crenels(140, 7)}V516z`, plaster),
    at(1122, 516, tower(34, 150, spire(34, slate), stone)),
    at(1278, 516, tower(34, 150, spire(34, tile), stone)),
    shape(oval(x, y, 57), gold),
    shape(oval(x, y, 49), bone, 2),
    shape(arch(x, 516, 52, 54), timber),
    pen(`${joined(4, (bar) => `M${x - 15 + bar * 10} 468v46`)}M1176 486h48M1176 501h48`, 1.8),
  ];
}

function ribbon(): Sketch {
  const tail = shape('M90 -14h62l-16 19l16 19h-62z', straw, 2.4);
  return at(1200, 542, [
    copies(tail, [0, 0], [0, 0, -1]),
    shape('M-116 -25Q0 -19 116 -25V19Q0 25 -116 19z', bone, 2.6),
  ]);
}

export function city(): Sketch {
  return [upperTown(), walls(), ribbon()];
}

/** The Croen's colours go up, and the light comes out behind the dome. */
export function victory(): Sketch {
  const ray = (index: number): Sketch =>
    at(
      1200,
      440,
      index % 2 ? brush('M-215 0h-75', 5, ochre) : fill('M-120 0L-312 -13L-312 13z', gold, 0.45),
      1,
      9 + index * 5.4,
    );
  return [
    behind(fill('M960 440a240 240 0 0 1 480 0z', gold, 0.3), times(31, ray)),
    copies(pennant(woad), [1128, 196], [1276, 183], [1000, 309], [1408, 317], [948, 398, 1.2], [1452, 398, 1.2]),
    copies(bird(), [1040, 200, 0.7, -15], [1005, 232, 0.5], [1375, 215, 0.65, 12]),
  ];
}
