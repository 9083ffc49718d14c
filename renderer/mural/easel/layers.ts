import { newId } from '../../../shared/id.ts';
import type { Change } from '../../../shared/mural/changes.ts';
import { patching } from '../../../shared/mural/editing.ts';
import { INK_LAYER, type Layer, newLayer, WASH_LAYER } from '../../../shared/mural/mural.ts';
import { toast } from '../../ui/toasts.tsx';
import type { Easel, EaselState } from './easel.ts';
import { commit } from './edits.ts';
import { changeSettings } from './settings.ts';

export type Medium = keyof EaselState['target'];

export function mediumOf(tool: EaselState['tool']): Medium {
  return tool === 'wash' || tool === 'fill' ? 'wash' : 'ink';
}

export function targetOf({ layers, target }: EaselState, medium: Medium): Layer | undefined {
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

/** Its marks are not lost: they join the Ink layer. */
export function dissolveLayer(easel: Easel, layer: Layer): void {
  const { marks } = easel.model.mural;
  const held = [...marks.values()].filter((mark) => mark.layer === layer.id);
  commit(easel, [...patching(held, { layer: INK_LAYER }), { op: 'removeLayer', id: layer.id }]);
}
