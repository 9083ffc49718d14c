import { compose, type Point, rotation, scaling, translation } from '../../../shared/mural/geometry.ts';
import {
  cut,
  disc,
  fill,
  type Ink,
  join,
  moved,
  over,
  paired,
  stroke,
  strokeThrough,
  swell,
  times,
  warped,
} from './pen.ts';

// A border is drawn flat, one repeat at a time: x runs along the band, and y rises from its inner edge.
const INNER = 37;
const DEPTH = 13;
const MIDDLE = DEPTH / 2;
const LENGTH = 2 * Math.PI * (INNER + MIDDLE);

/** Bends one repeat, which is told its length, and sets `count` of them round the ring, the first at the top. */
function ring(count: number, repeat: (length: number) => Ink): Ink {
  const bent = warped(repeat(LENGTH / count), ({ x, y }) => {
    const angle = (x / LENGTH) * 2 * Math.PI;
    return { x: (INNER + y) * Math.sin(angle), y: -(INNER + y) * Math.cos(angle) };
  });
  return times(count, (index) => moved(bent, rotation((index / count) * 2 * Math.PI))).flat();
}

function band(length: number, from: number, to: number): Ink {
  return fill(`M${-length / 2 - 0.1} ${from}h${length + 0.2}V${to}h${-length - 0.2}Z`);
}

function along(ink: Ink, x: number): Ink {
  return moved(ink, translation(x, 0));
}

/** Turns a figure about its origin, and puts that at x, y. */
function placed(ink: Ink, x: number, y: number, degrees: number, size = 1): Ink {
  return moved(ink, compose(translation(x, y), rotation((degrees * Math.PI) / 180), scaling(size)));
}

/** One wavelength, from a crest at x = 0. */
function wave(length: number, y: number, height: number): Point[] {
  return times(33, (step) => ({ x: (step / 32) * length, y: y + height * Math.cos((step / 32) * 2 * Math.PI) }));
}

export function trees(): Ink {
  const fir = paired(
    fill('M-.05 13Q.9 10.9 2.7 9.1L1.4 9.3Q2.3 7.4 4 6.1L2.2 6.3Q3.3 4.4 5.4 3.2Q3 2.8 .8 3.3L1 1H-.05Z'),
  );
  const crown = paired(join(disc(0, 9.9, 2.4), disc(2.3, 8.7, 2.1), disc(2.9, 6.3, 2.1), disc(0, 7, 2.6)));
  const boughs = [...stroke('M0 4.4V9', 0.9, 0.3), ...paired(stroke('M0 5Q.5 6.4 2.3 7.2', 0.8, 0.3))];
  const oak = join(cut(crown, boughs), paired(fill('M-.05 4.6H.8Q.6 2 2 1H-.05Z')));
  return ring(12, (length) => join(band(length, 0, 1.5), fir, along(oak, length / 2)));
}

export function thorns(): Ink {
  const thorn = fill('M-2 0Q-.2 1.6 .9 5.4Q1.2 2 2 0Z');
  return ring(8, (length) => {
    const spine = wave(length, MIDDLE, 2.1);
    const rise = join(
      strokeThrough(spine.slice(16), 2.6),
      placed(thorn, length * 0.57, 4.6, -168, 0.83),
      placed(thorn, length * 0.88, 8, 22, 0.92),
    );
    const fall = join(
      strokeThrough(spine.slice(0, 17), 2.6),
      placed(thorn, length * 0.07, 8.5, -12, 0.79),
      placed(thorn, length * 0.38, 5, 158, 0.87),
    );
    const crossing = over(along(rise, -length / 2), fall, 0.55);
    return [...crossing, ...along(crossing, length / 2)];
  });
}

export function chains(): Ink {
  return ring(12, (length) => {
    const link = cut(stroke(`M-3.6 ${MIDDLE}h7.2`, 11.6), stroke(`M-3.6 ${MIDDLE}h7.2`, 5.8));
    const edgeOn = stroke(`M4.2 ${MIDDLE}H${length - 4.2}`, 3.1);
    return [...edgeOn, ...cut(link, swell([...edgeOn, ...along(edgeOn, -length)], 0.75))];
  });
}

export function points(): Ink {
  return ring(20, (length) => {
    const half = length / 2;
    const point = fill(`M${-half} 3.2Q-2.4 7 0 13Q2.4 7 ${half} 3.2V2.4H${-half}Z`);
    return [...band(length, 0, 1.4), ...cut(point, fill('M0 9.4Q1.3 6.3 3.3 4H0Z'))];
  });
}

export function ripples(): Ink {
  return ring(16, (length) => [
    ...strokeThrough(wave(length, 2.2, 1.6), 2.8, 1.2, 2.8),
    ...strokeThrough(wave(length, 6.3, 1.6), 2.6, 1.2, 2.6),
    ...strokeThrough(wave(length, 10.3, 1.6), 2.2, 1, 2.2),
  ]);
}

export function bricks(): Ink {
  return ring(24, (length) => {
    const brick = swell(fill(`M1.1 .6H${length - 1.1}V3H1.1Z`), 0.6);
    return times(3, (course) => placed(brick, (course * length) / 2, course * 4.7, 0)).flat();
  });
}

export function feathers(): Ink {
  const vane = fill('M-9 0C-8 3.6-2 5 4 4.5C9 4 13 2 16 -.6C12-2.8 7-4.4 1-4.3C-4-4.2-8-3-9 0Z');
  const splits = fill('M-4.6 1.2L-1.8 5H-.2ZM1.4 1.3L5.2 5H7ZM7.2 1L11 3.6L12.4 3ZM-2.2-.8L1-5H2.8ZM4.2-.8L8-4.4H10Z');
  const feather = join(
    cut(vane, splits, stroke('M-8 0Q2 .8 12.5-.2', 1, 0.15)),
    stroke('M-15.5-.9Q-12-.2-8.6 0', 0.8, 1.4),
  );
  return ring(10, () => placed(feather, 0, 6.7, 15));
}

export function bones(): Ink {
  const end = join(fill('M-.1 1.5Q6 1.4 9 3.4V-3.4Q6-1.4-.1-1.5Z'), disc(9.8, 2.5, 2.9), disc(9.8, -2.5, 2.9));
  const bone = cut(join(paired(end)), paired(stroke('M8.9 3.9Q10.7 4.6 11.4 2.8', 0.2, 0.7, 0.2)));
  return ring(10, () => placed(bone, 0, MIDDLE, 6));
}

export function rope(): Ink {
  const twist = 'M-7 2.2C-2 .6 2 12.4 7 10.8';
  const strand = cut(stroke(twist, 0.5, 4.6, 5.8, 4.6, 0.5), stroke('M-2.6 4.8Q-.4 8.8 2.6 10.3', 0.15, 0.7, 0.15));
  return ring(32, (length) => cut(strand, swell(along(strand, length), 0.7)));
}

export function clouds(): Ink {
  const heap = join(
    stroke('M-12.6 2.6H13', 5.2),
    disc(-7.6, 6, 4),
    disc(-0.4, 7.4, 5.6),
    disc(7, 5.8, 4.1),
    disc(11.6, 3.7, 3.4),
  );
  const curls = [
    ...stroke('M4.9 9C5.6 5 3 2.6 0 3C-3.4 3.6-3.2 8.2-.2 8.4C1.8 8.4 2.2 6 .6 5.7', 0.3, 1, 0.9, 0.6),
    ...stroke('M-11.4 5.4C-11 2.6-8.4 1.8-6.8 3C-5.6 4.2-6.6 5.9-8 5.2', 0.3, 0.9, 0.6),
    ...stroke('M11 6.4C11.4 3.6 9.6 2 7.4 2.6', 0.3, 0.9, 0.3),
  ];
  return ring(8, () => cut(heap, curls));
}

export function beads(): Ink {
  const bead = cut(disc(0, MIDDLE, 5.9), stroke('M-3.8 7.2Q-3.2 10.1-.3 10.4', 0.4, 1.3, 0.4));
  const spacers = paired(stroke('M7.7 4.6V8.4', 2));
  return ring(12, (length) => [
    ...bead,
    ...spacers,
    ...disc(length / 2, MIDDLE, 2),
    ...stroke(`M5.6 ${MIDDLE}H${length - 5.6}`, 0.7),
  ]);
}

export function vines(): Ink {
  const blade = join(paired(fill('M-.05 .8C1.4-1 4.4-.2 4.1 2.6C3.9 5 1.2 5.8-.05 8.6Z')));
  const leaf = cut(blade, stroke('M0 1.4V5.8', 0.7, 0.15));
  return ring(8, (length) => {
    const half = join(
      strokeThrough(wave(length, MIDDLE, -4.2).slice(0, 17), 1.7),
      stroke('M9.4 7Q8 5 4.6 7.4', 1.1, 0.8),
      placed(leaf, 4.6, 7.4, 76),
      stroke('M11.4 8.6C12.6 11.4 10.4 13 8.6 12.4C7.2 11.8 7.8 10.2 9 10.6', 0.9, 0.5),
    );
    return [...half, ...moved(half, [1, 0, 0, -1, length / 2, DEPTH])];
  });
}

export function rays(): Ink {
  const flame = stroke('M0 3.4C2.6 6.2-2.2 8.6 .3 12.2', 2.4, 1.7, 0.15);
  return ring(16, (length) => [
    ...band(length, 0, 1.2),
    ...fill('M-1.5 2.3H1.5L.1 13H-.1Z'),
    ...paired(stroke(`M${length / 4} 2.8V8`, 1.1, 0.3)),
    ...along(flame, length / 2),
  ]);
}
