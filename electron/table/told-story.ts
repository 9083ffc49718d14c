import { isolator } from '../../shared/bidi.ts';
import type { Story } from '../../shared/protocol/story.ts';
import type { Table } from './table.ts';

export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The story for people to read. All that the players typed is in the state, so no game need mark its names. */
export function toldStory({ game, position: { state } }: Table): Story {
  const isolate = isolator(textsIn(state));
  return JSON.parse(JSON.stringify(game.story(state)), (_, value) =>
    typeof value === 'string' ? isolate(value) : value,
  );
}
