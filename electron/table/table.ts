import { applyChanges, type Change, placesBefore, rollBack } from '../../shared/mural/changes.ts';
import { type Mural, muralFrom } from '../../shared/mural/mural.ts';
import type { Scenery } from '../../shared/mural/scenery.ts';
import type { TableView } from '../../shared/protocol/table.ts';
import { type Result, refuse } from '../../shared/result.ts';
import { whole } from '../../shared/whole.ts';
import type { Game } from '../games/engine/game.ts';
import type { Games } from '../games/registry.ts';
import { selectBounds } from '../store/bounds.ts';
import { type Campaign, selectCampaign } from '../store/campaigns.ts';
import { selectMural } from '../store/murals.ts';
import { expectValid, readCampaign } from '../store/rows.ts';
import { selectEntries } from '../store/steps.ts';
import type { Store } from '../store/store.ts';
import { lastPlay, type Position, positionAfter } from './position.ts';

/** One campaign in memory. Between calls it is exactly what the store holds. */
export interface Table {
  readonly game: Game;
  readonly mural: Mural;
  campaign: Campaign;
  position: Position;
  scenery: Scenery;
}

export function loadTable(store: Store, games: Games, id: string): Result<Table> {
  const found = readCampaign(store, id, () => selectCampaign(store, id));
  if (!found.ok) return found;
  const campaign = found.value;
  const game = games.get(campaign.game);
  if (!game) return refuse(`"${campaign.title}" is a game of "${campaign.game}", which this Seriphin does not have.`);
  return readCampaign(store, id, () => {
    const setup = expectValid(whole(game.setupSchema), campaign.setup, 'Its set-up');
    // Without its lines and veils the table could not be told of the pause card.
    selectBounds(store, id);
    const position = positionAfter(game, setup, selectEntries(store, id, game.eventSchema));
    const scenery = game.scenery(position.state, campaign.title);
    return { game, campaign, position, scenery, mural: muralFrom(selectMural(store, id)) };
  });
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

export function viewOf({ game, campaign, position, scenery }: Table): TableView {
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
