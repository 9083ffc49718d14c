import { memo, type ReactElement } from 'react';
import type { Stroke } from '../../../shared/mural/marks.ts';
import { markElement } from '../../../shared/mural/svg.ts';
import { useEaselState } from '../easel/easel.ts';

const NO_ART = { art: new Map() };

const Trail = memo(({ stroke }: { stroke: Stroke }): ReactElement => {
  return <g dangerouslySetInnerHTML={{ __html: markElement(stroke, NO_ART) }} />;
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
