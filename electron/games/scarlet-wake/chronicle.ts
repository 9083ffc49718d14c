import type { Line } from '../../../shared/games/scarlet-wake/view.ts';
import { hasWords } from '../engine/chronicle.ts';
import type { Entry, State } from './state.ts';
import { wordsFor } from './wording.ts';

function lineOf(state: State, { id, scene, event, narration }: Entry): Line {
  const line = { id, scene, narration, lead: '', story: '', play: '', ...wordsFor(state, event, { id, scene }) };
  // The reason for changing a sum is table talk, not story.
  return event.type === 'overridden' ? { ...line, narration: '', play: `${line.play} ${narration}`.trim() } : line;
}

/** The lines of these entries, or of the whole game. */
export function chronicleOf(state: State, entries: Entry[] = state.chronicle): Line[] {
  return entries.map((entry) => lineOf(state, entry)).filter(hasWords);
}
