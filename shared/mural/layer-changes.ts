import { z } from 'zod';
import { idSchema } from '../id.ts';
import { ok, type Result, refuse } from '../result.ts';
import { BUILT_IN_LAYERS, type Layer, layerSchema, layersSchema, MAX_LAYERS, type Mural } from './mural.ts';

/** From the bottom. One past the top is the top. */
const index = z.int().min(0);

export const layerChangeSchemas = [
  z.object({ op: z.literal('addLayer'), layer: layerSchema, index }),
  z.object({ op: z.literal('setLayer'), id: idSchema, patch: layerSchema.omit({ id: true }).partial() }),
  z.object({ op: z.literal('moveLayer'), id: idSchema, index }),
  z.object({ op: z.literal('removeLayer'), id: idSchema }),
  // It replaces the whole list, and with it whatever someone else has just done to another layer.
  z.object({ op: z.literal('layers'), layers: layersSchema }),
] as const;
export type LayerChange = z.infer<(typeof layerChangeSchemas)[number]>;

export const NO_LAYER = 'That layer is no longer on the mural.';
const OPS = new Set<string>(layerChangeSchemas.map(({ shape }) => shape.op.value));

export function isLayerChange(change: { op: string }): change is LayerChange {
  return OPS.has(change.op);
}

/** The values that `patch` would replace. */
export function formerOf<T extends object>(item: T, patch: Partial<T>): Partial<T> {
  return Object.fromEntries(Object.entries(item).filter(([key]) => key in patch)) as Partial<T>;
}

function relay(mural: Mural, layers: Layer[], inverse: LayerChange): Result<LayerChange> {
  for (const layer of mural.layers.filter(({ id }) => !layers.some((kept) => kept.id === id))) {
    if (BUILT_IN_LAYERS.includes(layer.id)) return refuse('The three built-in layers cannot be deleted.');
    const inUse = [...mural.marks.values()].some((mark) => mark.layer === layer.id);
    if (inUse) return refuse(`The layer "${layer.name}" still holds marks.`);
  }
  mural.layers = layers;
  return ok(inverse);
}

/** Gives the change that takes this one back. */
export function applyLayerChange(mural: Mural, change: LayerChange): Result<LayerChange> {
  const { layers } = mural;
  if (change.op === 'layers') return relay(mural, change.layers, { op: 'layers', layers });
  if (change.op === 'addLayer') {
    const { id } = change.layer;
    if (layers.some((layer) => layer.id === id)) return refuse('That layer is on the mural already.');
    if (layers.length >= MAX_LAYERS) return refuse(`A mural holds at most ${MAX_LAYERS} layers.`);
    return relay(mural, layers.toSpliced(change.index, 0, change.layer), { op: 'removeLayer', id });
  }
  const { id } = change;
  const index = layers.findIndex((layer) => layer.id === id);
  const layer = layers[index];
  if (!layer) return refuse(NO_LAYER);
  const others = layers.toSpliced(index, 1);
  switch (change.op) {
    case 'setLayer': {
      const patch = formerOf<Layer>(layer, change.patch);
      return relay(mural, layers.with(index, { ...layer, ...change.patch }), { op: 'setLayer', id, patch });
    }
    case 'moveLayer':
      return relay(mural, others.toSpliced(change.index, 0, layer), { op: 'moveLayer', id, index });
    case 'removeLayer':
      return relay(mural, others, { op: 'addLayer', layer, index });
  }
}
