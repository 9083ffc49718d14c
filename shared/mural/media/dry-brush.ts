import { clamp, norm, type Point } from '../geometry.ts';
import { noiseAt } from '../grain/noise.ts';
import { evenlySpaced, ramp } from '../ink/bands.ts';
import type { Disc } from '../ink/disc.ts';
import { type Course, leanOf, type Medium } from './medium.ts';

/** A disc, and the unit vector across the stroke there. */
interface Section extends Disc {
  across: Point;
}

/** A tap has no direction, so it is given a short one. */
function discsOf({ spine, size, length }: Course): Disc[] {
  const [first] = spine;
  if (!first || length >= size / 2) return evenlySpaced(spine, size / 4, length);
  const steps = [-1, -0.7, -0.3, 0.3, 0.7, 1];
  return steps.map((by) => ({ ...first, x: first.x + by * first.radius, along: (by + 1) * first.radius }));
}

function sectionsOf(discs: Disc[]): Section[] {
  return discs.map((disc, index) => {
    const [from, to] = [discs[index - 1] ?? disc, discs[index + 1] ?? disc];
    const reach = norm(to.x - from.x, to.y - from.y) || 1;
    return { ...disc, across: { x: (to.y - from.y) / reach, y: (from.x - to.x) / reach } };
  });
}

/** The slivers that one bristle leaves. `place` runs from -1 to 1 across the brush, and `wetOf` is above 0 where it paints. */
function bristle(sections: Section[], place: number, half: number, wetOf: (section: Section) => number): Point[][] {
  const rings: Point[][] = [];
  let [out, back]: [Point[], Point[]] = [[], []];
  const close = (): void => {
    if (back.length > 0) rings.push(out.concat(back.reverse()));
    [out, back] = [[], []];
  };
  for (const section of sections) {
    const { x, y, radius, across } = section;
    const at = (side: number): Point => ({ x: x + across.x * radius * side, y: y + across.y * radius * side });
    const spread = half * Math.min(1, wetOf(section));
    if (spread > 0) {
      out.push(at(place + spread));
      back.push(at(place - spread));
      continue;
    }
    out.push(at(place));
    close();
    out.push(at(place));
  }
  close();
  return rings;
}

/** Bristles side by side, each with its own paint, which runs out along the stroke and sooner under a light hand. */
export const DRY_BRUSH: Medium = {
  opacity: 1,
  widest: 1.8,
  bleed: 0.4,
  stride: 0.5,
  width: (touch) =>
    (0.4 + 0.6 * touch.pressure) * (1 + 0.8 * leanOf(touch)) * (0.62 + 0.38 * ramp(touch.fromStart, 0, 0.9)),
  load: (touch) => touch.pressure * (1 - 0.5 * leanOf(touch)),
  coats(course) {
    const { size, seed, opacity } = course;
    const sections = sectionsOf(discsOf(course));
    const length = Math.max(course.length, sections.at(-1)?.along ?? 0);
    const count = clamp(Math.round(size / 2.4), 7, 17);
    const tail = Math.min(length * 0.55, size * 4);
    const bristles = Array.from({ length: count }, (_, index) => {
      const luck = (salt: number): number => noiseAt(index, salt, seed);
      const place = (2 * (index + 0.5 + 0.25 * luck(0))) / count - 1;
      const landing = Math.min(size, length / 2) * (0.45 * place * place + 0.1 * luck(1));
      return bristle(sections, place, (1.35 + 0.35 * luck(2)) / count, ({ along, load }) => {
        const paint = 0.35 + 1.5 * load - 0.5 * Math.abs(place) ** 3 - 0.45 * ramp(along / size, 2, 24);
        const skip = 0.75 * noiseAt(along / size / 2.2, index, seed + 1) + 0.3 * luck(3);
        const ends = Math.min(((along - landing) / size) * 5, ((length - along) / tail) * 1.7 - 0.5 - 0.55 * luck(4));
        return Math.min(paint + skip, ends);
      });
    });
    const every = (keep: (index: number) => boolean): Point[][] => bristles.filter((_, index) => keep(index)).flat();
    const isThin = (index: number): boolean => noiseAt(index, 5, seed) > 0.25;
    return [
      { rings: every(isThin), grain: 'heavy', opacity: opacity * 0.74 },
      { rings: every((index) => !isThin(index)), grain: 'dense', opacity },
    ];
  },
};
