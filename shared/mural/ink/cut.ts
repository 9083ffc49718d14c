import { newId } from '../../id.ts';
import { without } from '../clip.ts';
import { contoursOf } from '../contours.ts';
import {
  cornersOf,
  distance,
  distanceToSegment,
  IDENTITY,
  invert,
  type Point,
  scaleOf,
  transformPoint,
  transformRings,
} from '../geometry.ts';
import type { Sweep } from '../hit.ts';
import { type ArtHolder, packArea, TOLERANCE } from '../marks/kind.ts';
import { opacityOf } from '../marks/stroke.ts';
import type { Fill, Stroke } from '../marks.ts';
import { kindOf } from '../marks.ts';
import { unpackSamples } from '../samples.ts';
import { type Disc, discBetween } from './disc.ts';
import { outlineOf } from './outline.ts';
import { spineOf } from './spine.ts';

const NO_ART = { art: new Map() };
/** Every piece keeps all the samples, so cutting costs the square of a stroke's length. No hand draws one this long. */
const LONGEST_CUT = 500_000;

/** A grained stroke stays a stroke, and shows in less of the sheet. */
function carveGrained(mark: Stroke, tip: Point[][], mural: ArtHolder): Stroke[] {
  const own = transformRings(invert(mark.at), tip);
  if (without(kindOf(mark).rings(mark, mural, TOLERANCE), own).length === 0) return [];
  const whole = mark.within?.map(unpackSamples) ?? [cornersOf(kindOf(mark).bounds(mark, mural))];
  const within = packArea(without(whole, own));
  return [within ? { ...mark, id: newId(), within } : mark];
}

function carve(mark: Stroke | Fill, { from, to, radius }: Sweep, mural: ArtHolder): (Stroke | Fill)[] {
  const ends = [from, to].map(({ x, y }) => ({ x, y, radius }));
  const tip = [outlineOf(ends, TOLERANCE / 2)];
  if (mark.kind === 'stroke' && (mark.brush.version > 1 || mark.brush.kind === 'pattern'))
    return carveGrained(mark, tip, mural);
  const rings = packArea(without(contoursOf(mark, mural, TOLERANCE / 2), tip));
  if (!rings) return [mark];
  if (rings.length === 0) return [];
  const carved = { id: newId(), at: IDENTITY, rings };
  if (mark.kind === 'fill') return [{ ...mark, ...carved }];
  const { layer, z, color, show, tie, groups } = mark;
  return [{ kind: 'fill', layer, z, color, show, tie, ...(groups && { groups }), ...carved, opacity: opacityOf(mark) }];
}

/** The spine on the sheet, in steps of at most `step` wherever it nears the eraser. */
function spineNear(stroke: Stroke, { from, to, radius }: Sweep, step: number): Disc[] {
  const scale = scaleOf(stroke.at);
  const spine = spineOf(stroke.brush, unpackSamples(stroke.samples), TOLERANCE / scale, stroke.span).map((disc) => ({
    ...disc,
    ...transformPoint(stroke.at, disc),
    radius: disc.radius * scale,
  }));
  return spine.flatMap((disc, index) => {
    const before = spine[index - 1] ?? disc;
    const length = distance(before, disc);
    const isFar = distanceToSegment(disc, from, to) > length + radius + Math.max(before.radius, disc.radius);
    const parts = isFar ? 1 : Math.max(1, Math.ceil(length / step));
    return Array.from({ length: parts }, (_, part) => discBetween(before, disc, (part + 1) / parts));
  });
}

/**
 * What the cutting eraser leaves of a mark that it touches. A line is parted, and each piece keeps the samples and so
 * its shape. Ink broader than the eraser would lose too much that way, so it is carved, as a pattern is.
 */
export function cut(mark: Stroke | Fill, sweep: Sweep, mural: ArtHolder = NO_ART): (Stroke | Fill)[] {
  if (mark.kind === 'fill' || mark.brush.kind === 'pattern') return carve(mark, sweep, mural);
  const samples = unpackSamples(mark.samples);
  const length = samples.reduce((sum, sample, index) => sum + distance(samples[index - 1] ?? sample, sample), 0);
  if (length > LONGEST_CUT) return [mark];
  const spans: [number, number][] = [];
  let open: [number, number] | null = null;
  let wasHit = false;
  for (const disc of spineNear(mark, sweep, sweep.radius / 16)) {
    const isHit = distanceToSegment(disc, sweep.from, sweep.to) < sweep.radius + disc.radius;
    if (isHit && disc.radius > sweep.radius) return carve(mark, sweep, mural);
    wasHit ||= isHit;
    if (isHit) open = null;
    else if (open) open[1] = disc.share;
    else {
      open = [disc.share, disc.share];
      spans.push(open);
    }
  }
  if (!wasHit) return [mark];
  return spans.filter(([start, end]) => end > start).map((span) => ({ ...mark, id: newId(), span }));
}
