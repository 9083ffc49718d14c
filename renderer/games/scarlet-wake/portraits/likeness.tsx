import { type ReactElement, useEffect, useState } from 'react';
import type { Sitting } from '../../../../shared/games/scarlet-wake/portraits/art/poses.ts';
import { printPortrait } from '../../../../shared/games/scarlet-wake/portraits/art/print.ts';
import type { Parts } from '../../../../shared/games/scarlet-wake/portraits/parts.ts';
import type { Shape } from '../../../../shared/mural/art.ts';
import { INKS } from '../../../../shared/mural/pigments.ts';
import { ArtShapes } from '../../../stamps/symbol-icon.tsx';
import './portraits.css';

const ROOM = { width: 400, height: 360 };
const VIEW_BOX = `${-ROOM.width / 2} ${-ROOM.height / 2} ${ROOM.width} ${ROOM.height}`;

/** A portrait, or with no parts its empty frame. It is decoration: put its name beside it. */
export function Likeness({ parts, place }: { parts: Parts | undefined; place: number }): ReactElement {
  const [shapes, setShapes] = useState<Shape[]>([]);
  // Every view brings new objects, so it is known by its content.
  const sitting = parts && JSON.stringify({ ...ROOM, place, parts });
  useEffect(() => {
    // Each is printed in a task of its own, so that a tap is answered while a page of them fills in.
    const timer = setTimeout(() => setShapes(sitting ? printPortrait(JSON.parse(sitting) as Sitting) : []));
    return () => clearTimeout(timer);
  }, [sitting]);
  return (
    <svg className="likeness" viewBox={VIEW_BOX} fill={INKS.scarlet} aria-hidden="true">
      <ArtShapes shapes={shapes} />
    </svg>
  );
}
