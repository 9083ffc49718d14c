import { distance, type Point } from '../../../shared/mural/geometry.ts';
import { toSheet, unposed } from '../easel/camera.ts';
import type { Easel, ToolName } from '../easel/easel.ts';
import { type Drag, type Input, TAP_TRAVEL } from '../tools/drag.ts';
import { TOOLS } from '../tools/tools.ts';

/** The one gesture that may be under way, whichever device makes it. */
export interface ToolDriver {
  /** The pointer that it follows. */
  pointer: number | null;
  begin(event: PointerEvent, tool: ToolName): void;
  follow(event: PointerEvent): void;
  /** Gives whether there was a gesture to end. */
  end(how: 'finish' | 'cancel'): boolean;
}

export function pointIn(element: HTMLElement, event: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** A browser makes up a pressure for a mouse or a finger; only a pen's is real. */
export function touchOf({
  pointerType,
  pressure,
  tiltX,
  tiltY,
}: PointerEvent): Pick<Input, 'pressure' | 'tiltX' | 'tiltY'> {
  return pointerType === 'pen' ? { pressure, tiltX, tiltY } : { pressure: 0, tiltX: 0, tiltY: 0 };
}

/** A pen reports faster than the screen draws. A page that is not a secure context gets only the last sample. */
export function samplesOf(event: PointerEvent): PointerEvent[] {
  const coalesced = event.getCoalescedEvents?.() ?? [];
  return coalesced.length > 0 ? coalesced : [event];
}

export function createToolDriver(easel: Easel, element: HTMLElement): ToolDriver {
  let drag: Drag | null = null;
  /** Where the pen landed to put a popover away. It leaves no mark unless it goes on to draw. */
  let dismissal: Point | null = null;

  function inputOf(event: PointerEvent): Input {
    const screen = pointIn(element, event);
    const { camera } = easel.store.getState();
    const { x, y } = toSheet(camera, screen);
    const { pressure, tiltX, tiltY } = touchOf(event);
    const lean = unposed(camera, { x: tiltX, y: tiltY });
    return { x, y, pressure, tiltX: lean.x, tiltY: lean.y, screen, shift: event.shiftKey };
  }

  const driver: ToolDriver = {
    pointer: null,
    begin(event, tool) {
      driver.end('finish');
      driver.pointer = event.pointerId;
      dismissal = document.querySelector('.popover') && pointIn(element, event);
      drag = TOOLS[easel.store.getState().readOnly ? 'pan' : tool].begin(easel, inputOf(event));
    },
    follow(event) {
      if (dismissal && distance(dismissal, pointIn(element, event)) >= TAP_TRAVEL) dismissal = null;
      for (const sample of samplesOf(event)) drag?.move(inputOf(sample));
      drag?.show?.();
    },
    end(how) {
      const ended = drag;
      drag = null;
      driver.pointer = null;
      ended?.[dismissal ? 'cancel' : how]();
      return ended !== null;
    },
  };
  return driver;
}
