import type { ReactElement } from 'react';
import { ART_SIZE, type Art, type Shape } from '../../shared/mural/art.ts';
import { GRAINS } from '../../shared/mural/grain/grains.ts';
import { tinted } from '../../shared/mural/tint.ts';
import { useSymbol } from './symbols.ts';
import './library.css';

const VIEW_BOX = `${-ART_SIZE / 2} ${-ART_SIZE / 2} ${ART_SIZE} ${ART_SIZE}`;

interface ArtIconProps {
  /** Without it the icon only keeps its room. */
  art: Art | undefined;
  size?: number;
}

/** For inside an `svg`, whose fill is the colour of a shape that has none. */
export function ArtShapes({ shapes }: { shapes: Shape[] }): ReactElement[] {
  return shapes.map(({ d, color, tint = 0, grain, opacity = 1, evenOdd }, index) => (
    <path
      key={index}
      d={d}
      fill={color && tinted(color, tint)}
      fillOpacity={opacity * (grain ? GRAINS[grain].tone : 1) * (color ? 1 : 1 - tint)}
      fillRule={evenOdd ? 'evenodd' : undefined}
    />
  ));
}

/** A stamp's art in the text's colour. It is decoration: put its name beside it. */
export function ArtIcon({ art, size = 24 }: ArtIconProps): ReactElement {
  return (
    <svg className="art-icon" width={size} height={size} viewBox={VIEW_BOX} fill="currentColor" aria-hidden="true">
      <ArtShapes shapes={art?.shapes ?? []} />
    </svg>
  );
}

export function SymbolIcon({ id, size }: { id: string; size?: number }): ReactElement {
  return <ArtIcon art={useSymbol(id)?.art} size={size} />;
}
