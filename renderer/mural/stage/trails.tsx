import { memo, type ReactElement } from 'react';
import { contoursOf, opacityOf } from '../../../shared/mural/contours.ts';
import type { Stroke } from '../../../shared/mural/marks.ts';
import { ringsToPath } from '../../../shared/mural/path-data.ts';
import { useEaselState } from '../easel/easel.ts';

const NO_ART = { art: new Map() };

const Trail = memo(({ stroke }: { stroke: Stroke }): ReactElement => {
  return <path d={ringsToPath(contoursOf(stroke, NO_ART), 2)} fill={stroke.color} fillOpacity={opacityOf(stroke)} />;
});

/** The strokes under other people's pens. They are SVG, so that they never cost this pen's canvas a repaint. */
export function Trails(): ReactElement | null {
  const trails = useEaselState((state) => state.trails);
  const strokes = Object.values(trails).flat();
  const camera = useEaselState((state) => strokes.length > 0 && state.camera);
  if (!camera) return null;
  return (
    <svg className="trails" aria-hidden="true">
      <g transform={`translate(${camera.x} ${camera.y}) scale(${camera.scale})`}>
        {strokes.map((stroke) => (
          <Trail key={stroke.id} stroke={stroke} />
        ))}
      </g>
    </svg>
  );
}
