import { lerp, norm } from '../geometry.ts';
import type { Sample } from '../samples.ts';

/** A sample, with how far along the stroke as drawn it lies. */
export interface Step extends Sample {
  along: number;
}

function median(a: number, b: number, c: number): number {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
}

/** A mouse reports no pressure, so its line thins with speed. */
function easedByPace(pressure: number, pace: number): number {
  return lerp(pressure, 0.72 - 0.3 * Math.min(1, pace / 40), 0.25);
}

/** Tablets report false peaks as the pen lands and lifts. */
function truePressure(before: Sample | undefined, { pressure }: Sample, after: Sample | undefined): number {
  if (before && after) return median(before.pressure, pressure, after.pressure);
  return Math.min(pressure, (before ?? after)?.pressure ?? pressure);
}

/** The samples that moved. A pen that presses harder where it rests swells the line there. */
export function stepsOf(samples: Sample[]): Step[] {
  const isMouse = samples.every(({ pressure }) => pressure === 0);
  const steps: Step[] = [];
  let pressure = 0.62;
  let before: Sample | undefined;
  let last: Step | undefined;
  let next = 1;
  for (const sample of samples) {
    const { x, y, tiltX, tiltY } = sample;
    const pace = before ? norm(x - before.x, y - before.y) : 0;
    pressure = isMouse ? easedByPace(pressure, pace) : truePressure(before, sample, samples[next++]);
    before = sample;
    if (last && pace === 0) last.pressure = Math.max(last.pressure, pressure);
    else {
      last = { x, y, tiltX, tiltY, pressure, along: last ? last.along + pace : 0 };
      steps.push(last);
    }
  }
  return steps;
}

/** How far a weight dragged along `steps` on a spring would lag at each: x and y by turns. */
function lagsOf(steps: Step[], reach: number, length: number): number[] {
  const lags: number[] = [];
  let lagX = 0;
  let lagY = 0;
  let before: Step | undefined;
  for (const step of steps) {
    if (before) {
      const nearestEnd = Math.min(step.along, length - step.along);
      const rate = Math.abs(step.along - before.along) / Math.min(reach, nearestEnd / 2);
      const kept = Math.exp(-rate);
      const caught = (1 - kept) / rate;
      lagX = lagX * kept - (step.x - before.x) * caught;
      lagY = lagY * kept - (step.y - before.y) * caught;
    }
    lags.push(lagX, lagY);
    before = step;
  }
  return lags;
}

/**
 * The stabiliser. It moves the steps in place. It smooths in both directions, and less towards the ends, so the line
 * never trails the pen and starts and stops exactly where the pen did.
 */
export function steadied(steps: Step[], reach: number): Step[] {
  const length = steps[steps.length - 1]?.along ?? 0;
  if (reach === 0 || steps.length < 3) return steps;
  const out = lagsOf(steps, reach, length);
  const back = lagsOf(steps.toReversed(), reach, length);
  let at = 0;
  for (const step of steps) {
    step.x = step.x + (out[at] ?? 0) / 2 + (back[back.length - 2 - at] ?? 0) / 2;
    step.y = step.y + (out[at + 1] ?? 0) / 2 + (back[back.length - 1 - at] ?? 0) / 2;
    at += 2;
  }
  return steps;
}
