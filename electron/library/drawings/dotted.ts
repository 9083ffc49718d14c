import { ART_SIZE, type Art } from '../../../shared/mural/art.ts';
import { boxAround, grow, type Point } from '../../../shared/mural/geometry.ts';
import { artOf } from '../outlines.ts';
import { around, times } from './pen.ts';

const HALF = ART_SIZE / 2;

/** True arcs, to a thousandth: the road is shown 19 times this size. */
function dotted(centres: Point[], radius: number, opacity: number): Art {
  const arc = `a${radius} ${radius} 0 0 0`;
  const d = centres
    .map(({ x, y }) => `M${(x - radius).toFixed(3)} ${y.toFixed(3)}${arc} ${radius * 2} 0${arc} ${-radius * 2} 0z`)
    .join('');
  return artOf({ box: grow(boxAround(centres), radius), shapes: [{ d, opacity }] });
}

export function road(): Art {
  const [gaps, radius] = [96, 0.15];
  const centres = times(gaps + 1, (dot) => {
    const along = (dot / gaps) * 2 - 1;
    return { x: along * (HALF - radius), y: 1.3 * Math.sin(along * 4.4) + 0.35 * Math.sin(along * 10) };
  });
  return dotted(centres, radius, 0.45);
}

export function dottedRing(): Art {
  const [dots, radius] = [36, 1.7];
  return dotted(
    times(dots, (dot) => around({ x: 0, y: 0 }, HALF - radius, (dot / dots) * 2 * Math.PI)),
    radius,
    1,
  );
}
