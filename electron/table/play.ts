import { z } from 'zod';
import { newId } from '../../shared/id.ts';
import { blankSnapshot, muralFrom, sitesLeftToRight } from '../../shared/mural/mural.ts';
import type { Params } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/notices.ts';
import type { CampaignCard } from '../../shared/protocol/table.ts';
import { ok, parse, parseInput, type Result, refuse } from '../../shared/result.ts';
import type { Games } from '../games/registry.ts';
import { createLibrary } from '../library/library.ts';
import { insertCampaign, markAsPractice, updateCampaign } from '../store/campaigns.ts';
import { appendGesture, saveFrame } from '../store/murals.ts';
import { indexCampaign } from '../store/search.ts';
import { appendStep, hasStep, type StepRow } from '../store/steps.ts';
import type { Store } from '../store/store.ts';
import { chanceFrom, newSeed } from './chance.ts';
import { advance, positionAfter } from './position.ts';
import { NO_SCENERY, sceneryChanges } from './scenery.ts';
import { changeMural, type Table, viewOf } from './table.ts';

export interface Services {
  store: Store;
  games: Games;
}

const STALE = 'The game has moved on since then. Look again before you choose.';

/** Parses data as it will come back from the store, so that nothing is saved that could not be read again. */
function asStored<T>(schema: z.ZodType<T>, data: unknown, what: string): Result<T> {
  return parse(schema, JSON.parse(JSON.stringify(data ?? null)), what);
}

/**
 * Moves the table to a new title or position. `record` writes the cause, in one transaction with its marks and summary.
 * The game is asked for everything first, so that a fault in it saves nothing.
 */
function commit(
  { store }: Services,
  table: Table,
  { campaign, position }: Pick<Table, 'campaign' | 'position'>,
  record?: (now: string) => void,
): Result<Notice[]> {
  const { game, mural } = table;
  const next = { ...table, campaign, position, scenery: game.scenery(position.state, campaign.title) };
  const summary = game.summary(position.state);
  const story = game.story(position.state);
  const notices: Notice[] = [{ type: 'table', table: viewOf(next) }];
  const changes = sceneryChanges(createLibrary(store), mural, table.scenery, next.scenery, position.step);
  if (changes.length > 0) notices.unshift({ type: 'mural', campaign: campaign.id, changes });

  const saved = changeMural(mural, changes, () =>
    store.write(() => {
      const now = new Date().toISOString();
      record?.(now);
      updateCampaign(store, campaign, summary, now);
      indexCampaign(store, campaign, story, mural);
      const gesture = { commandId: null, author: 'rules', step: position.step, changes };
      if (changes.length > 0) appendGesture(store, campaign.id, mural, gesture, now);
      return notices;
    }),
  );
  if (saved.ok) Object.assign(table, next);
  return saved;
}

function append(services: Services, table: Table, row: Omit<StepRow, 'step'>): Result<Notice[]> {
  const { campaign } = table;
  const position = advance(table.game, table.position, row.entry);
  return commit(services, table, { campaign, position }, (now) =>
    appendStep(services.store, campaign.id, { ...row, step: position.step }, now),
  );
}

/** Only the host chooses an `id` or a `seed`, and an id that is taken is refused. */
export function create(
  services: Services,
  params: Params<'campaigns.create'>,
  id: string = newId(),
  seed: string = newSeed(),
): Result<CampaignCard> {
  const game = services.games.get(params.game);
  if (!game) return refuse(`There is no game called "${params.game}".`);
  const setup = asStored(game.setupSchema, params.setup, 'That set-up');
  if (!setup.ok) return setup;

  const card = { id, title: params.title, game: params.game };
  const campaign = { ...card, setup: setup.value, seed };
  const position = positionAfter(game, setup.value, []);
  const summary = game.summary(position.state);
  const mural = muralFrom(blankSnapshot());
  const table = { game, campaign, position, mural, scenery: NO_SCENERY };
  let createdAt = '';
  const saved = commit(services, table, table, (now) => {
    createdAt = now;
    insertCampaign(services.store, campaign, now);
    if (params.practice) markAsPractice(services.store, id);
    saveFrame(services.store, campaign.id, mural);
  });
  return saved.ok ? ok({ ...card, createdAt, updatedAt: createdAt, ...summary }) : saved;
}

export function rename(services: Services, table: Table, { title }: Params<'campaigns.rename'>): Result<Notice[]> {
  return commit(services, table, { campaign: { ...table.campaign, title }, position: table.position });
}

export function play(services: Services, table: Table, params: Params<'table.play'>): Result<Notice[]> {
  const { game, campaign, position, mural } = table;
  const { id, seat, step } = params;
  if (hasStep(services.store, campaign.id, id)) return ok([]);
  const command = parseInput(game.commandSchema, params.command, 'That command');
  if (!command.ok) return command;
  if (step > position.step || (step < position.step && !game.isSideBySide(command.value))) return refuse(STALE);

  const { chance, counter } = chanceFrom(campaign.seed, position.counter);
  const decided = game.decide(position.state, command.value, {
    seat,
    chance,
    sites: sitesLeftToRight(mural).map((site) => site.id),
    nameOf: (symbol) => createLibrary(services.store).symbol(symbol)?.name ?? symbol,
  });
  if (!decided.ok) return decided;
  if (decided.value.length === 0) return ok([]);
  const events = asStored(z.array(game.eventSchema), decided.value, 'The outcome of that command');
  if (!events.ok) return events;
  const entry = { kind: 'step', events: events.value, counter: counter() } as const;
  return append(services, table, { commandId: id, seat, entry });
}

export function undo(services: Services, table: Table, { id, step, agreed }: Params<'table.undo'>): Result<Notice[]> {
  const { game, campaign, position } = table;
  if (hasStep(services.store, campaign.id, id)) return ok([]);
  if (step !== position.step) return refuse(STALE);
  if (!position.last) return refuse('There is nothing to undo.');
  const { label, revealed } = game.describe(position.state, position.last.events);
  if (revealed && !agreed) {
    return refuse(`"${label}" showed something that was hidden. The table must agree to undo it.`);
  }
  return append(services, table, { commandId: id, seat: null, entry: { kind: 'retraction' } });
}
