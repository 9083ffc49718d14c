import { angleOf, boxAround, centreOf, distance, type Point } from '../../../shared/mural/geometry.ts';
import { moveCamera } from '../easel/camera.ts';
import type { Easel } from '../easel/easel.ts';
import { redo, undo } from '../easel/edits.ts';
import { useSettings } from '../easel/settings.ts';
import { palmWidth } from './devices.ts';
import { pointIn, type ToolDriver } from './tool-driver.ts';
import { beginTwist } from './twist.ts';

/** In screen pixels. */
const TAP_TRAVEL = 14;
const STROKE_TRAVEL = 60;
const TAP_MS = 400;
/** The side of the hand often lifts and lands again just after the pen. */
const AFTER_PEN_MS = 300;

export interface Fingers {
  down(event: PointerEvent): void;
  move(event: PointerEvent): void;
  up(event: PointerEvent): void;
  /** The pen is on the glass, so whatever else touches it is a palm. */
  yieldToPen(time: number): void;
}

/** Kept across murals: an artist who has picked up the pen still has it in the next one. */
let hasSeenPen = false;

export function notePen(): void {
  hasSeenPen = true;
}

function mayUseTool({ store }: Easel): boolean {
  const { fingers } = useSettings.getState();
  return fingers === 'always' || (fingers === 'until-pen' && !hasSeenPen) || store.getState().tool === 'pan';
}

function isBroad({ width, height }: PointerEvent): boolean {
  return Math.max(width, height) > palmWidth(navigator.userAgent);
}

/** One finger uses the tool, two pan, pinch and twist, and a tap of two or three undoes or redoes. */
export function createFingers(easel: Easel, element: HTMLElement, driver: ToolDriver): Fingers {
  const fingers = new Map<number, { start: Point; at: Point }>();
  let penTime = -Infinity;
  /** All that has happened since the first finger landed. */
  let touch = { since: 0, count: 0, travel: 0 };

  let twist = beginTwist(easel);

  const isDrawing = (): boolean => driver.pointer !== null && fingers.has(driver.pointer);
  const pinch = (): { centre: Point; span: number; angle: number } | null => {
    const [a, b] = [...fingers.values()].map(({ at }) => at);
    return a && b ? { centre: centreOf(boxAround([a, b])), span: distance(a, b) || 1, angle: angleOf(a, b) } : null;
  };

  function drop(id: number): void {
    if (driver.pointer === id) driver.end('cancel');
    fingers.delete(id);
    touch.since = -Infinity;
  }

  return {
    down(event) {
      const isPalm = isBroad(event) || event.timeStamp - penTime < AFTER_PEN_MS;
      const isBusy = driver.pointer !== null && (!isDrawing() || touch.travel > STROKE_TRAVEL);
      if (isPalm || isBusy) return;
      if (fingers.size === 0) touch = { since: event.timeStamp, count: 0, travel: 0 };
      driver.end('cancel');
      const at = pointIn(element, event);
      fingers.set(event.pointerId, { start: at, at });
      twist = beginTwist(easel);
      touch.count = Math.max(touch.count, fingers.size);
      if (touch.count === 1 && mayUseTool(easel)) driver.begin(event, easel.store.getState().tool);
    },

    move(event) {
      const finger = fingers.get(event.pointerId);
      if (!finger) return;
      // A palm lands on its edge and then spreads.
      if (isBroad(event) && touch.travel < STROKE_TRAVEL) {
        drop(event.pointerId);
        return;
      }
      const before = pinch();
      finger.at = pointIn(element, event);
      touch.travel = Math.max(touch.travel, distance(finger.start, finger.at));
      const after = pinch();
      if (isDrawing()) driver.follow(event);
      if (before && after && touch.travel > TAP_TRAVEL)
        moveCamera(easel, before.centre, after.centre, after.span / before.span, twist(after.angle - before.angle));
    },

    up(event) {
      if (!fingers.has(event.pointerId)) return;
      if (event.type === 'pointercancel' && touch.travel < STROKE_TRAVEL) drop(event.pointerId);
      if (isDrawing()) driver.end('finish');
      fingers.delete(event.pointerId);
      if (fingers.size > 0 || touch.travel > TAP_TRAVEL || event.timeStamp - touch.since > TAP_MS) return;
      if (touch.count === 2) undo(easel);
      if (touch.count === 3) redo(easel);
    },

    yieldToPen(time) {
      penTime = time;
      for (const id of fingers.keys()) drop(id);
    },
  };
}
