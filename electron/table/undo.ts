import type { Params } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/notices.ts';
import { ok, type Result, refuse } from '../../shared/result.ts';
import type { Work } from '../../shared/work.ts';
import { hasStep, type StepEntry } from '../store/steps.ts';
import { appending, decideStep, type Services, STALE } from './play.ts';
import { advance, lastPlay, type Made, type Position } from './position.ts';
import type { Table } from './table.ts';

/** Makes notes and corrections again at an earlier position. One about something that is gone there goes with it. */
function remade(services: Services, table: Table, asides: Made[], from: Position): StepEntry[] {
  const { game } = table;
  let position = from;
  return asides.flatMap(({ aside, before }) => {
    const given = game.commandSchema.safeParse(aside?.command);
    const command = given.success && game.carryOver(given.data, before.state, position.state);
    const entry = aside && command ? decideStep(services, table, position, [{ seat: aside.seat, command }]) : null;
    if (!entry?.ok || entry.value.events.length === 0) return [];
    position = advance(game, position, entry.value);
    return [entry.value];
  });
}

export function* undoing(services: Services, table: Table, params: Params<'table.undo'>): Work<Result<Notice[]>> {
  const { campaign, position } = table;
  const { id, step, agreed, keepAsides } = params;
  if (hasStep(services.store, campaign.id, id)) return ok([]);
  if (step !== position.step) return refuse(STALE);
  const { made, asides = [] } = keepAsides ? { ...lastPlay(position) } : { made: position.last };
  if (!made) return refuse('There is nothing to undo.');
  const { label, revealed } = table.game.describe(position.state, made.events);
  if (revealed && !agreed) {
    return refuse(`"${label}" showed something that was hidden. The table must agree to undo it.`);
  }
  const since = asides.length > 0 && { past: asides.length, kept: remade(services, table, asides, made.before) };
  return yield* appending(services, table, { commandId: id, seat: null, entry: { kind: 'retraction', ...since } });
}

export function* redoing(services: Services, table: Table, { id, step }: Params<'table.redo'>): Work<Result<Notice[]>> {
  const { campaign, position } = table;
  if (hasStep(services.store, campaign.id, id)) return ok([]);
  if (step !== position.step) return refuse(STALE);
  if (!position.redo) return refuse('There is nothing to redo.');
  return yield* appending(services, table, { commandId: id, seat: null, entry: { kind: 'redo' } });
}
