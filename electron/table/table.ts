import { applyChanges, type Change, placesBefore, rollBack } from '../../shared/mural/changes.ts';
import { type Mural, muralFrom } from '../../shared/mural/mural.ts';
import type { Scenery } from '../../shared/mural/scenery.ts';
import type { TableView } from '../../shared/protocol/table.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import { whole } from '../../shared/whole.ts';
import { finish, visiting, type Work } from '../../shared/work.ts';
import type { Game } from '../games/engine/game.ts';
import type { Games } from '../games/registry.ts';
import { selectBounds } from '../store/bounds.ts';
import { type Campaign, selectCampaign } from '../store/campaigns.ts';
import { selectingMural } from '../store/murals.ts';
import { expectValid, readCampaign, readingCampaign } from '../store/rows.ts';
import { selectEntries } from '../store/steps.ts';
import type { Store } from '../store/store.ts';
import { advance, lastPlay, type Position, positionAfter } from './position.ts';

/** One campaign in memory. Between calls it is exactly what the store holds. */
export interface Table {
  readonly game: Game;
  readonly mural: Mural;
  campaign: Campaign;
  position: Position;
  scenery: Scenery;
  /** Rises with whatever would spoil a step that is still being worked out, which is anything but new ink. */
  revision: number;
}

/** A table without its mural. */
export type Rules = Pick<Table, 'game' | 'campaign' | 'position' | 'scenery'>;

export const STEPS_AT_A_TIME = 20;

function* selectingRules(store: Store, games: Games, id: string): Work<Result<Rules>> {
  const campaign = selectCampaign(store, id);
  const game = games.get(campaign.game);
  if (!game) return refuse(`"${campaign.title}" is a game of "${campaign.game}", which this Seriphin does not have.`);
  const setup = expectValid(whole(game.setupSchema), campaign.setup, 'Its set-up');
  // Without its lines and veils the table could not be told of the pause card.
  selectBounds(store, id);
  let position = positionAfter(game, setup, []);
  yield* visiting(selectEntries(store, id, game.eventSchema), STEPS_AT_A_TIME, (entry) => {
    position = advance(game, position, entry);
  });
  return ok({ game, campaign, position, scenery: game.scenery(position.state, campaign.title) });
}

function* selectingTable(store: Store, games: Games, id: string): Work<Result<Table>> {
  const rules = yield* selectingRules(store, games, id);
  return rules.ok ? ok({ ...rules.value, mural: muralFrom(yield* selectingMural(store, id)), revision: 0 }) : rules;
}

export function* loadingRules(store: Store, games: Games, id: string): Work<Result<Rules>> {
  const read = yield* readingCampaign(store, id, selectingRules(store, games, id));
  return read.ok ? read.value : read;
}

/** The campaign must not change until it is done. */
export function* loadingTable(store: Store, games: Games, id: string): Work<Result<Table>> {
  const read = yield* readingCampaign(store, id, selectingTable(store, games, id));
  return read.ok ? read.value : read;
}

/** From one moment of the database, whoever else is writing to it. */
export function loadTable(store: Store, games: Games, id: string): Result<Table> {
  const read = readCampaign(store, id, () => finish(selectingTable(store, games, id)));
  return read.ok ? read.value : read;
}

function undoPlayOf(game: Game, position: Position): TableView['undoPlay'] {
  const last = lastPlay(position);
  if (!last) return null;
  const { events, step } = last.made;
  return { ...game.describe(position.state, events), step, asides: last.asides.length };
}

function redoOf(game: Game, { redo }: Position): TableView['redo'] {
  const steps: number[] = [];
  for (let next = redo; next; next = next.to.redo) steps.push(next.made.step);
  return redo && { label: game.describe(redo.to.state, redo.made.events).label, steps };
}

export function viewOf({ game, campaign, position, scenery }: Rules): TableView {
  const { state, step, last } = position;
  return {
    id: campaign.id,
    title: campaign.title,
    game: campaign.game,
    step,
    view: game.view(state),
    sites: scenery.sites,
    plots: scenery.plots ?? [],
    ordered: scenery.ordered,
    undo: last && game.describe(state, last.events),
    undoPlay: undoPlayOf(game, position),
    redo: redoOf(game, position),
  };
}

/** Applies `changes`, and keeps them only if `save` then succeeds. */
export function changeMural<T>(mural: Mural, changes: Change[], save: () => Result<T>): Result<T> {
  const { topZ } = mural;
  const newArt = changes.flatMap((change) => (change.op === 'art' && !mural.art.has(change.art.id) ? change.art : []));
  const places = placesBefore(mural, changes);
  const applied = applyChanges(mural, changes);
  const saved = applied.ok ? save() : applied;
  if (saved.ok) return saved;
  if (applied.ok) rollBack(mural, applied.value, places);
  // No change takes art back, and a later stamp must not find art here that the store never got.
  for (const { id } of newArt) mural.art.delete(id);
  mural.topZ = topZ;
  return saved;
}
