import { ArrowDown, ArrowUp, Eye, EyeOff, Lock, LockOpen, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { groupBy } from '../../../shared/group-by.ts';
import { patching } from '../../../shared/mural/editing.ts';
import { isFreehand } from '../../../shared/mural/marks.ts';
import { BUILT_IN_LAYERS, type Layer, MAX_LAYERS } from '../../../shared/mural/mural.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Slider, TextField } from '../../ui/fields.tsx';
import { useEasel, useEaselState } from '../easel/easel.ts';
import { beginDraft, commit, type Draft } from '../easel/edits.ts';
import { addLayer, changingLayer, chosenLayerOf, dissolveLayer, drawOn, shiftLayer } from '../easel/layers.ts';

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
      <div className="row unwrapped">
        <TextField label="Layer name" hideLabel maxLength={60} value={typed ?? layer.name} onChange={rename} />
        <IconButton
          icon={ArrowUp}
          label="Raise layer"
          disabled={layer === layers.at(-1)}
          onClick={() => shiftLayer(easel, layer, 1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Lower layer"
          disabled={layer === layers[0]}
          onClick={() => shiftLayer(easel, layer, -1)}
        />
        <IconButton
          icon={Trash2}
          label="Delete layer, keeping its marks"
          disabled={BUILT_IN_LAYERS.includes(layer.id)}
          onClick={() => dissolveLayer(easel, layer)}
        />
      </div>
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

/** The rules' marks of which nothing shows. One that was redrawn comes back as its ink. */
function HiddenMarks(): ReactElement | null {
  const easel = useEasel();
  const tied = useEaselState((state) => state.tied);
  const families = [...groupBy(tied, ({ tie }) => tie?.key)];
  const hidden = families.filter(([, marks]) => marks.every(({ show }) => show === 'hidden'));
  if (hidden.length === 0) return null;
  return (
    <section aria-label="Hidden marks">
      <h4 className="eyebrow">Hidden marks</h4>
      {hidden.map(([key, marks]) => {
        const label = marks[0]?.tie?.label;
        const shown = marks.some(isFreehand) ? marks.filter(isFreehand) : marks;
        return (
          <div key={key} className="layer">
            <span className="layer-name">{label}</span>
            <IconButton
              icon={EyeOff}
              label={`Show ${label}`}
              onClick={() => commit(easel, patching(shown, { show: 'shown' }))}
            />
          </div>
        );
      })}
    </section>
  );
}

export function LayersPanel(): ReactElement {
  const easel = useEasel();
  const layers = useEaselState((state) => state.layers);
  const chosen = useEaselState(chosenLayerOf);
  const change = ({ id }: Layer, to: Partial<Layer>): void => commit(easel, changingLayer(id, to));
  return (
    <>
      <header className="layer">
        <h3 className="layer-name">Layers</h3>
        <IconButton
          icon={Plus}
          label="New layer"
          disabled={layers.length >= MAX_LAYERS}
          onClick={() => addLayer(easel)}
        />
      </header>
      <ul>
        {layers.toReversed().map((layer) => (
          <li key={layer.id} className="layer">
            <Button
              look="quiet"
              className="layer-name"
              aria-pressed={layer === chosen}
              onClick={() => drawOn(easel, layer.id)}
            >
              {layer.name}
            </Button>
            <IconButton
              icon={layer.hidden ? EyeOff : Eye}
              label={`${layer.hidden ? 'Show' : 'Hide'} ${layer.name}`}
              onClick={() => change(layer, { hidden: !layer.hidden })}
            />
            <IconButton
              icon={layer.locked ? Lock : LockOpen}
              label={`${layer.locked ? 'Unlock' : 'Lock'} ${layer.name}`}
              className={layer.locked ? '' : 'muted'}
              onClick={() => change(layer, { locked: !layer.locked })}
            />
          </li>
        ))}
      </ul>
      {chosen && <LayerDetails key={chosen.id} layer={chosen} layers={layers} />}
      <HiddenMarks />
    </>
  );
}
