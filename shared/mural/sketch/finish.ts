// From a pad's daubs to coats. What is hidden is cut away, so that each paint needs only one path.
import { finish, visiting, type Work } from '../../work.ts';
import type { Art, Shape } from '../art.ts';
import { thinned, without } from '../clip.ts';
import type { Rings } from '../coats.ts';
import { boxAround, overlaps, unionOf } from '../geometry.ts';
import { ringsToPath } from '../path-data.ts';
import { type Daub, type Pad, TIERS } from './pad.ts';

/** Each daub, less the solids that were drawn after it. */
export function* uncovering(daubs: Daub[]): Work<Daub[]> {
  const boxed = daubs.map((daub, index) => ({ daub, index, box: unionOf(daub.rings.map(boxAround)) }));
  const solids = boxed.filter(({ daub }) => daub.tier === 'solid');
  const left: Daub[] = [];
  yield* visiting(boxed, 1, ({ daub, index, box }) => {
    const over = solids.flatMap((solid) => (solid.index > index && overlaps(solid.box, box) ? solid.daub.rings : []));
    left.push(over.length > 0 ? { ...daub, rings: without(daub.rings, over) } : daub);
  });
  return left;
}

/** One daub for each paint, in painting order. None may still cover another. */
export function merged(daubs: Daub[]): Daub[] {
  const byPaint = new Map<string, Daub>();
  for (const { tier, paint, rings } of daubs) {
    const key = `${tier} ${paint.color} ${paint.tint} ${paint.grain} ${paint.opacity}`;
    const like = byPaint.get(key) ?? { tier, paint, rings: [] };
    byPaint.set(key, like);
    for (const ring of rings) like.rings.push(ring);
  }
  const painted = [...byPaint.values()].filter(({ rings }) => rings.length > 0);
  return painted.sort((a, b) => TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier));
}

/** Nothing shows through a solid, even at an `opacity` under 1. */
export function toCoats(daubs: Daub[], opacity = 1): Rings[] {
  return merged(daubs).map(({ paint, rings }) => ({ ...paint, rings, opacity: (paint.opacity ?? 1) * opacity }));
}

function* finishing({ daubs, weight }: Pad, opacity: number): Work<Pick<Art, 'box' | 'shapes'>> {
  const coats = toCoats(yield* uncovering(daubs), opacity);
  const shapes = coats.map(({ rings, color, tint, grain, opacity: share = 1 }) => ({
    d: ringsToPath(thinned(rings, weight / 24), weight < 2 ? 2 : 1),
    ...(color && { color }),
    ...(tint && { tint }),
    ...(grain && { grain }),
    ...(share < 1 && { opacity: Number(share.toFixed(3)) }),
  }));
  const points = coats.flatMap(({ rings }) => rings.flat());
  return { box: boxAround(points.length > 0 ? points : [{ x: 0, y: 0 }]), shapes: shapes.filter(({ d }) => d) };
}

/** The sketch as a stamp's art, in sheet units. */
export function toArt(pad: Pad): Pick<Art, 'box' | 'shapes'> {
  return finish(finishing(pad, 1));
}

/** Its shapes alone, with pauses. */
export function* shaping(pad: Pad, opacity = 1): Work<Shape[]> {
  return (yield* finishing(pad, opacity)).shapes;
}
