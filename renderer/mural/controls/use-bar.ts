import { useLayoutEffect, useState } from 'react';
import type { Box, Point } from '../../../shared/mural/geometry.ts';
import { boxAround, grow } from '../../../shared/mural/geometry.ts';
import { toScreen } from '../easel/camera.ts';
import { type EaselState, useEaselState } from '../easel/easel.ts';

/** In screen pixels: from a bar to the canvas's edge, and the room that the work keeps for its handles. */
const MARGIN = 10;
const CLEARANCE = 16;

function sharedArea(a: Box, b: Box): number {
  const across = Math.min(a.maxX, b.maxX) - Math.max(a.minX, b.minX);
  const down = Math.min(a.maxY, b.maxY) - Math.max(a.minY, b.minY);
  return Math.max(0, across) * Math.max(0, down);
}

/** Props for a bar at the foot of the canvas, which goes to the top when it would cover less of the work there. */
export function useBar(workOf: (state: EaselState) => Point[]): {
  ref(bar: HTMLElement | null): void;
  'data-high': boolean;
} {
  const [bar, setBar] = useState<HTMLElement | null>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!bar) return undefined;
    const measure = (): void => setSize({ width: bar.offsetWidth, height: bar.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(bar);
    measure();
    return () => observer.disconnect();
  }, [bar]);

  const isHigh = useEaselState((state) => {
    const { camera, size } = state;
    const work = grow(boxAround(workOf(state).map((point) => toScreen(camera, point))), CLEARANCE);
    const coveredFrom = (minY: number): number =>
      sharedArea(work, { minX: (size.width - width) / 2, maxX: (size.width + width) / 2, minY, maxY: minY + height });
    return coveredFrom(MARGIN) < coveredFrom(size.height - MARGIN - height);
  });
  return { ref: setBar, 'data-high': isHigh };
}
