import { setTimeout } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright/test';

/** In the page's CSS pixels. */
export interface Point {
  x: number;
  y: number;
}

export interface PenPoint extends Point {
  /** From 0 to 1; 0.5 unless given. */
  pressure?: number;
  /** In degrees. */
  tiltX?: number;
  tiltY?: number;
}

interface Finger extends Point {
  id?: number;
  /** A palm is a wide contact. */
  radius?: number;
}

/** `right` is also the button on a pen's barrel. */
type Button = 'left' | 'right' | 'middle';
const BUTTON_BITS = { none: 0, left: 1, right: 2, middle: 4 };

/** Evenly spaced points from one to the other, with the pressure changing along the way. */
export function line(from: PenPoint, to: PenPoint, steps = 12): PenPoint[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const mix = (a: number, b: number) => (step === steps ? b : a + ((b - a) * step) / steps);
    const pressure = mix(from.pressure ?? 0.5, to.pressure ?? 0.5);
    return { ...from, x: mix(from.x, to.x), y: mix(from.y, to.y), pressure };
  });
}

function pointer(cdp: CDPSession, pointerType: 'pen' | 'mouse') {
  let held: Button | 'none' = 'none';
  let last: PenPoint = { x: 0, y: 0 };

  async function send(type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', at: PenPoint) {
    const { pressure = 0.5, ...place } = at;
    const buttons = type === 'mouseReleased' ? 0 : BUTTON_BITS[held];
    const press = { button: held, buttons, force: buttons ? pressure : 0, clickCount: type === 'mouseMoved' ? 0 : 1 };
    last = at;
    await cdp.send('Input.dispatchMouseEvent', { type, pointerType, ...place, ...press });
  }

  /** Hovers, unless the pointer is down. */
  async function move(...points: PenPoint[]) {
    for (const point of points) await send('mouseMoved', point);
  }

  async function down(at: PenPoint, button: Button = 'left') {
    await move(at);
    held = button;
    await send('mousePressed', at);
  }

  async function up() {
    await send('mouseReleased', last);
    held = 'none';
  }

  async function stroke([first, ...rest]: PenPoint[], button: Button = 'left') {
    await down(first, button);
    await move(...rest);
    await up();
  }

  return { down, move, up, stroke, tap: (at: PenPoint) => stroke([at]) };
}

function fingers(cdp: CDPSession) {
  async function send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', touching: Finger[]) {
    const touchPoints = touching.map(({ x, y, id, radius = 8 }, index) => ({
      x,
      y,
      id: id ?? index,
      radiusX: radius,
      radiusY: radius,
    }));
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** One path for each finger, all of one length: two that part are a pinch. */
  async function drag(...paths: Finger[][]) {
    const [first, ...rest] = paths[0].map((_, step) => paths.map((path) => path[step]));
    await send('touchStart', first);
    for (const touching of rest) await send('touchMove', touching);
    await send('touchEnd', []);
  }

  return {
    down: (...touching: Finger[]) => send('touchStart', touching),
    move: (...touching: Finger[]) => send('touchMove', touching),
    up: () => send('touchEnd', []),
    cancel: () => send('touchCancel', []),
    tap: (...touching: Finger[]) => drag(...touching.map((finger) => [finger])),
    drag,
  };
}

/** Neither tap waits for the page to take it, as a hand does not. The second lands a little off. */
async function doubleTap(cdp: CDPSession, by: 'mouse' | 'pen' | 'touch', at: Point, gapMs: number) {
  const mouse = (type, place, buttons) =>
    cdp.send('Input.dispatchMouseEvent', { type, pointerType: by, button: 'left', buttons, clickCount: 1, ...place });
  const touch = (type, touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const tap = (place: Point) =>
    by === 'touch'
      ? [touch('touchStart', [place]), touch('touchEnd', [])]
      : [mouse('mousePressed', place, 1), mouse('mouseReleased', place, 0)];
  const first = tap(at);
  await setTimeout(gapMs);
  await Promise.all([...first, ...tap({ x: at.x + 3, y: at.y + 2 })]);
}

/** Input that enters through Chromium itself, so the page gets trusted pointer events. */
export async function inputFor(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  return {
    cdp,
    pen: pointer(cdp, 'pen'),
    mouse: pointer(cdp, 'mouse'),
    touch: fingers(cdp),
    doubleTap: doubleTap.bind(null, cdp),
  };
}

export type Input = Awaited<ReturnType<typeof inputFor>>;
