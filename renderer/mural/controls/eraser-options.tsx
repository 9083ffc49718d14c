import type { ReactElement } from 'react';
import { Choice } from '../../ui/fields.tsx';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { drawOn, erasedLayerOf } from '../easel/layers.ts';
import { changeSettings, useSettings } from '../easel/settings.ts';

const ERASES = [
  { value: 'cuts', label: 'Cuts strokes' },
  { value: 'marks', label: 'Takes whole marks' },
] as const;

/** No layer has this id. */
const ALL = '';

export function EraserOptions(): ReactElement {
  const easel = useEasel();
  const { erases, erasesAll } = useSettings();
  const layers = useEaselState((state) => state.layers);
  const chosen = useEaselState(erasedLayerOf);
  const open = layers.filter((layer) => layer === chosen || !(layer.hidden || layer.locked)).reverse();

  function choose(layer: string): void {
    if (layer === ALL) changeSettings({ erasesAll: true });
    else drawOn(easel, layer);
  }

  return (
    <>
      <Choice label="The eraser" options={ERASES} value={erases} onChange={(erases) => changeSettings({ erases })} />
      <Choice
        label="Works on"
        options={[...open.map(({ id, name }) => ({ value: id, label: name })), { value: ALL, label: 'All layers' }]}
        value={erasesAll ? ALL : (chosen?.id ?? ALL)}
        onChange={choose}
      />
    </>
  );
}
