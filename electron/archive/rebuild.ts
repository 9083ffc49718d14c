import { isDeepStrictEqual } from 'node:util';
import { applyChange } from '../../shared/mural/changes.ts';
import { blankSnapshot, type Mural, muralFrom } from '../../shared/mural/mural.ts';
import type { Story } from '../../shared/protocol/story.ts';
import type { Summary } from '../../shared/protocol/table.ts';
import type { Result } from '../../shared/result.ts';
import { whole } from '../../shared/whole.ts';
import type { Games } from '../games/registry.ts';
import { type History, openHistory, saveHistory } from '../store/history.ts';
import { selectMural } from '../store/murals.ts';
import { expectValid, readCampaign } from '../store/rows.ts';
import { indexCampaign } from '../store/search.ts';
import { entrySchemaOf } from '../store/steps.ts';
import type { Store } from '../store/store.ts';
import type { Services } from '../table/play.ts';
import { positionAfter } from '../table/position.ts';

/** A history, and what it leads to. */
export interface Rebuilt extends History {
  mural: Mural;
  summary: Summary;
  story: Story;
}

/** Gives each row of a log with its number, from 1. */
function* numbered<Row extends { commandId: string | null }>(
  log: Iterable<Row>,
  what: string,
): Generator<[number, Row]> {
  const ids = new Set<string | null>();
  let number = 0;
  for (const row of log) {
    if (row.commandId !== null && ids.has(row.commandId)) throw new Error(`Two ${what} share an id`);
    ids.add(row.commandId);
    yield [++number, row];
  }
}

function redraw({ gestures, steps }: History): Mural {
  const mural = muralFrom(blankSnapshot());
  for (const [number, { step, changes }] of numbered(gestures, 'gestures')) {
    if (step > steps.length) throw new Error(`Gesture ${number} was made at step ${step}, which is missing`);
    for (const change of changes) {
      const applied = applyChange(mural, change);
      if (!applied.ok)
        throw new Error(`Gesture ${number} does not fit the mural. ${applied.reason.replace(/\.$/, '')}`);
    }
  }
  return mural;
}

/** Plays both logs from the start, and throws at the first thing that would keep the campaign from opening. */
export function rebuild(games: Games, history: History): Rebuilt {
  const { head, steps } = history;
  const game = games.get(head.game);
  if (!game) throw new Error(`It is a game of "${head.game}", which this Seriphin does not have`);
  const setup = expectValid(whole(game.setupSchema), head.setup, 'Its set-up');
  const entrySchema = whole(entrySchemaOf(game.eventSchema));
  const entries = Array.from(numbered(steps, 'steps'), ([number, { entry }]) =>
    expectValid(entrySchema, entry, `Step ${number}`),
  );
  const { state } = positionAfter(game, setup, entries);
  // The table asks for these two as it opens.
  game.view(state);
  game.scenery(state, head.title);
  return { ...history, mural: redraw(history), summary: game.summary(state), story: game.story(state) };
}

/** Puts a campaign to the test that an import makes, so that nothing is copied which could not be read. Call it within `readCampaign`. */
export function selectWhole({ store, games }: Services, id: string): Rebuilt {
  const rebuilt = rebuild(games, openHistory(store, id));
  if (isDeepStrictEqual({ ...rebuilt.mural, topZ: 0 }, { ...muralFrom(selectMural(store, id)), topZ: 0 }))
    return rebuilt;
  throw new Error('Its log of gestures does not lead to its mural');
}

export function readWhole(services: Services, id: string): Result<Rebuilt> {
  return readCampaign(services.store, id, () => selectWhole(services, id));
}

/** Call it within a transaction. */
export function saveRebuilt(store: Store, rebuilt: Rebuilt): void {
  saveHistory(store, rebuilt, rebuilt.mural, rebuilt.summary);
  indexCampaign(store, rebuilt.head, rebuilt.story, rebuilt.mural);
}
