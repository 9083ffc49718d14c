import type { BeatenPush, Line } from '../../../shared/games/chronicles/view.ts';
import { hasWords } from '../engine/chronicle.ts';
import { characterOf, type Entry, findScene, nameAt, type State } from './state.ts';
import { isBeaten, lootStory, wordsFor } from './wording.ts';

function lineOf(state: State, entry: Entry): Line {
  const { id, scene, narration } = entry;
  return { id, scene, narration, story: '', play: '', ...wordsFor(state, entry) };
}

/** What a correction has added to an entry, as a line of its own beneath it. */
function addedTo(state: State, { id, scene, event }: Entry): Line[] {
  const blank = { id: null, scene, story: '', narration: '', play: '' };
  const retelling = id !== null && state.retellings[id];
  if (event.type === 'push-settled' && retelling) {
    return [{ ...blank, kind: 'retelling', narration: retelling, play: `Retold by ${nameAt(state, event.target)}.` }];
  }
  const record = event.type === 'corpses-entered' ? findScene(state, scene) : undefined;
  if (!record?.loot) return [];
  const wasEntered = state.chronicle.some((entry) => entry.scene === scene && entry.event.type === 'loot-entered');
  return wasEntered ? [] : [{ ...blank, kind: 'loot', story: lootStory(record) }];
}

export function beatenPushesOf(state: State): BeatenPush[] {
  return state.chronicle.flatMap(({ id: line, scene, event }) => {
    if (line === null || typeof scene !== 'number' || event.type !== 'push-settled' || !isBeaten(event)) return [];
    const character = characterOf(state, scene, event.target);
    return { line, scene, defender: event.target, character, retelling: state.retellings[line] ?? '' };
  });
}

export function chronicleOf(state: State): Line[] {
  return state.chronicle.flatMap((entry) => [lineOf(state, entry), ...addedTo(state, entry)]).filter(hasWords);
}
