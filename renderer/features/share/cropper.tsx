import { type PointerEvent, type ReactElement, useRef, useState } from 'react';
import { type Box, boxAround, clamp, heightOf, lerp, type Point, widthOf } from '../../../shared/mural/geometry.ts';

/** In screen pixels. Anything smaller is a slip of the pen. */
const LEAST_SIDE = 16;

interface CropperProps {
  /** The preview, and the part of the sheet that it shows. */
  address: string;
  area: Box;
  onCrop(crop: Box): void;
}

/** The preview, on which a rectangle is dragged out. A drag may begin beside the picture, to take in its edge. */
export function Cropper({ address, area, onCrop }: CropperProps): ReactElement {
  const picture = useRef<HTMLImageElement>(null);
  const [drag, setDrag] = useState<{ pointer: number; from: Point; to: Point } | null>(null);

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const { left, top } = currentTarget.getBoundingClientRect();
    const shown = (picture.current ?? currentTarget).getBoundingClientRect();
    return { x: clamp(clientX, shown.left, shown.right) - left, y: clamp(clientY, shown.top, shown.bottom) - top };
  }
  function begin(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ pointer: event.pointerId, from: pointOf(event), to: pointOf(event) });
  }
  function end(event: PointerEvent): void {
    if (drag?.pointer !== event.pointerId || !picture.current) return;
    setDrag(null);
    const corners = [drag.from, pointOf(event)];
    if (Math.min(widthOf(boxAround(corners)), heightOf(boxAround(corners))) < LEAST_SIDE) return;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = picture.current;
    const onSheet = ({ x, y }: Point): Point => ({
      x: lerp(area.minX, area.maxX, clamp((x - offsetLeft) / offsetWidth, 0, 1)),
      y: lerp(area.minY, area.maxY, clamp((y - offsetTop) / offsetHeight, 0, 1)),
    });
    onCrop(boxAround(corners.map(onSheet)));
  }

  const box = drag && boxAround([drag.from, drag.to]);
  return (
    <div
      className="share-cropper"
      onPointerDown={begin}
      onPointerMove={(event) => drag?.pointer === event.pointerId && setDrag({ ...drag, to: pointOf(event) })}
      onPointerUp={end}
      onPointerCancel={() => setDrag(null)}
    >
      <img ref={picture} src={address} alt="Preview" draggable={false} />
      {box ? (
        <div style={{ left: box.minX, top: box.minY, width: widthOf(box), height: heightOf(box) }} />
      ) : (
        <p>Drag across the part to keep.</p>
      )}
    </div>
  );
}
