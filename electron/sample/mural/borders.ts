// What frames the picture: its bands, the emblems' grounds, and the two armies along the foot.
import { at, behind, box, brush, fill, joined, oval, pen, type Sketch, shape, times, wash } from '../sketch.ts';
import { croenSoldier, horse, ihoSoldier } from './figures.ts';
import { bone, gold, ochre, red, shallows, slate, straw, timber, woad } from './paints.ts';

const [LEFT, WIDTH] = [146, 2108];

/** Woad teeth bite down and red teeth bite up. */
function teeth(y: number, height: number): Sketch {
  const count = Math.round(WIDTH / height / 1.5);
  const step = WIDTH / count;
  const tooth = (x: number, base: number, tip: number): string =>
    `M${x + 3} ${base}h${step - 6}l${3 - step / 2} ${tip}z`;
  return [
    fill(box(LEFT, y, WIDTH, height), bone),
    fill(
      joined(count, (index) => tooth(LEFT + index * step, y, height * 0.8)),
      woad,
    ),
    fill(
      joined(count - 1, (index) => tooth(LEFT + (index + 0.5) * step, y + height, -height * 0.8)),
      red,
    ),
    pen(box(LEFT, y, WIDTH, height), 3.2),
  ];
}

function sprig(): Sketch {
  const leaves = joined(4, (pair) => `M0 ${-20 - pair * 28}q-20 -4 -18 -26q18 4 18 26q20 -4 18 -26q-18 4 -18 26z`);
  return [fill(leaves + oval(0, -136, 5), ochre), brush('M0 4V-130', 3.4, timber)];
}

export function bands(): Sketch {
  return [teeth(1082, 24), times(3, (index) => at(675 + index * 525, 1272, sprig()))];
}

export function emblemGrounds(): Sketch {
  return behind(
    fill(oval(330, 312, 134), bone, 0.6),
    wash(oval(330, 312, 134), 34, shallows),
    fill(oval(2070, 312, 134), bone, 0.6),
    wash(oval(2070, 312, 134), 34, gold),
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
