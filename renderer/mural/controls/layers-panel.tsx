import {
  ArrowDown,
  ArrowUp,
  BrushCleaning,
  CopyPlus,
  Eye,
  EyeOff,
  Layers,
  Lock,
  LockOpen,
  Merge,
  Plus,
  Trash2,
  X,
} from 'lucide-react';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { BUILT_IN_LAYERS, type Layer, MAX_LAYERS } from '../../../shared/mural/mural.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Slider, TextField } from '../../ui/fields.tsx';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { beginDraft, commit, type Draft } from '../easel/edits.ts';
import {
  addLayer,
  changingLayer,
  chosenLayerOf,
  clearLayer,
  deleteLayer,
  drawOn,
  duplicateLayer,
  mergeLayer,
  rememberLayers,
  shiftLayer,
} from '../easel/layers.ts';
import { LayerThumbnail } from './layer-thumbnail.tsx';
import { BackdropParts, HiddenMarks } from './mark-lists.tsx';
import './layers.css';

function LayerActions({ layer, layers }: { layer: Layer; layers: Layer[] }): ReactElement {
  const easel = useEasel();
  const below = layers[layers.indexOf(layer) - 1];
  return (
    <div className="layer-actions">
      <IconButton
        icon={ArrowUp}
        label="Raise layer"
        caption="Raise"
        disabled={layer === layers.at(-1)}
        onClick={() => shiftLayer(easel, layer, 1)}
      />
      <IconButton
        icon={ArrowDown}
        label="Lower layer"
        caption="Lower"
        disabled={!below}
        onClick={() => shiftLayer(easel, layer, -1)}
      />
      <IconButton
        icon={CopyPlus}
        label="Duplicate layer"
        caption="Duplicate"
        disabled={layers.length >= MAX_LAYERS}
        onClick={() => duplicateLayer(easel, layer)}
      />
      <IconButton
        icon={Merge}
        label="Merge layer down"
        caption="Merge"
        disabled={!below}
        onClick={() => below && mergeLayer(easel, layer, below)}
      />
      <IconButton
        icon={BrushCleaning}
        label="Clear layer"
        caption="Clear"
        disabled={layer.locked}
        onClick={() => clearLayer(easel, layer)}
      />
      <IconButton
        icon={Trash2}
        label="Delete layer"
        caption="Delete"
        disabled={layer.locked || BUILT_IN_LAYERS.includes(layer.id)}
        onClick={() => deleteLayer(easel, layer)}
      />
    </div>
  );
}

/** Typing a name or dragging the slider shows at once, and is one undo when it is over. */
function LayerDetails({ layer, layers }: { layer: Layer; layers: Layer[] }): ReactElement {
  const easel = useEasel();
  const draft = useRef<Draft | null>(null);
  const [typed, setTyped] = useState<string | null>(null);

  function adjust(change: Partial<Layer>): void {
    draft.current ??= beginDraft(easel);
    draft.current.add(changingLayer(layer.id, change));
  }
  function rename(name: string): void {
    setTyped(name);
    if (name.trim()) adjust({ name: name.trim() });
  }
  function settle(): void {
    draft.current?.commit();
    draft.current = null;
    setTyped(null);
  }
  useEffect(() => () => draft.current?.commit(), []);

  return (
    <fieldset className="stack" aria-label="The chosen layer" onBlur={settle}>
      <LayerActions layer={layer} layers={layers} />
      <TextField label="Layer name" hideLabel maxLength={60} value={typed ?? layer.name} onChange={rename} />
      <Slider
        label="Opacity"
        min={5}
        max={100}
        step={5}
        value={Math.round(layer.opacity * 100)}
        reading={`${Math.round(layer.opacity * 100)}%`}
        onChange={(percent) => adjust({ opacity: percent / 100 })}
        onSettle={settle}
      />
    </fieldset>
  );
}

function LayerRow({ layer, isChosen }: { layer: Layer; isChosen: boolean }): ReactElement {
  const easel = useEasel();
  const { id, name, hidden, locked } = layer;
  const change = (to: Partial<Layer>): void => commit(easel, changingLayer(id, to));
  const [sight, lock] = [hidden ? 'Show' : 'Hide', locked ? 'Unlock' : 'Lock'];
  return (
    <li className="layer">
      <Button look="quiet" className="layer-choice" aria-pressed={isChosen} onClick={() => drawOn(easel, id)}>
        <LayerThumbnail layer={id} />
        <span className="layer-name">{name}</span>
      </Button>
      <IconButton
        icon={hidden ? EyeOff : Eye}
        label={`${sight} ${name}`}
        caption={sight}
        className={hidden ? '' : 'muted'}
        onClick={() => change({ hidden: !hidden })}
      />
      <IconButton
        icon={locked ? Lock : LockOpen}
        label={`${lock} ${name}`}
        caption={lock}
        className={locked ? '' : 'muted'}
        onClick={() => change({ locked: !locked })}
      />
    </li>
  );
}

const BUTTON_ID = 'layers-button';

export function LayersButton(): ReactElement {
  const { store } = useEasel();
  const isOpen = useEaselState((state) => state.showsLayers);
  return (
    <IconButton
      id={BUTTON_ID}
      icon={Layers}
      label="Layers"
      caption="Layers"
      aria-pressed={isOpen}
      onClick={() => store.setState({ showsLayers: !isOpen })}
    />
  );
}

/** It shares the canvas's place in the screen's grid, and the canvas makes room for it. */
export function LayersPanel(): ReactElement | null {
  const easel = useEasel();
  const isOpen = useEaselState((state) => state.showsLayers);
  const layers = useEaselState((state) => state.layers);
  const chosen = useEaselState(chosenLayerOf);
  useLayoutEffect(() => rememberLayers(easel), [easel]);
  if (!isOpen) return null;
  return (
    <aside className="layers-panel stack" aria-label="Layers">
      <header className="layer">
        <h3 className="layer-name">Layers</h3>
        <IconButton
          icon={Plus}
          label="New layer"
          caption="New"
          disabled={layers.length >= MAX_LAYERS}
          onClick={() => addLayer(easel)}
        />
        <IconButton
          icon={X}
          label="Close layers"
          caption="Close"
          onClick={() => {
            easel.store.setState({ showsLayers: false });
            document.getElementById(BUTTON_ID)?.focus();
          }}
        />
      </header>
      <ul>
        {layers.toReversed().map((layer) => (
          <LayerRow key={layer.id} layer={layer} isChosen={layer === chosen} />
        ))}
      </ul>
      {chosen && <LayerDetails key={chosen.id} layer={chosen} layers={layers} />}
      <HiddenMarks />
      <BackdropParts />
    </aside>
  );
}
