import { type ReactElement, type SyntheticEvent, useEffect, useEffectEvent, useState } from 'react';
import { nameCharacters } from '../../../shared/characters.ts';
import type { Lettering } from '../../../shared/mural/art.ts';
import { cornersOf, transformBox } from '../../../shared/mural/geometry.ts';
import { INK_LAYER } from '../../../shared/mural/mural.ts';
import type { Lettered } from '../../../shared/protocol/library.ts';
import { ask } from '../../connection/connection.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, TextField } from '../../ui/fields.tsx';
import { showLive, useEasel, useEaselState } from '../easel/easel.ts';
import { type Settings, useSettings } from '../easel/settings.ts';
import type { Writing } from '../easel/text-box.ts';
import { finishWriting, setWriting, textMarkOf } from '../easel/writing.ts';
import { lift } from '../tools/carry.ts';
import { useBar } from './use-bar.ts';

/** One character, or a key that begins or deletes one. */
const TYPING = /^(.|\P{ASCII}+|Dead|Process|Backspace|Delete)$/u;

const FACES = [
  { value: 'title', label: <span className="face title">Title</span> },
  { value: 'caption', label: <span className="face caption">Caption</span> },
  { value: 'story', label: <span className="face story">Story</span> },
  { value: 'italic', label: <span className="face italic">Italic</span> },
] as const;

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
  const { former, lettering } = writing;
  const tool = useEaselState((state) => state.tool);
  const lettered = useLettered(lettering);
  const setLettering = (next: Lettering): void => setWriting(easel, { ...writing, lettering: next });
  const close = (): void => setWriting(easel, null);
  // The preview takes its size and colour from the rail.
  useSettings();
  const words = lettered && transformBox(textMarkOf(easel, writing, lettered.art, INK_LAYER).at, lettered.art.box);
  const bar = useBar(() => (words ? cornersOf(words) : [writing.at]));

  useEffect(() => {
    const art = lettered?.art;
    showLive(easel, art ? { art, marks: () => [textMarkOf(easel, writing, art, INK_LAYER)] } : null);
    return () => showLive(easel, null);
  });
  useEffect(() => {
    lift(easel, former ? [former] : []);
    return () => lift(easel, []);
  }, [easel, former]);

  // Taking another tool keeps what was typed.
  useEffect(() => {
    if (tool !== 'text' && tool !== 'eyedropper') void finishWriting(easel);
  }, [easel, tool]);

  const restyle = useEffectEvent((now: Settings, before: Settings) => {
    if (now.text !== before.text) setWriting(easel, { ...writing, size: now.text });
    else if (now.color !== before.color && now.colorFor === before.colorFor)
      setWriting(easel, { ...writing, color: now.color });
  });
  // Wherever the last tap left the focus, what is typed next belongs to the box and is no shortcut.
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
    const isField = within('textarea, select, input:not([type=range], [type=checkbox])');
    if (event.isComposing || within('.dialog, .popover') || (isField && !within('.text-bar'))) return;
    const isCommand = (ctrlKey && !altKey) || metaKey;
    if (key === 'Escape' || (key === 'Enter' && isCommand)) void finishWriting(easel);
    else if (isCommand || !TYPING.test(key) || (key === ' ' && within(':focus-visible:not(.skin)'))) return;
    else document.querySelector<HTMLElement>('.text-bar textarea')?.focus();
    event.stopPropagation();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    const stop = useSettings.subscribe((now, before) => restyle(now, before));
    addEventListener('keydown', listener, true);
    return () => {
      stop();
      removeEventListener('keydown', listener, true);
    };
  }, []);

  function place(event: SyntheticEvent): void {
    event.preventDefault();
    void finishWriting(easel);
  }

  return (
    <form {...bar} className="bar text-bar stack" aria-label="Text" onSubmit={place}>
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
