import { type ReactElement, useEffect, useRef } from 'react';
import type { Art } from '../../../shared/mural/art.ts';
import { IDENTITY, scaling } from '../../../shared/mural/geometry.ts';
import type { Stroke } from '../../../shared/mural/marks.ts';
import type { Brush } from '../../../shared/mural/media/media.ts';
import { INK_LAYER } from '../../../shared/mural/mural.ts';
import { packSamples, type Sample } from '../../../shared/mural/samples.ts';
import { useEaselState } from '../easel/easel.ts';
import { resetContext } from '../paint/canvas.ts';
import { newPaintCache, paintMark } from '../paint/marks.ts';

/** In units of the sheet. */
const [WIDTH, HEIGHT] = [300, 110];
/** In screen pixels. */
const SHOWN_WIDTH = 150;

/** `rise` and `pressure` are of the share of the way along. */
function across(rise: (share: number) => number, pressure: (share: number) => number): string {
  const samples = Array.from({ length: 61 }, (_, step): Sample => {
    const share = step / 60;
    return { x: 36 + (WIDTH - 72) * share, y: HEIGHT - rise(share), pressure: pressure(share), tiltX: 0, tiltY: 0 };
  });
  return packSamples(samples);
}

export const SWELL = across(
  (share) => HEIGHT / 2 - 20 * Math.sin(share * 2 * Math.PI),
  (share) => 0.15 + 0.85 * Math.sin(share * Math.PI),
);

/** A level line, `height` above the foot of the picture. */
export function level(height: number): string {
  return across(
    () => height,
    () => 0.75,
  );
}

interface SampleStrokeProps extends Pick<Brush, 'kind' | 'size' | 'opacity' | 'motif'> {
  color: string;
  samples: string;
  art?: Art;
}

/** A real stroke, painted as the mural would paint it. It is decoration: put its name beside it. */
export function SampleStroke({ kind, size, opacity, motif, art, color, samples }: SampleStrokeProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = (useEaselState((state) => state.size.ratio) * SHOWN_WIDTH) / WIDTH;
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const brush: Brush = { kind, version: 2, size, steady: 0, curve: 1, opacity, motif, art: art?.id };
    const base = { id: 'sample', layer: INK_LAYER, z: 0, color, at: IDENTITY, show: 'shown', tie: null } as const;
    const stroke: Stroke = { kind: 'stroke', ...base, brush, samples };
    resetContext(context);
    paintMark(context, stroke, newPaintCache({ art: new Map(art && [[art.id, art]]) }), scaling(scale));
  }, [kind, size, opacity, motif, art, color, samples, scale]);
  return <canvas ref={canvas} width={Math.round(WIDTH * scale)} height={Math.round(HEIGHT * scale)} />;
}
