import { z } from 'zod';
import { newId } from '../../../shared/id.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import { discarding } from '../../../shared/mural/editing.ts';
import { deletingLayer, duplicatingLayer, marksOn, mergingLayer } from '../../../shared/mural/layer-edits.ts';
import { isProposed } from '../../../shared/mural/marks.ts';
import { INK_LAYER, type Layer, newLayer, WASH_LAYER } from '../../../shared/mural/mural.ts';
import { useLocal, writeLocal } from '../../ui/local-store.ts';
import { toast } from '../../ui/toasts.tsx';
import type { Easel, EaselState } from './easel.ts';
import { commit } from './edits.ts';
import { changeSettings } from './settings.ts';

export type Medium = keyof EaselState['target'];

export function mediumOf(tool: EaselState['tool']): Medium {
  return tool === 'wash' || tool === 'fill' ? 'wash' : 'ink';
}

function targetOf({ layers, target }: EaselState, medium: Medium): Layer | undefined {
  const usual = medium === 'wash' ? WASH_LAYER : INK_LAYER;
  return layers.find(({ id }) => id === target[medium]) ?? layers.find(({ id }) => id === usual);
}

export function erasedLayerOf(state: EaselState): Layer | undefined {
  const { erasing, layers } = state;
  if ('after' in erasing) return targetOf(state, mediumOf(erasing.after));
  return layers.find(({ id }) => id === erasing.layer) ?? targetOf(state, 'ink');
}

/** The layer that the tool in hand works on. */
export function chosenLayerOf(state: EaselState): Layer | undefined {
  return state.tool === 'eraser' ? erasedLayerOf(state) : targetOf(state, mediumOf(state.tool));
}

/** The layer that a new mark goes on, or null after telling the artist why it cannot. */
export function layerToDrawOn(easel: Easel, medium: Medium): string | null {
  const layer = targetOf(easel.store.getState(), medium);
  if (layer?.locked) toast(`The layer "${layer.name}" is locked. Unlock it or choose another under Layers.`);
  else if (layer?.hidden) toast(`The layer "${layer.name}" is hidden. Show it or choose another under Layers.`);
  else return layer?.id ?? null;
  return null;
}

export function drawOn({ store }: Easel, layer: string): void {
  const { tool, target } = store.getState();
  store.setState({ erasing: { layer } });
  if (tool === 'eraser') changeSettings({ erasesAll: false });
  else store.setState({ target: { ...target, [mediumOf(tool)]: layer } });
}

export function changingLayer(id: string, patch: Partial<Omit<Layer, 'id'>>): Change[] {
  return [{ op: 'setLayer', id, patch }];
}

export function addLayer(easel: Easel): void {
  const { layers } = easel.model.mural;
  const layer = newLayer(newId(), `Layer ${layers.length + 1}`);
  commit(easel, [{ op: 'addLayer', layer, index: layers.length }]);
  drawOn(easel, layer.id);
}

export function shiftLayer(easel: Easel, layer: Layer, by: 1 | -1): void {
  const { layers } = easel.model.mural;
  commit(easel, [{ op: 'moveLayer', id: layer.id, index: layers.indexOf(layer) + by }]);
}

export function duplicateLayer(easel: Easel, layer: Layer): void {
  const { copy, changes } = duplicatingLayer(easel.model.mural, layer);
  commit(easel, changes);
  drawOn(easel, copy.id);
}

export function mergeLayer(easel: Easel, layer: Layer, into: Layer): void {
  const merging = mergingLayer(easel.model.mural, layer, into);
  if (!merging.ok) {
    toast(merging.reason);
    return;
  }
  commit(easel, merging.value);
  drawOn(easel, into.id);
}

export function clearLayer(easel: Easel, layer: Layer): void {
  const marks = marksOn(easel.model.mural, layer).filter((mark) => !isProposed(mark) || mark.show !== 'hidden');
  commit(easel, discarding(marks));
  toast(
    marks.length > 0 ? `"${layer.name}" is cleared. Undo brings its marks back.` : `"${layer.name}" is empty already.`,
  );
}

export function deleteLayer(easel: Easel, layer: Layer): void {
  commit(easel, deletingLayer(easel.model.mural, layer));
  toast(`"${layer.name}" is deleted. Undo brings it back with its marks.`);
}

const choicesSchema = z.object({ target: z.record(z.string(), z.string()), showsLayers: z.boolean() });

/** Brings back the layers that were chosen on this device and whether the panel was open, and keeps them from now on. */
export function rememberLayers({ store, campaign }: Easel): () => void {
  const key = `layers/${campaign}`;
  const known = choicesSchema.safeParse(useLocal.getState()[key]).data;
  if (known) store.setState({ ...known, target: { ...store.getState().target, ...known.target } });
  return store.subscribe(({ target, showsLayers }, before) => {
    if (target !== before.target || showsLayers !== before.showsLayers) writeLocal(key, { target, showsLayers });
  });
}
