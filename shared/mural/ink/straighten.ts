import { distance, distanceToSegment, lerp, type Point } from '../geometry.ts';
import type { Sample } from '../samples.ts';
import { arc, centroidOf, ellipse, line, mean, rectangle, sweptBy, triangle } from './figures.ts';
import { stepsOf } from './steady.ts';

const PROBES = 96;
/** As shares of a stroke's length: how far it may stray from a line at worst, and from other figures on average. */
const [FROM_A_LINE, FROM_AN_ARC, FROM_A_LOOP] = [0.12, 0.02, 0.016];
/** A loop that strays this far anywhere has a feature of its own there. */
const WORST = 0.04;
/** A stroke that bows by less than this share of its length was meant to be straight. */
const LEAST_BOW = 0.07;

/** Evenly spaced, so that where the hand slowed counts no more than the rest. */
function probesOf(samples: Sample[]): Point[] {
  const steps = stepsOf(samples);
  const length = steps.at(-1)?.along ?? 0;
  return Array.from({ length: PROBES }, (_, probe) => (length * (probe + 0.5)) / PROBES).flatMap((along) => {
    const index = steps.findIndex((step) => step.along >= along);
    const [from, to] = [steps[index - 1], steps[index]];
    if (!from || !to) return [];
    const share = (along - from.along) / (to.along - from.along);
    return [{ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }];
  });
}

/** How far each point is from a path. */
function strays(points: Point[], path: Point[]): number[] {
  return points.map((point) =>
    Math.min(...path.map((to, index) => distanceToSegment(point, path[index - 1] ?? to, to))),
  );
}

/** How far two paths lie from each other. It is not a number for a figure that could not be fitted. */
function misfit(probes: Point[], figure: Point[]): number {
  return (mean(strays(probes, figure)) + mean(strays(figure, probes))) / 2;
}

function closedFigure(probes: Point[], from: Point, length: number): Point[] | undefined {
  const swept = sweptBy(probes, centroidOf(probes));
  if (!(Math.abs(swept) > 1.7 * Math.PI)) return undefined;
  const once = (length * 2 * Math.PI) / Math.abs(swept);
  return [ellipse, rectangle, triangle]
    .map((fit) => fit(probes, from, Math.sign(swept)))
    .map((figure) => ({ figure, error: misfit(probes, figure) }))
    .filter(({ figure, error }) => error < once * FROM_A_LOOP && Math.max(...strays(probes, figure)) < once * WORST)
    .sort((a, b) => a.error - b.error)[0]?.figure;
}

function openFigure(probes: Point[], from: Point, to: Point, length: number): Point[] | undefined {
  const bows = strays(probes, [from, to]);
  const bow = Math.max(...bows) / distance(from, to);
  const curve = arc(probes, from, to);
  const isArc = bow > LEAST_BOW && misfit(probes, curve) < Math.min(length * FROM_AN_ARC, mean(bows) / 3);
  if (isArc) return curve;
  return bow < FROM_A_LINE ? line(from, to) : undefined;
}

/** The line, arc, ellipse, rectangle or triangle that a stroke was aiming at, at its usual pressure; or else null. */
export function straightened(samples: Sample[]): Sample[] | null {
  const probes = probesOf(samples);
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last || probes.length === 0) return null;
  const usual = samples.toSorted((a, b) => a.pressure - b.pressure)[samples.length >> 1] ?? first;
  const [from, to] = [
    { x: first.x, y: first.y },
    { x: last.x, y: last.y },
  ];
  const length = probes.reduce((sum, probe, index) => sum + distance(probes[index - 1] ?? probe, probe), 0);
  // Three sides of a rectangle are a doorway, and stay open.
  const isLoop = distance(from, to) < length / 6;
  const points = (isLoop ? closedFigure(probes, from, length) : undefined) ?? openFigure(probes, from, to, length);
  return points?.map((point) => ({ ...usual, ...point })) ?? null;
}
