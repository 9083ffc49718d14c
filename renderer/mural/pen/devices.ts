// What real pens, screens and wheels send, where they differ.
export const TIP = 1;
export const BARREL = 2;

type Press = Pick<PointerEvent, 'type' | 'pointerType' | 'buttons' | 'pressure'>;

/**
 * Gives the buttons of each pointer event in turn, as the standard has them. On Android an S Pen's button arrives as
 * the tip, and shows itself only by moving with no pressure. Elsewhere that is a pen which cannot sense pressure.
 */
export function buttonReader(userAgent: string): (event: Press) => number {
  const isAndroid = userAgent.includes('Android');
  let [isTouching, isHeld] = [false, false];
  return ({ type, pointerType, buttons, pressure }) => {
    if (!isAndroid || pointerType !== 'pen') return buttons;
    const isPressed = (buttons & TIP) !== 0;
    isTouching = isPressed && (isTouching || pressure > 0);
    isHeld = isPressed && (isHeld || (!isTouching && type === 'pointermove'));
    return (buttons & ~TIP) | (isTouching ? TIP : 0) | (isHeld ? BARREL : 0);
  };
}

/** In screen pixels. Safari gives twice a touch's radius, so that a flat finger is up to 130 wide and a palm over 200. */
export function palmWidth(userAgent: string): number {
  // An iPad calls itself a Macintosh.
  return /iPhone|iPad|Macintosh/.test(userAgent) ? 170 : 60;
}

/** In pixels: the least notch on Windows and Linux, and the step that every notch on macOS is a multiple of. */
const LEAST_NOTCH = 30;
const MAC_NOTCH = 4.000244140625;

/** Whether a wheel event in pixels is a mouse's. A trackpad's swipe sets out in small steps, but may speed up. */
export function isNotch({ deltaX, deltaY }: Pick<WheelEvent, 'deltaX' | 'deltaY'>, isSwiping: boolean): boolean {
  if (deltaX !== 0 || deltaY === 0) return false;
  const steps = deltaY / MAC_NOTCH;
  return Math.abs(steps / Math.round(steps) - 1) < 1e-6 || (!isSwiping && Math.abs(deltaY) >= LEAST_NOTCH);
}
