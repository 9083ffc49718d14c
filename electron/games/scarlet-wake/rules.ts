import { produce } from 'immer';
import type { Command, Commands, CommandType } from '../../../shared/games/scarlet-wake/commands.ts';
import type { Hindrances, Limits, Offers } from '../../../shared/games/scarlet-wake/offers.ts';
import type { View } from '../../../shared/games/scarlet-wake/view.ts';
import { ok, type Refusal, type Result, refuse } from '../../../shared/result.ts';
import { listed } from '../../../shared/words.ts';
import type { Circumstances } from '../game.ts';
import { withSequels } from '../sequels.ts';
import { aftermathAppliers } from './aftermath.ts';
import { amendmentAppliers, amendmentRules } from './amendments.ts';
import { bindAppliers, bindRules, bindStages } from './binds.ts';
import { record } from './chronicle.ts';
import { contestAppliers, contestRules, contestStages } from './contests.ts';
import { cooperationAppliers, cooperationRules, cooperationStages } from './cooperation.ts';
import { dilemmaAppliers, dilemmaRules, dilemmaStages } from './dilemmas.ts';
import { encounterAppliers, encounterRules, encounterStages } from './encounters.ts';
import { eveningAppliers, eveningRules, eveningStages } from './evenings.ts';
import type { Event, Events, EventType } from './events.ts';
import { kickAppliers, kickRules } from './kick.ts';
import { makingAppliers, makingRules, makingStages } from './making.ts';
import type { After, Appliers, Rule, Rules, Stages } from './phase.ts';
import { rollAppliers, rollRules } from './rolls.ts';
import { sceneAppliers, sceneRules, sceneStages } from './scenes.ts';
import { scoreAppliers } from './scores.ts';
import { pcAt, type State } from './state.ts';
import { trialAppliers, trialRules, trialStages } from './trials.ts';
import { turnAppliers, turnRules, turnStages } from './turns.ts';
import { voteAppliers, voteRules, voteStages } from './votes.ts';
import { waveAppliers, waveRules, waveStages } from './waves.ts';
import { weaponAppliers, weaponRules } from './weapons.ts';

const STAGES: Stages = {
  ...makingStages,
  ...eveningStages,
  ...turnStages,
  ...sceneStages,
  ...encounterStages,
  ...waveStages,
  ...contestStages,
  ...cooperationStages,
  ...bindStages,
  ...trialStages,
  ...dilemmaStages,
  ...voteStages,
};

const RULES: Rules = {
  ...makingRules,
  ...eveningRules,
  ...turnRules,
  ...sceneRules,
  ...encounterRules,
  ...waveRules,
  ...contestRules,
  ...cooperationRules,
  ...bindRules,
  ...trialRules,
  ...weaponRules,
  ...dilemmaRules,
  ...kickRules,
  ...voteRules,
  ...amendmentRules,
  ...rollRules(STAGES),
};

/** An event that is not here changes only the chronicle. */
const APPLIERS: Partial<Appliers> = {
  ...makingAppliers,
  ...eveningAppliers,
  ...turnAppliers,
  ...sceneAppliers,
  ...scoreAppliers,
  ...encounterAppliers,
  ...waveAppliers,
  ...aftermathAppliers,
  ...contestAppliers,
  ...cooperationAppliers,
  ...bindAppliers,
  ...trialAppliers,
  ...weaponAppliers,
  ...dilemmaAppliers,
  ...kickAppliers,
  ...voteAppliers,
  ...amendmentAppliers,
  ...rollAppliers,
};

export const COMMAND_TYPES = Object.keys(RULES) as CommandType[];

export function awaitedIn(state: State): number[] {
  return STAGES[state.stage].waits(state);
}

export function poolsToRoll(state: State): View['roll'] {
  return STAGES[state.stage].roll?.pools(state) ?? null;
}

/** Whichever kind a rule is, `isFor` has checked the seat against it. */
function ruleFor<Type extends CommandType>(type: Type): Extract<Rule<Type>, { table: true }> {
  return RULES[type] as Extract<Rule<Type>, { table: true }>;
}

function isFor(state: State, type: CommandType, seat: number | null): boolean {
  const { stages, table, by } = RULES[type];
  return stages.includes(state.stage) && (seat === null ? table : by(state).includes(seat));
}

function notFor(state: State, type: CommandType): Refusal {
  const { stages, table, by, says } = RULES[type];
  const players = stages.includes(state.stage) ? by(state).map((seat) => pcAt(state, seat).player) : null;
  if (!players || (players.length === 0 && !table)) return refuse(`Not now. ${says}`);
  return refuse(`That is for ${listed(players) || 'the whole table'}. ${says}`);
}

export function offersTo(state: State, seat: number | null): { may: Offers; mayNot: Hindrances } {
  const may: Offers = {};
  const mayNot: Hindrances = {};
  function add<Type extends CommandType>(type: Type): void {
    const offer: Result<Limits[Type]> = ruleFor(type).offer(state, seat);
    if (offer.ok) may[type] = offer.value;
    else mayNot[type] = offer.reason;
  }
  COMMAND_TYPES.filter((type) => isFor(state, type, seat)).forEach(add);
  return { may, mayNot };
}

function keepBooks<Type extends EventType>(state: State, type: Type, event: Events[Type]): void {
  APPLIERS[type]?.(state, event);
}

export function apply(state: State, event: Event): State {
  return record(
    produce(state, (draft) => keepBooks(draft, event.type, event)),
    event,
  );
}

function afterFrom(state: State): After {
  return (events) => events.reduce(apply, state);
}

function sequelOf(state: State): Event[] {
  return STAGES[state.stage].sequel?.(state, afterFrom(state)) ?? [];
}

function obey<Type extends CommandType>(
  state: State,
  command: Commands[Type] & { type: Type },
  { seat, chance }: Circumstances,
): Result<Event[]> {
  if (seat !== null && !state.pcs[seat]) return refuse('Nobody sits in that seat.');
  if (!isFor(state, command.type, seat)) return notFor(state, command.type);
  const rule = ruleFor<Type>(command.type);
  const offer = rule.offer(state, seat);
  return offer.ok ? rule.decide(state, { seat, command, limits: offer.value, chance, after: afterFrom(state) }) : offer;
}

export function decide(state: State, command: Command, circumstances: Circumstances): Result<Event[]> {
  const events = obey(state, command, circumstances);
  return events.ok ? ok(withSequels(state, events.value, apply, sequelOf)) : events;
}
