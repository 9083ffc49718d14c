// A pattern whose motif is a piece of the campaign's art.
import type { Art } from '../art.ts';
import { unite } from '../clip.ts';
import type { Rings } from '../coats.ts';
import { centreOf, compose, heightOf, rotation, scaling, transformRings, translation, widthOf } from '../geometry.ts';
import { noiseAt } from '../grain/noise.ts';
import { pathToRings } from '../path-data.ts';
import { type Laying, MOTIF_SIZE } from './motif.ts';
import type { Repeat } from './repeats.ts';

/** Very detailed art lays fewer repeats. */
const MOST_POINTS = 400_000;
const MOST_TILT = 0.17;

const known = new WeakMap<Art, Rings[]>();

function sideOf({ box }: Art): number {
  return Math.max(widthOf(box), heightOf(box)) || 1;
}

function ownCoats(art: Art): Rings[] {
  const coats =
    known.get(art) ??
    art.shapes.map(
      ({ d, evenOdd, ...paint }): Rings => ({
        grain: 'dense',
        ...paint,
        rings: unite(pathToRings(d, sideOf(art) / 60), evenOdd),
      }),
    );
  known.set(art, coats);
  return coats;
}

/** Side by side with a little room, since one repeat does not hide another. */
export function layingOf(art: Art): Laying {
  const room = (extent: number): number => MOTIF_SIZE * (0.15 + (1.1 * Math.max(0, extent)) / sideOf(art));
  return { manner: 'stands', pitch: room(widthOf(art.box)), rise: room(heightOf(art.box)) };
}

/** One coat for each of the art's shapes, however many repeats there are. */
export function artCoats(art: Art, repeats: Repeat[], opacity: number): Rings[] {
  const coats = ownCoats(art);
  const points = coats.reduce((sum, { rings }) => rings.reduce((count, ring) => count + ring.length, sum), 0);
  const centre = centreOf(art.box);
  const placings = repeats
    .filter(({ index }) => index * points < MOST_POINTS)
    .map(({ x, y, size, flip, seed }) => {
      const scale = size / sideOf(art);
      const turned = compose(rotation(MOST_TILT * noiseAt(0, 0, seed)), scaling(flip ? -scale : scale, scale));
      return { flip, at: compose(translation(x, y), turned, translation(-centre.x, -centre.y)) };
    });
  return coats.map((coat) => ({
    ...coat,
    opacity: (coat.opacity ?? 1) * opacity,
    // A flipped ring winds the other way, and would cut a hole in its neighbour.
    rings: placings.flatMap(({ flip, at }) =>
      transformRings(at, coat.rings).map((ring) => (flip ? ring.toReversed() : ring)),
    ),
  }));
}
