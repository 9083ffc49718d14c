// Seriphin's hill, which runs down behind the land. Below its brow it is pale and has no soot line, as a picture may
// stand in front of it.
import { line, shape } from '../../../../../../../shared/mural/sketch/draw.ts';
import { chance, frame, type Pad, pick } from '../../../../../../../shared/mural/sketch/pad.ts';
import { curve, limb, type Spot, times } from '../../../../../../../shared/mural/sketch/paths.ts';
import { scallops } from '../props/lines.ts';
import { deep, pale, soft } from '../props/paints.ts';

const FOOT = 330;

/** One side, from the brow down, in ledges. */
function flank({ random }: Pad, side: number): Spot[] {
  return times(5, (_, ledge): Spot[] => {
    const [x, y] = [262 + ledge * 34 + random(-8, 8), ledge * 66 - 4];
    return [
      [side * x, y],
      [side * (x + random(8, 20)), y + random(40, 54)],
    ];
  }).flat();
}

export function hill(pad: Pad): void {
  const { random } = pad;
  const isGreen = chance(pad, 0.4);
  const rock = isGreen ? 'olive' : pick(pad, ['stone', 'stone', 'clay'] as const);
  const edge: Spot[] = [[-440, FOOT], ...flank(pad, -1).reverse(), ...flank(pad, 1), [440, FOOT]];
  const body = shape(pad, isGreen ? `${curve(edge)}Z` : edge, { ...pale(rock), tint: 0.44 });
  line(pad, isGreen ? curve(edge) : edge, soft(rock));
  if (isGreen) {
    const terraces = times(4, (_, row) => `M-420 ${50 + row * 62}q420 ${random(36, 64)} 840 0`);
    line(pad, terraces.join(''), { ...soft(rock), weight: 2.4, inside: body });
  } else {
    const clefts = times(13, (share, index) => {
      const [x, y] = [share * 540 - 270 + random(-10, 10), index % 2 ? random(90, 130) : 0];
      const [width, length] = [random(26, 44), random(90, 150)];
      return `M${x} ${y}l${width} ${-width / 3}l${x / 9 - width / 3} ${length}l${-width / 2} ${-length / 2}Z`;
    });
    shape(pad, clefts.join(''), { ...soft(rock, 0), inside: body });
  }
  const way = pick(pad, [-1, 1]);
  const bends = times(5, (_, bend): Spot => [way * (bend % 2 ? -1 : 1) * random(50, 90), 74 + bend * 60]);
  shape(pad, limb(curve([[0, 10], [0, 40], ...bends]), 16, 30), pale('sand'));
  const brow = frame(pad, { y: 14 });
  shape(brow, `${scallops(-272, 272, 0, -11, 46)}Q276-22 250-22H-250Q-276-22-272 0Z`, deep('olive', 0.8));
}
