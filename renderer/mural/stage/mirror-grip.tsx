import { FlipVertical2 } from 'lucide-react';
import type { PointerEvent, ReactElement } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { toSheet } from '../easel/camera.ts';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { pointIn } from '../pen/tool-driver.ts';
import { mirrorLine } from '../tools/mirror.ts';

const EDGE = 28;

/** A grip at the window's edge for each mirror line, out of the pen's way. */
export function MirrorGrip({ over, axis }: { over: HTMLElement; axis: 'x' | 'y' }): ReactElement | null {
  const { store } = useEasel();
  const state = useEaselState((whole) => whole);
  const { mirror, camera } = state;
  if (!mirror || (axis === 'y' && mirror.ways === 2)) return null;
  const [end] = mirrorLine(state, mirror.centre, axis, EDGE);
  const turn = camera.turn + (axis === 'y' ? Math.PI / 2 : 0);

  const drag = (event: PointerEvent): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const to = toSheet(camera, pointIn(over, event.nativeEvent));
    store.setState({ mirror: { ...mirror, centre: { ...mirror.centre, [axis]: to[axis] } } });
  };

  return (
    <IconButton
      icon={FlipVertical2}
      label={`Drag the ${axis === 'x' ? 'upright' : 'level'} mirror line`}
      className="mirror-grip"
      style={{ left: end?.x, top: end?.y, rotate: `${turn}rad` }}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
    />
  );
}
