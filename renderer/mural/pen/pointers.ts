import { stopFlight } from '../easel/camera.ts';
import type { Easel, ToolName } from '../easel/easel.ts';
import { useSettings } from '../easel/settings.ts';
import { BARREL, buttonReader, TIP } from './devices.ts';
import { createFingers, notePen } from './fingers.ts';
import { createToolDriver } from './tool-driver.ts';
import { wheelHandler } from './wheel.ts';

const MIDDLE = 4;
const ERASER_END = 32;

/** The tool that a button lends. It is read from every event, because a button's release may never be reported. */
function lentTool({ pointerType }: PointerEvent, buttons: number): ToolName | null {
  if (buttons & ERASER_END) return 'eraser';
  if (buttons & BARREL) return pointerType === 'pen' ? useSettings.getState().barrel : 'pan';
  return buttons & MIDDLE ? 'pan' : null;
}

/** The barrel pans from the air, but no other tool works until the pen touches. */
function isAtWork(event: PointerEvent, buttons: number): boolean {
  const lent = lentTool(event, buttons);
  return (buttons & (TIP | ERASER_END)) !== 0 || lent === 'pan' || (lent !== null && event.pressure > 0);
}

/** A finger's landing is let through, since a tap that puts a popover away must still become a click. */
function keepFromBrowser(event: Event): void {
  const touch = event.type === 'touchstart' ? (event as TouchEvent).changedTouches[0] : undefined;
  const isFinger = touch && !('touchType' in touch && touch.touchType === 'stylus');
  if (!isFinger && event.cancelable) event.preventDefault();
}

/** Routes a pen, a mouse and fingers to the tools and the camera, until `signal` aborts. */
export function listenToPointers(easel: Easel, element: HTMLElement, signal: AbortSignal): void {
  const { store } = easel;
  const driver = createToolDriver(easel, element);
  const fingers = createFingers(easel, element, driver);
  /** A pointer whose barrel went down in the air. Its landing then comes as a move. */
  let armed: number | null = null;
  const buttonsOf = buttonReader(navigator.userAgent);
  /** Of the event in hand. */
  let buttons = 0;

  function lend(buttonTool: ToolName | null): void {
    if (!store.getState().readOnly && store.getState().buttonTool !== buttonTool) store.setState({ buttonTool });
  }

  function begin(event: PointerEvent): void {
    armed = null;
    if (event.pointerType === 'pen') fingers.yieldToPen(event.timeStamp);
    stopFlight(easel);
    const { tool, keyTool } = store.getState();
    driver.begin(event, lentTool(event, buttons) ?? keyTool ?? (event.altKey ? 'eyedropper' : tool));
  }

  function down(event: PointerEvent): void {
    lend(lentTool(event, buttons));
    if (isAtWork(event, buttons)) begin(event);
    else armed = event.pointerId;
  }

  function move(event: PointerEvent): void {
    if (driver.pointer === event.pointerId && isAtWork(event, buttons)) {
      driver.follow(event);
      return;
    }
    if (driver.pointer === event.pointerId) up(event);
    lend(lentTool(event, buttons));
    if (armed === event.pointerId && isAtWork(event, buttons)) begin(event);
  }

  function up(event: PointerEvent): void {
    armed = event.buttons ? event.pointerId : null;
    lend(null);
    if (driver.pointer !== event.pointerId) return;
    if (event.pointerType === 'pen') fingers.yieldToPen(event.timeStamp);
    // Even when the system takes the pen away, what it drew is kept.
    driver.end('finish');
  }

  const route =
    (phase: 'down' | 'move' | 'up') =>
    (event: PointerEvent): void => {
      // A made-up event names a pointer that cannot be captured.
      if (phase === 'down' && event.isTrusted) element.setPointerCapture(event.pointerId);
      if (event.pointerType === 'pen') notePen();
      buttons = buttonsOf(event);
      (event.pointerType === 'touch' ? fingers : { down, move, up })[phase](event);
    };
  element.addEventListener('pointerdown', route('down'), { signal });
  element.addEventListener('pointermove', route('move'), { signal });
  element.addEventListener('pointerup', route('up'), { signal });
  element.addEventListener('pointercancel', route('up'), { signal });
  // Safari needs more than `touch-action` to keep its loupe, selection, Scribble and page zoom off the canvas.
  for (const type of ['contextmenu', 'selectstart', 'touchstart', 'touchmove', 'gesturestart']) {
    element.addEventListener(type, keepFromBrowser, { signal, passive: false });
  }
  element.addEventListener('wheel', wheelHandler(easel, element), { signal, passive: false });
  signal.addEventListener('abort', () => driver.end('finish'));
  easel.screen.interrupt = driver.end;
}
