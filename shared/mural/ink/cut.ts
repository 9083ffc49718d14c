import { difference, FillRule } from 'clipper2-ts';
import { newId } from '../../id.ts';
import { contoursOf } from '../contours.ts';
import { distance, distanceToSegment, IDENTITY, type Point, scaleOf, transformPoint } from '../geometry.ts';
import type { Sweep } from '../hit.ts';
import { MAX_RINGS } from '../marks/fill.ts';
import { TOLERANCE } from '../marks/kind.ts';
import { opacityOf } from '../marks/stroke.ts';
import type { Fill, Stroke } from '../marks.ts';
import { MAX_SAMPLES, packPoints, STEPS_PER_UNIT, unpackSamples } from '../samples.ts';
import { outlineOf } from './outline.ts';
import { type Disc, discBetween, spineOf } from './spine.ts';

const NO_ART = { art: new Map() };

function carve(mark: Stroke | Fill, { from, to, radius }: Sweep): (Stroke | Fill)[] {
  const whole = (ring: Point[]): Point[] =>
    ring.map(({ x, y }) => ({ x: Math.round(x * STEPS_PER_UNIT), y: Math.round(y * STEPS_PER_UNIT) }));
  const tip = outlineOf(
    [from, to].map(({ x, y }) => ({ x, y, radius, share: 0 })),
    TOLERANCE / 2,
  );
  const left = difference(contoursOf(mark, NO_ART, TOLERANCE / 2).map(whole), [whole(tip)], FillRule.NonZero);
  if (left.length > MAX_RINGS || left.some((ring) => ring.length > MAX_SAMPLES)) return [mark];
  const rings = left.map((ring) =>
    packPoints(ring.map(({ x, y }) => ({ x: x / STEPS_PER_UNIT, y: y / STEPS_PER_UNIT }))),
  );
  const { layer, z, color, show, tie } = mark;
  const opacity = mark.kind === 'fill' ? mark.opacity : opacityOf(mark);
  return rings.length ? [{ kind: 'fill', id: newId(), layer, z, color, show, tie, at: IDENTITY, rings, opacity }] : [];
}

/** The spine on the sheet, in steps of at most `step` wherever it nears the eraser. */
function spineNear(stroke: Stroke, { from, to, radius }: Sweep, step: number): Disc[] {
  const scale = scaleOf(stroke.at);
  const spine = spineOf(stroke.brush, unpackSamples(stroke.samples), TOLERANCE / scale, stroke.span).map((disc) => ({
    ...transformPoint(stroke.at, disc),
    radius: disc.radius * scale,
    share: disc.share,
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
 * its shape. Ink broader than the eraser would lose too much that way, so it is carved and becomes a fill.
 */
export function cut(mark: Stroke | Fill, sweep: Sweep): (Stroke | Fill)[] {
  if (mark.kind === 'fill') return carve(mark, sweep);
  const spans: [number, number][] = [];
  let open: [number, number] | null = null;
  let wasHit = false;
  for (const disc of spineNear(mark, sweep, sweep.radius / 16)) {
    const isHit = distanceToSegment(disc, sweep.from, sweep.to) < sweep.radius + disc.radius;
    if (isHit && disc.radius > sweep.radius) return carve(mark, sweep);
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
