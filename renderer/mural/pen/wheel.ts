import { clamp } from '../../../shared/mural/geometry.ts';
import { moveCamera } from '../easel/camera.ts';
import type { Easel } from '../easel/easel.ts';
import { pointIn } from './tool-driver.ts';

const LEAST_NOTCH = 50;
const SWIPE_GAP_MS = 200;

/** A mouse's wheel zooms. A trackpad pans, and its pinch, which comes with Ctrl, zooms. */
export function wheelHandler(easel: Easel, element: HTMLElement): (event: WheelEvent) => void {
  let lastSwipe = -Infinity;
  return (event) => {
    event.preventDefault();
    const at = pointIn(element, event);
    const inLines = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL;
    const { deltaX, deltaY, timeStamp } = event;
    const isNotch =
      inLines || (deltaX === 0 && Math.abs(deltaY) >= LEAST_NOTCH && timeStamp - lastSwipe > SWIPE_GAP_MS);
    if (isNotch || event.ctrlKey || event.metaKey) {
      moveCamera(easel, at, at, Math.exp(-clamp(inLines ? deltaY * 20 : deltaY, -20, 20) / 100));
      return;
    }
    lastSwipe = timeStamp;
    moveCamera(easel, at, { x: at.x - deltaX, y: at.y - deltaY });
  };
}
