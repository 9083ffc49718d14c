import { freeze } from 'immer';

/** What a step is called. With a seat, the words follow the name that its player has when they are read. */
export interface StepName {
  seat: number | null;
  words: string;
}

export function labelOf({ seat, words }: StepName, nameAt: (seat: number) => string): string {
  return seat === null ? words : `${nameAt(seat)} ${words}`;
}

/** Put into words only when it is read, so that a corrected name reaches every line. */
export interface Entry<Event, Scene> {
  id: number | null;
  scene: Scene;
  event: Event | { type: 'undone'; step: StepName };
  narration: string;
}

/** The chronicle runs to thousands of entries, so it grows outside a draft, which would visit each of them. */
export function withEntry<State extends { chronicle: Entry<{ type: string }, unknown>[] }>(
  state: State,
  event: State['chronicle'][number]['event'],
  scene: State['chronicle'][number]['scene'],
): State {
  // Notes of undos take no id, so that no undo changes which line a correction names.
  const id = event.type === 'undone' ? null : (state.chronicle.findLast((entry) => entry.id !== null)?.id ?? 0) + 1;
  const narration = 'narration' in event && typeof event.narration === 'string' ? event.narration : '';
  return { ...state, chronicle: freeze(state.chronicle.concat({ id, scene, event, narration })) };
}

export function hasWords(line: { story: string; narration: string; play: string }): boolean {
  return Boolean(line.story || line.narration || line.play);
}
