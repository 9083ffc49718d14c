import { z } from 'zod';
import { newId } from '../../shared/id.ts';
import { blankSnapshot, muralFrom, sitesLeftToRight } from '../../shared/mural/mural.ts';
import type { Params } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/notices.ts';
import type { CampaignCard } from '../../shared/protocol/table.ts';
import { ok, parse, parseInput, type Result, refuse } from '../../shared/result.ts';
import { finish, type Work } from '../../shared/work.ts';
import type { Games } from '../games/registry.ts';
import { createLibrary } from '../library/library.ts';
import { insertCampaign, markAsPractice, updateCampaign } from '../store/campaigns.ts';
import { appendGesture, saveFrame } from '../store/murals.ts';
import { unindexCampaign } from '../store/search.ts';
import { appendStep, hasStep, type StepEntry, type StepRow, seatOfStep } from '../store/steps.ts';
import type { Store } from '../store/store.ts';
import { chanceFrom, newSeed } from './chance.ts';
import { advance, type Position, positionAfter, stepsBehind } from './position.ts';
import { NO_SCENERY, staging } from './scenery.ts';
import { completed } from './setup.ts';
import { changeMural, type Table, viewOf } from './table.ts';

export interface Services {
  store: Store;
  games: Games;
}

export const STALE = 'The game has moved on since then. Look again before you choose.';

/** Data is parsed as it will come back from the store, so that nothing is saved that could not be read again. */
function asStored(data: unknown): unknown {
  return JSON.parse(JSON.stringify(data ?? null));
}

/**
 * Moves the table to a new title or position. `record` writes the cause, in one transaction with its marks and summary.
 * The game is asked for everything first, so that a fault in it saves nothing. It pauses only before it changes anything.
 */
function* committing(
  { store }: Services,
  table: Table,
  { campaign, position }: Pick<Table, 'campaign' | 'position'>,
  record?: (now: string) => void,
): Work<Result<Notice[]>> {
  const { game, mural } = table;
  const next = { ...table, campaign, position, scenery: game.scenery(position.state, campaign.title) };
  const summary = game.summary(position.state);
  const notices: Notice[] = [{ type: 'table', table: viewOf(next) }];
  const changes = yield* staging(createLibrary(store), mural, table.scenery, next.scenery, position.step);
  if (changes.length > 0) notices.unshift({ type: 'mural', campaign: campaign.id, changes });

  const saved = changeMural(mural, changes, () =>
    store.write(() => {
      const now = new Date().toISOString();
      record?.(now);
      updateCampaign(store, campaign, summary, now);
      unindexCampaign(store, campaign.id);
      const gesture = { commandId: null, author: 'rules', step: position.step, changes };
      if (changes.length > 0) appendGesture(store, campaign.id, mural, gesture, now);
      return notices;
    }),
  );
  if (saved.ok) Object.assign(table, next, { revision: table.revision + 1 });
  return saved;
}

export function appending(services: Services, table: Table, row: Omit<StepRow, 'step'>): Work<Result<Notice[]>> {
  const { campaign } = table;
  const position = advance(table.game, table.position, row.entry);
  return committing(services, table, { campaign, position }, (now) =>
    appendStep(services.store, campaign.id, { ...row, step: position.step }, now),
  );
}

/** Only the host chooses an `id` or a `seed`, and an id that is taken is refused. */
export function* creating(
  services: Services,
  params: Params<'campaigns.create'>,
  id: string = newId(),
  seed: string = newSeed(),
): Work<Result<CampaignCard>> {
  const game = services.games.get(params.game);
  if (!game) return refuse(`There is no game called "${params.game}".`);
  const asked = parseInput(game.setupSchema, asStored(params.setup), 'That set-up');
  if (!asked.ok) return asked;
  const setup = completed(game, asked.value, seed);

  const card = { id, title: params.title, game: params.game };
  const campaign = { ...card, setup, seed };
  const position = positionAfter(game, setup, []);
  const summary = game.summary(position.state);
  const mural = muralFrom(blankSnapshot());
  const table = { game, campaign, position, mural, scenery: NO_SCENERY, revision: 0 };
  let createdAt = '';
  const saved = yield* committing(services, table, table, (now) => {
    createdAt = now;
    insertCampaign(services.store, campaign, now);
    if (params.practice) markAsPractice(services.store, id);
    saveFrame(services.store, campaign.id, mural);
  });
  return saved.ok ? ok({ ...card, createdAt, updatedAt: createdAt, ...summary }) : saved;
}

export function create(...order: Parameters<typeof creating>): Result<CampaignCard> {
  return finish(creating(...order));
}

export function renaming(
  services: Services,
  table: Table,
  { title }: Params<'campaigns.rename'>,
): Work<Result<Notice[]>> {
  return committing(services, table, { campaign: { ...table.campaign, title }, position: table.position });
}

interface Move {
  seat: number | null;
  command: unknown;
}

/** What some moves come to at a position, as one step: all of them, or a refusal. */
export function decideStep({ store }: Services, table: Table, from: Position, moves: Move[]): Result<StepEntry> {
  const { game, campaign, mural } = table;
  const { chance, counter } = chanceFrom(campaign.seed, from.counter);
  const sites = sitesLeftToRight(mural).map((site) => site.id);
  const nameOf = (symbol: string): string => createLibrary(store).symbol(symbol)?.name ?? symbol;
  let { state } = from;
  let latest: unknown[] = [];
  const events: unknown[] = [];
  for (const { seat, command } of moves) {
    state = latest.reduce((sofar, event) => game.apply(sofar, event), state);
    const decided = game.decide(state, command, { seat, chance, sites, nameOf });
    if (!decided.ok) return decided;
    const stored = parse(z.array(game.eventSchema), asStored(decided.value), 'The outcome of that command');
    if (!stored.ok) return stored;
    latest = stored.value;
    events.push(...latest);
  }
  const aside = moves.length === 1 && moves.find(({ command }) => game.isAside(command));
  return ok({ kind: 'step', events, counter: counter(), ...(aside && { aside }) });
}

/**
 * Whether a move chosen at an earlier step conflicts with nothing since: nothing was undone, only other players have
 * played, and none of their steps changed the choice that its player saw.
 */
function stillStands({ store }: Services, { game, campaign, position }: Table, move: Move, step: number): boolean {
  if (step >= position.step) return step === position.step;
  if (game.isAside(move.command)) return true;
  if (game.isSideBySide(move.command)) {
    // A ballot that was held up must not count in a later round.
    const since = [...stepsBehind(position)].filter((made) => made.step > step && !made.aside);
    return since.every(({ before }) => game.isOpenTo(before.state, move.command, move.seat));
  }
  let expected = position.step;
  for (const made of stepsBehind(position)) {
    if (made.step !== expected-- || made.before.step !== expected) return false;
    const seat = seatOfStep(store, campaign.id, made.step);
    if (!made.aside && (seat === null || move.seat === null || seat === move.seat)) return false;
    if (!game.isSameChoice(made.before.state, position.state, move.command, move.seat)) return false;
    if (expected === step) return true;
  }
  return false;
}

export function* playing(services: Services, table: Table, params: Params<'table.play'>): Work<Result<Notice[]>> {
  const { id, seat, step, further = [] } = params;
  if (hasStep(services.store, table.campaign.id, id)) return ok([]);
  const moves: Move[] = [];
  for (const move of [params, ...further]) {
    const command = parseInput(table.game.commandSchema, move.command, 'That command');
    if (!command.ok) return command;
    moves.push({ seat: move.seat, command: command.value });
  }
  if (!moves.every((move) => stillStands(services, table, move, step))) return refuse(STALE);

  const entry = decideStep(services, table, table.position, moves);
  if (!entry.ok) return entry;
  return entry.value.events.length === 0
    ? ok([])
    : yield* appending(services, table, { commandId: id, seat, entry: entry.value });
}

export function play(...move: Parameters<typeof playing>): Result<Notice[]> {
  return finish(playing(...move));
}
