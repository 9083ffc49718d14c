import type { Point } from '../../../shared/mural/geometry.ts';
import type { Stroke } from '../../../shared/mural/marks.ts';
import { toast } from '../../ui/toasts.tsx';
import type { Easel } from '../easel/easel.ts';
import { holderAt } from '../easel/regions.ts';
import { useSettings } from '../easel/settings.ts';

/** What "Stay inside" makes of the strokes of a gesture that begins at `start`. */
export function stayingInside({ model, store }: Easel, start: Point, layer: string): (ink: Stroke) => Stroke {
  const { staysInside, gap } = useSettings.getState();
  const holder = staysInside && holderAt(model, start, layer, { pixel: 1 / store.getState().camera.scale, gap });
  if (holder === null) toast('Stay inside is on, but this is not closed, so the stroke goes where you draw it.');
  return holder || ((ink) => ink);
}
