import { FlipVertical2 } from 'lucide-react';
import type { PointerEvent, ReactElement } from 'react';
import { clamp } from '../../../shared/mural/geometry.ts';
import { IconButton } from '../../ui/button.tsx';
import { toScreen, toSheet } from '../easel/camera.ts';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { pointIn } from '../pen/tool-driver.ts';

const EDGE = 28;

/** A grip at the window's edge for each mirror line, out of the pen's way. */
export function MirrorGrip({ over, axis }: { over: HTMLElement; axis: 'x' | 'y' }): ReactElement | null {
  const { store } = useEasel();
  const { mirror, camera, size } = useEaselState((state) => state);
  if (!mirror || (axis === 'y' && mirror.ways === 2)) return null;
  const along = clamp(toScreen(camera, mirror.centre)[axis], EDGE, (axis === 'x' ? size.width : size.height) - EDGE);

  const drag = (event: PointerEvent): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const to = toSheet(camera, pointIn(over, event.nativeEvent));
    store.setState({ mirror: { ...mirror, centre: { ...mirror.centre, [axis]: to[axis] } } });
  };

  return (
    <IconButton
      icon={FlipVertical2}
      label={`Drag the ${axis === 'x' ? 'upright' : 'level'} mirror line`}
      className={`mirror-grip ${axis}`}
      style={axis === 'x' ? { left: along, top: EDGE } : { left: EDGE, top: along }}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
    />
  );
}
