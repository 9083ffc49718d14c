import { dequal } from 'dequal';
import { ART_SIZE, type Art } from '../../../shared/mural/art.ts';
import { adding, removing } from '../../../shared/mural/editing.ts';
import { compose, scaleOf, scaling, translation } from '../../../shared/mural/geometry.ts';
import type { Text } from '../../../shared/mural/marks.ts';
import { ask } from '../../connection/connection.ts';
import { useLocal, writeLocal } from '../../ui/local-store.ts';
import type { Easel } from './easel.ts';
import { commit } from './edits.ts';
import { layerToDrawOn } from './layers.ts';
import { grainInHand, newMarkOn } from './new-mark.ts';
import { bringing } from './selection.ts';
import { useSettings } from './settings.ts';
import { type Writing, writingSchema } from './text-box.ts';
import { inking } from './tracing.ts';

export function setWriting({ store, campaign }: Easel, writing: Writing | null): void {
  store.setState({ writing });
  writeLocal(`writing/${campaign}`, writing?.lettering.text.trim() ? writing : undefined);
}

/** Opens the box that Home or a reload closed. */
export function resumeWriting({ store, campaign }: Easel): void {
  const writing = writingSchema.safeParse(useLocal.getState()[`writing/${campaign}`]).data;
  if (writing) store.setState({ writing, tool: 'text' });
}

export function textMarkOf(
  easel: Easel,
  { at, former, lettering, size, color }: Writing,
  art: Art,
  layer: string,
): Text {
  const base = { kind: 'text', ...newMarkOn(easel, layer), ...grainInHand(easel), lettering, art: art.id } as const;
  if (!former)
    return { ...base, at: compose(translation(at.x, at.y), scaling(useSettings.getState().text / ART_SIZE)) };
  const resized = size ? compose(former.at, scaling(size / ART_SIZE / scaleOf(former.at))) : former.at;
  return { ...former, id: base.id, at: resized, color: color ?? former.color, lettering, art: art.id };
}

/** Puts the open box's words on the mural and closes it. If they cannot be placed, it stays open. */
export async function finishWriting(easel: Easel): Promise<void> {
  const { writing } = easel.store.getState();
  if (!writing) return;
  const { former, lettering, size, color } = writing;
  const isUnchanged = dequal(former?.lettering, lettering) && !size && !color;
  if (isUnchanged || !lettering.text.trim()) return setWriting(easel, null);
  const layer = former?.layer ?? layerToDrawOn(easel, 'ink');
  const art = layer && (await ask('library.letter', lettering))?.art;
  if (!layer || !art) return;
  // More was typed, or the box was closed, while the host drew the letters.
  if (easel.store.getState().writing !== writing) return finishWriting(easel);
  const text = textMarkOf(easel, writing, art, layer);
  const placing = !former && easel.store.getState().tracing ? inking(easel, [text]) : adding([text]);
  commit(easel, [...bringing(easel, [art]), ...removing(former ? [former] : []), ...placing]);
  setWriting(easel, null);
}
