import { type PointerEvent, type ReactElement, useEffect, useRef } from 'react';
import { IDENTITY, scaling } from '../../../shared/mural/geometry.ts';
import type { Stroke } from '../../../shared/mural/marks.ts';
import { INK_LAYER } from '../../../shared/mural/mural.ts';
import { MAX_SAMPLES, packSamples, type Sample } from '../../../shared/mural/samples.ts';
import { brushKindOf } from '../easel/brushes.ts';
import { useEaselState } from '../easel/easel.ts';
import { brushInHand } from '../easel/new-mark.ts';
import { useSettings } from '../easel/settings.ts';
import { resetContext } from '../paint/canvas.ts';
import { newPaintCache, paintMark } from '../paint/marks.ts';
import { pointIn, samplesOf, touchOf } from '../pen/tool-driver.ts';

const [WIDTH, HEIGHT] = [312, 120];
const STROKES_KEPT = 3;

/** A slightly shaky swell, so that the pad shows what a setting does before anyone has drawn on it. */
const EXAMPLE: Sample[] = Array.from({ length: 90 }, (_, index) => ({
  x: 24 + index * 3,
  y: 60 - 28 * Math.sin(index / 14) + 2.2 * Math.sin(index * 1.3),
  pressure: 0.05 + 0.95 * Math.sin((index / 89) * Math.PI),
  tiltX: 0,
  tiltY: 0,
}));

/** It keeps the raw strokes, so moving a slider redraws them with the new setting. */
export function TestPad(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const strokes = useRef([EXAMPLE]);
  const settings = useSettings();
  const { color, penIs } = settings;
  const kind = useEaselState(({ tool }) => (tool !== 'pattern' && brushKindOf(tool, settings)) || penIs);
  const ratio = useEaselState((state) => state.size.ratio);

  function paint(): void {
    const context = canvas.current?.getContext('2d');
    if (context) resetContext(context);
    const base = { id: 'trial', layer: INK_LAYER, z: 0, color, at: IDENTITY, show: 'shown', tie: null } as const;
    for (const samples of strokes.current) {
      const stroke: Stroke = { kind: 'stroke', ...base, brush: brushInHand(kind, 1), samples: packSamples(samples) };
      if (context) paintMark(context, stroke, newPaintCache({ art: new Map() }), scaling(ratio));
    }
  }
  useEffect(paint);

  function draw({ currentTarget, nativeEvent, pointerId, type }: PointerEvent<HTMLElement>): void {
    if (type === 'pointerdown') {
      currentTarget.setPointerCapture(pointerId);
      strokes.current = [...strokes.current.filter((samples) => samples !== EXAMPLE), []].slice(-STROKES_KEPT);
    }
    const samples = strokes.current.at(-1);
    if (!samples || samples.length > MAX_SAMPLES || !currentTarget.hasPointerCapture(pointerId)) return;
    samples.push(...samplesOf(nativeEvent).map((event) => ({ ...pointIn(currentTarget, event), ...touchOf(event) })));
    paint();
  }

  return (
    <canvas
      ref={canvas}
      className="test-pad"
      role="img"
      aria-label="Test pad"
      width={WIDTH * ratio}
      height={HEIGHT * ratio}
      style={{ width: WIDTH, height: HEIGHT }}
      onPointerDown={draw}
      onPointerMove={draw}
    />
  );
}
