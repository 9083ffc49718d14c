import { produce } from 'immer';
import type { Line } from '../../../shared/games/chronicles/view.ts';
import type { Event } from './events.ts';
import { type Entry, type State, sceneNumberOf } from './state.ts';
import { isChronicled, wordsFor } from './wording.ts';

function sceneNow(state: State): Line['scene'] {
  return sceneNumberOf(state) ?? (state.war ? 'war' : 'prologue');
}

/** Writes an event into the draft's chronicle, if it is of a kind that makes a line. */
export function record(state: State, event: Event): void {
  if (!isChronicled(event)) return;
  // Notes of undos take no id, so that no undo changes which line a correction names.
  const id = (state.chronicle.findLast((entry) => entry.id !== null)?.id ?? 0) + 1;
  state.chronicle.push({ id, scene: sceneNow(state), event, narration: 'narration' in event ? event.narration : '' });
}

export function noteUndo(state: State, label: string): State {
  return produce(state, (draft) => {
    draft.undone = true;
    draft.chronicle.push({ id: null, scene: sceneNow(state), event: { type: 'undone', label }, narration: '' });
  });
}

function lineOf(state: State, entry: Entry): Line {
  const { id, scene, narration } = entry;
  return { id, scene, narration, story: '', play: '', ...wordsFor(state, entry) };
}

export function chronicleOf(state: State): Line[] {
  return state.chronicle
    .map((entry) => lineOf(state, entry))
    .filter((line) => line.story || line.narration || line.play);
}
