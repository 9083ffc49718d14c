import { memo, type ReactElement } from 'react';
import type { Stroke } from '../../../shared/mural/marks.ts';
import { poolElement } from '../../../shared/mural/svg.ts';
import { type Defs, defsElement } from '../../../shared/mural/svg-coats.ts';
import { viewMatrix } from '../easel/camera.ts';
import { useEasel, useEaselState } from '../easel/easel.ts';

const Trail = memo(({ stroke }: { stroke: Stroke }): ReactElement => {
  const defs: Defs = new Map();
  const element = poolElement([stroke], useEasel().model.mural, defs);
  // Apart, so that the page parses a grain once and not with every sample.
  return (
    <>
      <g dangerouslySetInnerHTML={{ __html: defsElement(defs) }} />
      <g className="trail" dangerouslySetInnerHTML={{ __html: element }} />
    </>
  );
});

/** The strokes under other people's pens. They are SVG, so that they never cost this pen's canvas a repaint. */
export function Trails(): ReactElement | null {
  const trails = useEaselState((state) => state.trails);
  const strokes = Object.values(trails).flat();
  const camera = useEaselState((state) => strokes.length > 0 && state.camera);
  if (!camera) return null;
  return (
    <svg className="trails" aria-hidden="true">
      <g transform={`matrix(${viewMatrix(camera).join()})`}>
        {strokes.map((stroke) => (
          <Trail key={stroke.id} stroke={stroke} />
        ))}
      </g>
    </svg>
  );
}
