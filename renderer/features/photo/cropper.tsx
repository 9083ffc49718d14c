import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactElement, useRef, useState } from 'react';
import { boxAround, centreOf, type Point } from '../../../shared/mural/geometry.ts';
import { newContext } from '../../mural/paint/canvas.ts';
import { CanvasCopy } from './canvas-copy.tsx';
import { type Corners, cornerAt, moved } from './corners.ts';

interface Grip {
  name: string;
  /** The corners that it moves. */
  held: number[];
  /** How far it follows the pen: a side moves only in and out. */
  free: Point;
}

const [ANY_WAY, ACROSS, DOWN] = [
  { x: 1, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
/** Corners come last, so that they lie on top in a small frame. */
const GRIPS: Grip[] = [
  { name: 'Top side', held: [0, 1], free: DOWN },
  { name: 'Right side', held: [1, 2], free: ACROSS },
  { name: 'Bottom side', held: [2, 3], free: DOWN },
  { name: 'Left side', held: [3, 0], free: ACROSS },
  { name: 'Top left corner', held: [0], free: ANY_WAY },
  { name: 'Top right corner', held: [1], free: ANY_WAY },
  { name: 'Bottom right corner', held: [2], free: ANY_WAY },
  { name: 'Bottom left corner', held: [3], free: ANY_WAY },
];
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Shares of the photo. */
const [NUDGE, SHIFT_NUDGE] = [0.004, 0.04];
/** How many of the picture's pixels the loupe shows across. */
const LOUPE_SIDE = 110;

/** A finger hides the corner that it holds. */
function Loupe({ picture, at }: { picture: OffscreenCanvas; at: Point }): ReactElement {
  const context = newContext(LOUPE_SIDE, LOUPE_SIDE);
  context.drawImage(picture, LOUPE_SIDE / 2 - at.x * picture.width, LOUPE_SIDE / 2 - at.y * picture.height);
  return (
    <div className={`photo-loupe ${at.x < 0.5 ? 'right' : 'left'}`} aria-hidden>
      <CanvasCopy of={context.canvas} />
    </div>
  );
}

interface CropperProps {
  picture: OffscreenCanvas;
  corners: Corners;
  onChange(corners: Corners): void;
}

/** The whole photo, with a frame whose corners and sides can be dragged. */
export function Cropper({ picture, corners, onChange }: CropperProps): ReactElement {
  const sheet = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{ grip: Grip; pointer: number; from: Point; corners: Corners } | null>(null);
  const placeOf = ({ held }: Grip): Point => centreOf(boxAround(held.map((index) => cornerAt(corners, index))));

  function move({ held, free }: Grip, from: Corners, by: Point): void {
    const next = moved(from, held, { x: by.x * free.x, y: by.y * free.y });
    if (next) onChange(next);
  }

  function take(grip: Grip, { currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    if (drag) return;
    currentTarget.setPointerCapture(pointerId);
    setDrag({ grip, pointer: pointerId, from: { x: clientX, y: clientY }, corners });
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (drag?.pointer !== pointerId || !sheet.current) return;
    const { width, height } = sheet.current.getBoundingClientRect();
    move(drag.grip, drag.corners, { x: (clientX - drag.from.x) / width, y: (clientY - drag.from.y) / height });
  }

  function nudge(grip: Grip, event: KeyboardEvent): void {
    const [arrow, step] = [ARROWS[event.key], event.shiftKey ? SHIFT_NUDGE : NUDGE];
    if (!arrow) return;
    event.preventDefault();
    move(grip, corners, { x: arrow.x * step, y: arrow.y * step });
  }

  const outline = `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}Z`;
  return (
    <>
      <div ref={sheet} className="photo-sheet" style={{ '--aspect': picture.width / picture.height } as CSSProperties}>
        <CanvasCopy of={picture} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path className="outside" d={`M0 0H1V1H0Z${outline}`} />
          <path className="outline" d={outline} />
        </svg>
        {GRIPS.map((grip) => (
          <button
            key={grip.name}
            type="button"
            className={`photo-grip ${grip.free === ANY_WAY ? 'corner' : grip.free === DOWN ? 'level' : 'upright'}`}
            style={{ left: `${placeOf(grip).x * 100}%`, top: `${placeOf(grip).y * 100}%` }}
            aria-label={grip.name}
            aria-keyshortcuts={Object.keys(ARROWS).join(' ')}
            onPointerDown={(event) => take(grip, event)}
            onPointerMove={follow}
            onLostPointerCapture={({ pointerId }) => drag?.pointer === pointerId && setDrag(null)}
            onKeyDown={(event) => nudge(grip, event)}
          />
        ))}
      </div>
      {drag?.grip.free === ANY_WAY && <Loupe picture={picture} at={placeOf(drag.grip)} />}
    </>
  );
}
