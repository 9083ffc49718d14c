import { distance, lerp } from '../geometry.ts';
import type { Sample } from '../samples.ts';

/** A sample, with how far along the stroke as drawn it lies. */
export interface Step extends Sample {
  along: number;
}

function median(a: number, b: number, c: number): number {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
}

/** Tablets report false peaks as the pen lands and lifts. A mouse reports nothing, so its line thins with speed. */
function truePressures(samples: Sample[]): number[] {
  if (samples.every(({ pressure }) => pressure === 0)) {
    let eased = 0.62;
    return samples.map((sample, index) => {
      const pace = distance(sample, samples[index - 1] ?? sample);
      eased = lerp(eased, 0.72 - 0.3 * Math.min(1, pace / 40), 0.25);
      return eased;
    });
  }
  return samples.map(({ pressure }, index) => {
    const before = samples[index - 1]?.pressure;
    const after = samples[index + 1]?.pressure;
    if (before !== undefined && after !== undefined) return median(before, pressure, after);
    return Math.min(pressure, before ?? after ?? pressure);
  });
}

/** The samples that moved. A pen that presses harder where it rests swells the line there. */
export function stepsOf(samples: Sample[]): Step[] {
  const pressures = truePressures(samples);
  const steps: Step[] = [];
  samples.forEach(({ x, y, tiltX, tiltY }, index) => {
    const step = { x, y, tiltX, tiltY, pressure: pressures[index] ?? 0, along: 0 };
    const last = steps[steps.length - 1];
    if (last) step.along = last.along + distance(last, step);
    if (last && step.along === last.along) last.pressure = Math.max(last.pressure, step.pressure);
    else steps.push(step);
  });
  return steps;
}

/** Adds half of the way that a weight dragged along `steps` on a spring would lag. */
function addLag(steps: Step[], into: Step[], reach: number, length: number): void {
  let lagX = 0;
  let lagY = 0;
  steps.forEach((step, index) => {
    const before = steps[index - 1];
    const target = into[index];
    if (!before || !target) return;
    const nearestEnd = Math.min(step.along, length - step.along);
    const rate = Math.abs(step.along - before.along) / Math.min(reach, nearestEnd / 2);
    const kept = Math.exp(-rate);
    const caught = (1 - kept) / rate;
    lagX = lagX * kept - (step.x - before.x) * caught;
    lagY = lagY * kept - (step.y - before.y) * caught;
    target.x += lagX / 2;
    target.y += lagY / 2;
  });
}

/**
 * The stabiliser. It smooths in both directions, and less towards the ends, so the line never trails the pen and
 * starts and stops exactly where the pen did.
 */
export function steadied(steps: Step[], reach: number): Step[] {
  const length = steps[steps.length - 1]?.along ?? 0;
  if (reach === 0 || steps.length < 3) return steps;
  const smooth = steps.map((step) => ({ ...step }));
  addLag(steps, smooth, reach, length);
  addLag(steps.toReversed(), smooth.toReversed(), reach, length);
  return smooth;
}
