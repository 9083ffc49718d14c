import { type ReactElement, type SyntheticEvent, useEffect, useEffectEvent, useState } from 'react';
import { nameCharacters } from '../../../shared/characters.ts';
import { ART_SIZE, type Art, type Lettering } from '../../../shared/mural/art.ts';
import { adding, removing } from '../../../shared/mural/editing.ts';
import { compose, scaling, translation } from '../../../shared/mural/geometry.ts';
import type { Text } from '../../../shared/mural/marks.ts';
import { INK_LAYER } from '../../../shared/mural/mural.ts';
import type { Lettered } from '../../../shared/protocol/library.ts';
import { ask } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, TextField } from '../../ui/fields.tsx';
import { type Easel, type EaselState, showLive, useEasel, useEaselState } from '../easel/easel.ts';
import { commit } from '../easel/edits.ts';
import { layerToDrawOn } from '../easel/layers.ts';
import { newMarkOn } from '../easel/new-mark.ts';
import { bringing } from '../easel/selection.ts';
import { useSettings } from '../easel/settings.ts';
import { lift } from '../tools/carry.ts';

type Writing = NonNullable<EaselState['writing']>;

const FACES = [
  { value: 'title', label: <span className="face title">Title</span> },
  { value: 'caption', label: <span className="face caption">Caption</span> },
  { value: 'story', label: <span className="face story">Story</span> },
  { value: 'italic', label: <span className="face italic">Italic</span> },
] as const;

function textOf(easel: Easel, { at, former }: Writing, lettering: Lettering, art: Art, layer: string): Text {
  const base = newMarkOn(easel, layer);
  const placed = compose(translation(at.x, at.y), scaling(useSettings.getState().text / ART_SIZE));
  return { kind: 'text', ...base, at: placed, ...former, id: base.id, lettering, art: art.id };
}

/** The host draws the letters, so that the screen and every export have the same outlines. */
function useLettered(lettering: Lettering): Lettered | undefined {
  const [lettered, setLettered] = useState<Lettered>();
  useEffect(() => {
    let wanted = true;
    if (!lettering.text.trim()) setLettered(undefined);
    else void ask('library.letter', lettering).then((answer) => wanted && setLettered(answer));
    return () => {
      wanted = false;
    };
  }, [lettering]);
  return lettered;
}

export function TextBar({ writing }: { writing: Writing }): ReactElement {
  const easel = useEasel();
  const { former } = writing;
  const tool = useEaselState((state) => state.tool);
  const [lettering, setLettering] = useState<Lettering>(
    former?.lettering ?? { text: '', face: 'caption', align: 'centre' },
  );
  const lettered = useLettered(lettering);
  const close = (): void => easel.store.setState({ writing: null });
  // The preview takes its size and colour from the rail.
  useSettings();

  useEffect(() => {
    const art = lettered?.art;
    showLive(easel, art ? { art, marks: () => [textOf(easel, writing, lettering, art, INK_LAYER)] } : null);
    return () => showLive(easel, null);
  });
  useEffect(() => {
    lift(easel, former ? [former] : []);
    return () => lift(easel, []);
  }, [easel, former]);

  // Taking another tool keeps what was typed.
  const leave = useEffectEvent(() => (lettering.text.trim() ? void place() : close()));
  useEffect(() => {
    if (tool !== 'text' && tool !== 'eyedropper') leave();
  }, [tool]);

  async function place(event?: SyntheticEvent): Promise<void> {
    event?.preventDefault();
    const layer = former?.layer ?? layerToDrawOn(easel, 'ink');
    const art = layer && (await ask('library.letter', lettering))?.art;
    if (!layer || !art || !easel.store.getState().writing) return;
    const text = textOf(easel, writing, lettering, art, layer);
    commit(easel, [...bringing(easel, [art]), ...removing(former ? [former] : []), ...adding([text])]);
    close();
  }

  return (
    <form
      className="bar text-bar stack"
      aria-label="Text"
      onSubmit={place}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <TextField
        label="Words"
        hideLabel
        autoFocus
        rows={2}
        maxLength={2_000}
        placeholder="Words for the mural"
        value={lettering.text}
        onChange={(text) => setLettering({ ...lettering, text })}
      />
      {lettered && lettered.missing.length > 0 && (
        <p className="warning" role="status">
          The fonts lack {nameCharacters(lettered.missing)}, which would show as boxes. They cover Latin, Greek and
          Cyrillic; anything else can be written with the pen.
        </p>
      )}
      <div className="row">
        <Choice
          label="Lettering"
          options={FACES}
          value={lettering.face}
          onChange={(face) => setLettering({ ...lettering, face })}
        />
        <Button look="quiet" onClick={close}>
          Cancel
        </Button>
        <Button look="primary" type="submit" disabled={!lettering.text.trim()}>
          Place text
        </Button>
      </div>
    </form>
  );
}
