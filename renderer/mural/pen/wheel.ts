import { clamp } from '../../../shared/mural/geometry.ts';
import { moveCamera } from '../easel/camera.ts';
import type { Easel } from '../easel/easel.ts';
import { isNotch } from './devices.ts';
import { pointIn } from './tool-driver.ts';

/** In pixels of a pinch. */
const NOTCH_ZOOM = { least: 8, most: 20 };
const SWIPE_GAP_MS = 200;

/** A mouse's wheel zooms. A trackpad pans, and its pinch, which comes with Ctrl, zooms. */
export function wheelHandler(easel: Easel, element: HTMLElement): (event: WheelEvent) => void {
  let lastSwipe = -Infinity;
  return (event) => {
    event.preventDefault();
    const at = pointIn(element, event);
    const inLines = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL;
    const { deltaX, deltaY, timeStamp } = event;
    const isWheel = inLines || isNotch(event, timeStamp - lastSwipe <= SWIPE_GAP_MS);
    if (isWheel || event.ctrlKey || event.metaKey) {
      const size = clamp(Math.abs(inLines ? deltaY * 20 : deltaY), isWheel ? NOTCH_ZOOM.least : 0, NOTCH_ZOOM.most);
      moveCamera(easel, at, at, Math.exp((-Math.sign(deltaY) * size) / 100));
      return;
    }
    lastSwipe = timeStamp;
    moveCamera(easel, at, { x: at.x - deltaX, y: at.y - deltaY });
  };
}
