import type { ReactElement } from 'react';
import { Circle, Layer, Line, Path, Stage } from 'react-konva';
import { cornersOf, grow, IDENTITY, type Point, transformPoint } from '../../../shared/mural/geometry.ts';
import { toScreen } from '../easel/camera.ts';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { enteredBox } from '../easel/groups.ts';
import { selectionBox } from '../easel/selection.ts';
import { frameOf, handlesOf, KNOB_RADIUS } from '../tools/handles.ts';
import { mirrorLine } from '../tools/mirror.ts';

const DARK = '#1a1512';
const LIGHT = '#fff7e4';
const GOLD = '#e2ac4f';
const ARROWS = 'M0-9V9M-9 0H9M-3-6 0-9 3-6M-3 6 0 9 3 6M-6-3-9 0-6 3M6-3 9 0 6 3';
const TURNING = 'M5 1A5 5 0 1 1 3.5-3.5L5-2M5-5.5V-2H1.5';

function flat(points: Point[]): number[] {
  return points.flatMap(({ x, y }) => [x, y]);
}

/** Dark dashes on a light line show on any pigment. */
function Ants({ points, closed = true }: { points: Point[]; closed?: boolean }): ReactElement {
  return (
    <>
      <Line points={flat(points)} closed={closed} stroke={LIGHT} strokeWidth={1.5} />
      <Line points={flat(points)} closed={closed} stroke={DARK} strokeWidth={1.5} dash={[6, 5]} />
    </>
  );
}

function Knob({ at, glyph }: { at: Point; glyph?: string }): ReactElement {
  return (
    <>
      <Circle
        {...at}
        radius={KNOB_RADIUS[glyph ? 'turn' : 'corner']}
        fill={glyph ? GOLD : LIGHT}
        stroke={DARK}
        strokeWidth={1.5}
      />
      {glyph && <Path {...at} data={glyph} stroke={DARK} strokeWidth={1.6} lineCap="round" lineJoin="round" />}
    </>
  );
}

/** Selection, handles and guides for the hand. None of it is part of the mural. */
function Aids(): ReactElement {
  const easel = useEasel();
  const state = useEaselState((whole) => whole);
  const { camera, size, drag, loop, mirror, sites, tool, entered } = state;
  const box = selectionBox(easel);
  const onScreen = (point: Point): Point => toScreen(camera, point);
  const frame = box && cornersOf(frameOf(box, camera.scale)).map((corner) => transformPoint(drag ?? IDENTITY, corner));
  const isStill = !drag && !loop;
  const handles = box && isStill ? handlesOf(box, state) : [];
  const grips = tool === 'select' && isStill && !box && entered.length === 0 ? sites : [];
  return (
    <Stage className="stage" width={size.width} height={size.height} listening={false}>
      <Layer listening={false}>
        {mirror && <Ants closed={false} points={mirrorLine(state, mirror.centre, 'x')} />}
        {mirror?.ways === 4 && <Ants closed={false} points={mirrorLine(state, mirror.centre, 'y')} />}
        {entered.length > 0 && (
          <Line
            points={flat(cornersOf(grow(enteredBox(easel), 16 / camera.scale)).map(onScreen))}
            closed
            stroke={GOLD}
            strokeWidth={2.5}
            shadowColor={DARK}
            shadowBlur={2}
          />
        )}
        {loop && <Ants points={loop.map(onScreen)} />}
        {frame && <Ants points={frame.map(onScreen)} />}
        {handles.map(({ kind, ...at }) => (
          <Knob key={`${at.x} ${at.y}`} at={onScreen(at)} glyph={kind === 'turn' ? TURNING : undefined} />
        ))}
        {grips.map((site) => (
          <Knob key={site.id} at={onScreen(site)} glyph={ARROWS} />
        ))}
      </Layer>
    </Stage>
  );
}

/** Its canvas exists only while it has something to show, so plain drawing and panning never pay for it. */
export function Overlay(): ReactElement | null {
  const isNeeded = useEaselState(
    ({ selection, entered, loop, mirror, tool, sites }) =>
      selection.length + entered.length > 0 ||
      loop !== null ||
      mirror !== null ||
      (tool === 'select' && sites.length > 0),
  );
  return isNeeded ? <Aids /> : null;
}
