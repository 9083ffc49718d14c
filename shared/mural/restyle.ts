import { clamp, scaleOf } from './geometry.ts';
import type { Stroke } from './marks.ts';
import { type Brush, brushSchema } from './media/media.ts';

export interface Restyling {
  kind?: Exclude<Brush['kind'], 'pattern'>;
  /** How many times as wide. */
  widen?: number;
  opacity?: number;
}

const { minValue: thinnest, maxValue: widest } = brushSchema.shape.size;

/** As it lies on the sheet. */
export function widthOfStroke({ brush, at }: Stroke): number {
  return brush.size * scaleOf(at);
}

/** The same line of the hand, with another brush. Another medium comes in its own usual opacity. */
export function restyled(stroke: Stroke, { kind, widen = 1, opacity }: Restyling): Stroke {
  const { steady, curve } = stroke.brush;
  const size = clamp(stroke.brush.size * widen, thinnest ?? 0, widest ?? Infinity);
  const brush: Brush = kind ? { kind, version: 2, size, steady, curve } : { ...stroke.brush, size };
  return { ...stroke, brush: opacity === undefined ? brush : { ...brush, opacity } };
}
