import { at, behind, box, brush, copies, fill, joined, oval, pen, type Sketch, shape, times, wash } from '../sketch.ts';
import { bee, croenSoldier, eel, horse, ihoSoldier } from './figures.ts';
import { bone, gold, ochre, plaster, red, shallows, slate, straw, timber, woad } from './paints.ts';

const [LEFT, WIDTH] = [146, 2108];

/** Woad teeth bite down and red teeth bite up. */
function teeth(length: number): Sketch {
  const count = Math.round(length / 34);
  const step = length / count;
  const tooth = (x: number, base: number, tip: number): string =>
    `M${x + 3} ${base}h${step - 6}l${3 - step / 2} ${tip}z`;
  return [
    fill(box(0, -12, length, 24), plaster),
    fill(
      joined(count, (index) => tooth(index * step, -12, 19)),
      woad,
    ),
    fill(
      joined(count - 1, (index) => tooth((index + 0.5) * step, 12, -19)),
      red,
    ),
    pen(box(0, -12, length, 24), 3.2),
  ];
}

/** A string of pearls for the Croen, or of honey drops for the Iho. */
function beading(ground: string, bead: string): Sketch {
  return [
    shape(box(0, -9, 776, 18), ground),
    fill(
      joined(38, (index) => oval(18 + index * 20, 0, 4.5)),
      bead,
    ),
  ];
}

function boss(): Sketch {
  return [shape(box(-22, -22, 44, 44), gold), shape('M0 -19L19 0L0 19L-19 0z', red, 2), fill(oval(0, 0, 5), bone)];
}

function sprig(): Sketch {
  const leaves = joined(4, (pair) => `M0 ${-20 - pair * 28}q-20 -4 -18 -26q18 4 18 26q20 -4 18 -26q-18 4 -18 26z`);
  return [fill(leaves + oval(0, -136, 5), ochre), brush('M0 4V-130', 3.4, timber)];
}

export function frame(): Sketch {
  return [
    at(150, 484, beading(woad, bone)),
    at(2250, 484, beading(red, gold), -1),
    copies(teeth(606), [152, 1090, 1, -90], [2248, 484, 1, 90]),
    at(LEFT, 1092, teeth(WIDTH)),
    copies(boss(), [152, 484, 0.78], [2248, 484, 0.78], [152, 1092, 0.78], [2248, 1092, 0.78]),
    times(3, (index) => at(675 + index * 525, 1272, sprig(), 0.95)),
  ];
}

export function heraldry(): Sketch {
  return behind(
    wash(oval(330, 308, 128), 40, shallows),
    fill(oval(330, 308, 116), bone),
    at(745, 196, eel(shallows), 0.95),
    wash(oval(2070, 308, 128), 40, gold),
    fill(oval(2070, 308, 116), bone),
    brush('M1790 204C1760 220 1730 206 1738 190S1766 196 1740 208S1690 212 1668 200', 2.6, timber),
    at(1648, 198, bee(), -1.4, 10),
  );
}

function army(soldier: Sketch, coat: string, cloth: string): Sketch {
  const rider = [
    horse(coat),
    shape('M-20 -51H6V-32H-20z', gold, 1.8),
    pen('M-6 -54L4 -40L0 -24L6 -23', 5),
    shape('M-14 -52L-11 -78H1L3 -52z', cloth, 2),
    shape(oval(-4, -85, 7), bone, 2),
    fill('M-12 -86l1 -14l4 6l3 -8l4 8l4 -6v14z', cloth),
    pen('M-4 -72L14 -66M-40 -56L70 -92', 3),
  ];
  return [times(7, (index) => at(index * 54, 0, soldier, 0.92, ((index * 7) % 5) - 2)), at(440, 0, rider, 0.95)];
}

export function frieze(): Sketch {
  return [
    behind(fill(box(LEFT, 1300, WIDTH, 112), straw, 0.3)),
    pen(`M${LEFT} 1300h${WIDTH}M${LEFT} 1412h${WIDTH}`, 3.2),
    pen(`M${LEFT} 1293h${WIDTH}M${LEFT} 1419h${WIDTH}`, 2.4, red),
    at(190, 1408, army(croenSoldier(), bone, slate)),
    at(2210, 1408, army(ihoSoldier(), timber, red), -1),
  ];
}
