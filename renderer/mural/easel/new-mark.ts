import { newId } from '../../../shared/id.ts';
import { IDENTITY } from '../../../shared/mural/geometry.ts';
import type { Mark, Stamp } from '../../../shared/mural/marks.ts';
import { materialOf } from '../../../shared/mural/materials.ts';
import type { Brush } from '../../../shared/mural/media/media.ts';
import { type BrushKind, opacityOfBrush } from './brushes.ts';
import type { Easel } from './easel.ts';
import { useSettings } from './settings.ts';

export type MarkBase = Pick<Mark, 'id' | 'layer' | 'z' | 'color' | 'at' | 'show' | 'tie'>;

/** What every new mark starts with: the front of its layer, and the colour in hand. */
export function newMarkOn({ model }: Easel, layer: string): MarkBase {
  const { color } = useSettings.getState();
  return { id: newId(), layer, z: model.mural.topZ + 1, color, at: IDENTITY, show: 'shown', tie: null };
}

/** What a new stamp or text adds to that. */
export function grainInHand({ model }: Easel): Pick<Stamp, 'grained'> {
  return useSettings.getState().grained[materialOf(model.mural.sheet)] ? { grained: true } : {};
}

/** A hand shakes by screen pixels, so the stabiliser reaches less of the sheet when zoomed in. */
export function brushInHand(kind: BrushKind, zoom: number): Brush {
  const settings = useSettings.getState();
  const steady = Math.min(1_000, Math.round((settings.steady / zoom) * 100) / 100);
  const opacity = opacityOfBrush(kind, settings);
  return { kind, version: 2, size: settings[kind], steady, curve: settings.curve, ...(opacity < 1 && { opacity }) };
}
