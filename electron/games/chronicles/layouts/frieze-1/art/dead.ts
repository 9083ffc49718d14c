import type { Culture } from '../../../../../../shared/games/chronicles/terms.ts';
import type { Shape } from '../../../../../../shared/mural/art.ts';
import {
  boxAround,
  centreOf,
  compose,
  heightOf,
  scaling,
  transformRings,
  translation,
  widthOf,
} from '../../../../../../shared/mural/geometry.ts';
import { line, shape } from '../../../../../../shared/mural/sketch/draw.ts';
import { shaping } from '../../../../../../shared/mural/sketch/finish.ts';
import { chance, frame, newPad } from '../../../../../../shared/mural/sketch/pad.ts';
import { leaf, lobed, oval, type Spot } from '../../../../../../shared/mural/sketch/paths.ts';
import type { Work } from '../../../../../../shared/work.ts';
import { fallen } from './dead/figure.ts';
import { FALLS, REPOSES } from './dead/poses.ts';
import { HAND } from './palette.ts';
import { spread, tufts } from './props/lines.ts';
import { deep, soft } from './props/paints.ts';

/** Every corpse lies within this box, about the origin. */
export const CORPSE = { length: 100, height: 42 };

interface Corpse {
  seed: number;
  index: number;
  culture: Culture;
  isPrincipal: boolean;
}

/** Those of one seed take the poses in turn, so that neighbours never lie alike. */
export function corpse({ seed, index, culture, isPrincipal }: Corpse): Work<Shape[]> {
  const pad = newPad(seed + index * 7_919, { weight: isPrincipal ? 1.5 : 1.9, strength: 0.9 });
  const poses = isPrincipal ? REPOSES : FALLS;
  const fall = poses[(seed + index * 3) % poses.length] ?? poses[0];
  const turn = isPrincipal ? 0 : pad.random(-4, 4) - fall.back / 3;
  fallen(frame(frame(pad, { flip: chance(pad, 0.5) }), { turn }), { culture, fall, isPrincipal });

  const box = boxAround(pad.daubs.flatMap(({ rings }) => rings.flat()));
  const { x, y } = centreOf(box);
  const scale = Math.min(CORPSE.length / widthOf(box), CORPSE.height / heightOf(box));
  const fitted = compose(scaling(scale * 0.99), translation(-x, -y));
  // The heavier weight drops detail that so small a figure could not show.
  const daubs = pad.daubs.map((daub) => ({ ...daub, rings: transformRings(fitted, daub.rings) }));
  return shaping({ ...pad, daubs, weight: isPrincipal ? 2.4 : 4 });
}

/** The turf that the dead lie on, with its foot at the origin. The more room they leave, the taller its poppies. */
export function turf({ seed, width, room }: { seed: number; width: number; room: number }): Work<Shape[]> {
  const pad = newPad(seed, HAND);
  const half = width / 2;
  const stalks = room < 24 ? [] : spread(pad, -half + 16, half - 16, 40).filter(() => chance(pad, 0.62));
  for (const x of stalks) {
    const height = Math.min(room, 96) * pad.random(0.4, 0.86);
    const top: Spot = [x + pad.random(-8, 8), -height];
    line(pad, `M${x} 0Q${x} ${-height / 2} ${top}`, { ...deep('pine'), weight: 0.8 });
    shape(pad, [-1, 1].map((side) => leaf([x, -6], [x + side * 15, -10 - height * 0.3], 7)).join(''), deep('olive', 0));
    const radius = Math.min(11, room / 5);
    shape(pad, lobed(top, radius, radius, 5, pad.random), chance(pad, 0.6) ? deep('clay', 0.4) : deep('bone', 0.4));
    shape(pad, oval(top, radius / 3.5), deep('char', 0));
  }
  tufts(
    frame(pad, { y: -3, scale: 0.7 }),
    spread(pad, -half / 0.75, half / 0.75, 70).map((x): Spot => [x, 0]),
  );
  shape(pad, `M${-half} 0Q${-half * 0.8} -9 0 -8T${half} 0Z`, soft('olive', 0));
  return shaping(pad);
}
