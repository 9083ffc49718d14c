import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import type { ElectronApplication, Page } from 'playwright/test';
import type { Input, PenPoint, Point } from '../e2e/harness/input.ts';
import type { Timing } from './probe.ts';

export const WINDOW = { width: 1440, height: 900 };

export interface Area extends Point {
  width: number;
  height: number;
}

/** Either program's window, with the probe in its page. */
export interface Window extends Pick<Input, 'cdp' | 'pen'> {
  electron: ElectronApplication;
  page: Page;
}

/** Every value taken of each figure, by its name. */
export type Samples = Record<string, number[]>;

export function note(samples: Samples, figures: Record<string, number | number[]>) {
  for (const [name, values] of Object.entries(figures)) samples[name] = (samples[name] ?? []).concat(values);
}

/** CPU so far in milliseconds, and resident memory in megabytes: of the page's process, and of all the program's. */
export async function usage({ electron }: Window) {
  // The inspector breaks into a busy host, and can lose an answer that is given from there.
  const processes = await electron.evaluate(({ app }) =>
    new Promise((resolve) => setTimeout(resolve)).then(() => app.getAppMetrics()),
  );
  const total = (some: typeof processes) => ({
    cpu: some.reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage * 1_000, 0),
    memory: some.reduce((sum, { memory }) => sum + (memory.workingSetSize * 1_024) / 1e6, 0),
  });
  return { renderer: total(processes.filter(({ type }) => type === 'Tab')), all: total(processes) };
}

/** Waits until the program has been all but idle for `span`, so that no action is charged for the one before. */
export async function rest(window: Window, span = 120) {
  for (let before = await usage(window); ; ) {
    await pause(span);
    const after = await usage(window);
    if (after.all.cpu - before.all.cpu <= span / 4) return;
    before = after;
  }
}

/** Longer than either program waits before it sharpens a zoom or paints ahead. */
export function settle(window: Window) {
  return rest(window, 500);
}

/** Times the event of this type that `action` sends. */
export async function timed(
  { page }: Window,
  type: string,
  action: () => Promise<unknown>,
  until: 'frame' | 'painted' = 'painted',
): Promise<Timing> {
  await page.evaluate(([type, until]) => probe.expect(type, until), [type, until]);
  const [timing] = await Promise.all([page.evaluate(() => probe.timing), action()]);
  return timing;
}

/** Sends a trackpad's events, each as the frame of the one before ends, and gives the timing of each. */
export function wheel({ page }: Window, at: Point, events: WheelEventInit[], lastUntil: 'frame' | 'painted' = 'frame') {
  return page.evaluate(
    async ({ at, events, lastUntil }) => {
      const target = document.elementFromPoint(at.x, at.y);
      const common = { clientX: at.x, clientY: at.y, bubbles: true, cancelable: true };
      const timings: Timing[] = [];
      for (const [index, event] of events.entries()) {
        const send = () => target.dispatchEvent(new WheelEvent('wheel', { ...common, ...event }));
        timings.push(await probe.time(send, index === events.length - 1 ? lastUntil : 'frame'));
      }
      return timings;
    },
    { at, events, lastUntil },
  );
}

/** The CPU for each move of a pen that is down. The browser takes one a frame. */
export async function cpuOfMoves(window: Window, points: PenPoint[]) {
  const before = await usage(window);
  await window.pen.move(...points);
  await window.page.evaluate(() => new Promise(requestAnimationFrame));
  const after = await usage(window);
  const each = (part: 'renderer' | 'all') => (after[part].cpu - before[part].cpu) / points.length;
  return { renderer: each('renderer'), all: each('all') };
}

/** Does something, and fails unless the screen then differs about a point. */
export async function changing<T>({ page }: Window, at: Point, what: string, action: () => Promise<T>) {
  const look = () => page.screenshot({ clip: { x: at.x - 20, y: at.y - 100, width: 40, height: 200 } });
  const before = await look();
  const result = await action();
  assert(!before.equals(await look()), `${what} changed nothing on the screen.`);
  return result;
}

export function middleOf({ x, y, width, height }: Area): Point {
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** A wavy line through a point, 180 px across. */
export function wave({ x, y }: Point, samples: number): PenPoint[] {
  return Array.from({ length: samples }, (_, index) => {
    const share = index / (samples - 1);
    const pressure = 0.3 + 0.6 * Math.sin(share * Math.PI);
    return { x: x - 90 + 180 * share, y: y + 20 * Math.sin(share * 2 * Math.PI), pressure };
  });
}
