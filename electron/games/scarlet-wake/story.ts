import { NO_STORY, type Story } from '../../../shared/protocol/story.ts';
import type { State } from './state.ts';

export function story(state: State): Story {
  return { ...NO_STORY, players: state.pcs.map(({ player }) => player) };
}
