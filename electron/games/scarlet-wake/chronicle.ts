import { freeze } from 'immer';
import type { Line } from '../../../shared/games/scarlet-wake/view.ts';
import type { Event } from './events.ts';
import type { Entry, State } from './state.ts';
import { isChronicled, wordsFor } from './wording.ts';

/** The chronicle runs to thousands of entries, so it grows outside a draft, which would visit each of them. */
function written(state: State, entry: Omit<Entry, 'scene'>): State {
  const isEnding = state.stage === 'finale' || state.stage === 'over';
  const scene = state.scenes.length + (isEnding ? 1 : 0);
  return { ...state, chronicle: freeze(state.chronicle.concat({ ...entry, scene })) };
}

/** Writes an event into the chronicle, if it is of a kind that makes a line. */
export function record(state: State, event: Event): State {
  if (!isChronicled(event)) return state;
  // Notes of undos take no id, so that no undo changes which line a correction names.
  const id = (state.chronicle.findLast((entry) => entry.id !== null)?.id ?? 0) + 1;
  return written(state, { id, event, narration: 'narration' in event ? event.narration : '' });
}

export function noteUndo(state: State, label: string): State {
  return written(state, { id: null, event: { type: 'undone', label }, narration: '' });
}

function lineOf(state: State, { id, scene, event, narration }: Entry): Line {
  const line = { id, scene, narration, lead: '', story: '', play: '', ...wordsFor(state, event, scene) };
  // The reason for changing a sum is table talk, not story.
  return event.type === 'overridden' ? { ...line, narration: '', play: `${line.play} ${narration}`.trim() } : line;
}

/** The lines of these entries, or of the whole game. */
export function chronicleOf(state: State, entries: Entry[] = state.chronicle): Line[] {
  return entries.map((entry) => lineOf(state, entry)).filter((line) => line.story || line.narration || line.play);
}
