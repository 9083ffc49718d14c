import { newId } from '../id.ts';
import type { Change } from './changes.ts';

export interface Gesture {
  /** The host applies it once, however often it is sent. */
  id: string;
  changes: Change[];
}

/** Well within what a guest may send at once, in bytes and in changes, whatever the characters are. */
const MOST_CHARACTERS = 4_000_000;

/** One gesture, or several in order if one message could not hold it. */
export function gesturesOf(changes: Change[]): Gesture[] {
  const gestures: Gesture[] = [];
  let room = 0;
  for (const change of changes) {
    const { length } = JSON.stringify(change);
    if (length > room) {
      gestures.push({ id: newId(), changes: [] });
      room = MOST_CHARACTERS;
    }
    gestures.at(-1)?.changes.push(change);
    room -= length;
  }
  return gestures;
}
