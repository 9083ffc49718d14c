import { applyChange } from '../../shared/mural/changes.ts';
import { blankSnapshot, type Mural, muralFrom } from '../../shared/mural/mural.ts';
import type { Story } from '../../shared/protocol/story.ts';
import type { Summary } from '../../shared/protocol/table.ts';
import { whole } from '../../shared/whole.ts';
import type { Games } from '../games/registry.ts';
import { type History, saveHistory } from '../store/history.ts';
import { expectValid } from '../store/rows.ts';
import { indexCampaign } from '../store/search.ts';
import { entrySchemaOf } from '../store/steps.ts';
import type { Store } from '../store/store.ts';
import { positionAfter } from '../table/position.ts';

/** A history, and what it leads to. */
export interface Rebuilt extends History {
  mural: Mural;
  summary: Summary;
  story: Story;
}

function expectUnique(log: { commandId: string | null }[], what: string): void {
  const ids = log.flatMap(({ commandId }) => commandId ?? []);
  if (new Set(ids).size < ids.length) throw new Error(`Two ${what} share an id`);
}

export function redraw({ gestures, steps }: History): Mural {
  const mural = muralFrom(blankSnapshot());
  for (const [index, { step, changes }] of gestures.entries()) {
    if (step > steps.length) throw new Error(`Gesture ${index + 1} was made at step ${step}, which is missing`);
    for (const change of changes) {
      const applied = applyChange(mural, change);
      if (!applied.ok)
        throw new Error(`Gesture ${index + 1} does not fit the mural. ${applied.reason.replace(/\.$/, '')}`);
    }
  }
  return mural;
}

/** Plays both logs from the start, and throws at the first thing that would keep the campaign from opening. */
export function rebuild(games: Games, history: History): Rebuilt {
  const { head, steps, gestures } = history;
  const game = games.get(head.game);
  if (!game) throw new Error(`It is a game of "${head.game}", which this Seriphin does not have`);
  expectUnique(steps, 'steps');
  expectUnique(gestures, 'gestures');
  const setup = expectValid(whole(game.setupSchema), head.setup, 'Its set-up');
  const entrySchema = whole(entrySchemaOf(game.eventSchema));
  const entries = steps.map(({ entry }, index) => expectValid(entrySchema, entry, `Step ${index + 1}`));
  const { state } = positionAfter(game, setup, entries);
  // The table asks for these two as it opens.
  game.view(state);
  game.scenery(state, head.title);
  return { ...history, mural: redraw(history), summary: game.summary(state), story: game.story(state) };
}

/** Call it within a transaction. */
export function saveRebuilt(store: Store, rebuilt: Rebuilt): void {
  saveHistory(store, rebuilt, rebuilt.mural, rebuilt.summary);
  indexCampaign(store, rebuilt.head, rebuilt.story, rebuilt.mural);
}
