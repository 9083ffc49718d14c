import type { Line } from '../../../shared/games/chronicles/view.ts';
import { hasWords } from '../engine/chronicle.ts';
import type { Entry, State } from './state.ts';
import { wordsFor } from './wording.ts';

function lineOf(state: State, entry: Entry): Line {
  const { id, scene, narration } = entry;
  return { id, scene, narration, story: '', play: '', ...wordsFor(state, entry) };
}

export function chronicleOf(state: State): Line[] {
  return state.chronicle.map((entry) => lineOf(state, entry)).filter(hasWords);
}
