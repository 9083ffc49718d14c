import { produce } from 'immer';
import type { Command, Commands, CommandType } from '../../../shared/games/chronicles/commands.ts';
import type { Limits, Offers } from '../../../shared/games/chronicles/offers.ts';
import { ok, type Result, refuse } from '../../../shared/result.ts';
import type { Circumstances } from '../game.ts';
import { withSequels } from '../sequels.ts';
import { sure } from '../sure.ts';
import { amendmentAppliers, amendmentRules } from './amendments.ts';
import { attackAppliers, attackRules, attackStages } from './attack.ts';
import { battleAppliers, battleRules, battleStages } from './battle.ts';
import { characterAppliers, characterRules, characterStages } from './characters.ts';
import { record } from './chronicle.ts';
import { emblemAppliers, emblemRules, emblemStages } from './emblems.ts';
import type { Event, Events, EventType } from './events.ts';
import { freePlayAppliers, freePlayRules, freePlayStages } from './free-play.ts';
import { locationAppliers, locationRules, locationStages } from './locations.ts';
import type { Appliers, Rule, Rules, Stages } from './phase.ts';
import { pileAppliers } from './piles.ts';
import { barredInPractice, practiceAppliers, practiceRules } from './practice/practice.ts';
import { pushAppliers, pushRules, pushStages } from './pushes.ts';
import { realCardAppliers, realCardRules, realCardStages } from './real-cards.ts';
import { setUpAppliers, setUpRules, setUpStages } from './set-up.ts';
import { nameAt, playerAt, type State } from './state.ts';
import { themeAppliers, themeRules, themeStages } from './theme.ts';
import { warAppliers, warRules, warStages } from './war.ts';

const RULES: Rules = {
  ...emblemRules,
  ...locationRules,
  ...setUpRules,
  ...characterRules,
  ...freePlayRules,
  ...pushRules,
  ...attackRules,
  ...battleRules,
  ...themeRules,
  ...warRules,
  ...realCardRules,
  ...practiceRules(obey),
  ...amendmentRules,
};

const STAGES: Stages = {
  ...emblemStages,
  ...locationStages,
  ...setUpStages,
  ...characterStages,
  ...freePlayStages,
  ...pushStages,
  ...attackStages,
  ...battleStages,
  ...themeStages,
  ...warStages,
  ...realCardStages,
};

/** An event that is not here changes only Votes and the chronicle. */
const APPLIERS: Partial<Appliers> = {
  ...pileAppliers,
  ...emblemAppliers,
  ...locationAppliers,
  ...setUpAppliers,
  ...characterAppliers,
  ...freePlayAppliers,
  ...pushAppliers,
  ...attackAppliers,
  ...battleAppliers,
  ...themeAppliers,
  ...warAppliers,
  ...realCardAppliers,
  ...practiceAppliers,
  ...amendmentAppliers,
};

export const COMMAND_TYPES = Object.keys(RULES) as CommandType[];

export function turnOf(state: State): number | null {
  return STAGES[state.stage].turn?.(state) ?? null;
}

function offerOf<Type extends CommandType>(state: State, type: Type, seat: number | null): Result<Limits[Type]> {
  const rule: Rule<Type> = RULES[type];
  if (!rule.stages.includes(state.stage)) return refuse(`Not now. ${rule.says}`);
  if (rule.by === 'table' && seat !== null) return refuse(`That is for the whole table. ${rule.says}`);
  if (rule.by === 'table' || rule.by === 'anyone') return rule.offer(state, seat);
  if (rule.by === 'turn' && seat !== turnOf(state)) {
    return refuse(`That is for ${nameAt(state, sure(turnOf(state), 'seat to wait for'))}. ${rule.says}`);
  }
  return seat === null ? refuse(`That is for one player. ${rule.says}`) : rule.offer(state, seat);
}

export function offersTo(state: State, seat: number | null): Offers {
  const offers: Offers = {};
  function add<Type extends CommandType>(type: Type): void {
    const offer = barredInPractice(state, type, seat) ?? offerOf(state, type, seat);
    if (offer.ok) offers[type] = offer.value;
  }
  COMMAND_TYPES.forEach(add);
  return offers;
}

function keepBooks<Type extends EventType>(state: State, type: Type, event: Events[Type]): void {
  APPLIERS[type]?.(state, event);
}

export function apply(state: State, event: Event): State {
  return produce(state, (draft) => {
    draft.undone = false;
    keepBooks(draft, event.type, event);
    if ('awards' in event) for (const { seat, votes } of event.awards) playerAt(draft, seat).votes += votes;
    record(draft, event);
  });
}

/** The events of the command alone, whether a player gave it or the app. */
function obey<Type extends CommandType>(
  state: State,
  command: Commands[Type] & { type: Type },
  circumstances: Circumstances,
): Result<Event[]> {
  const { seat } = circumstances;
  if (seat !== null && !state.players[seat]) return refuse('Nobody sits in that seat.');
  const offer = offerOf<Type>(state, command.type, seat);
  if (!offer.ok) return offer;
  // The offer has checked that a rule for one seat was given one.
  const rule = RULES[command.type] as Extract<Rule<Type>, { by: 'table' | 'anyone' }>;
  return rule.decide(state, { ...circumstances, command, limits: offer.value });
}

export function decide(state: State, command: Command, circumstances: Circumstances): Result<Event[]> {
  const events = barredInPractice(state, command.type, circumstances.seat) ?? obey(state, command, circumstances);
  const sequelOf = (next: State): Event[] => STAGES[next.stage].sequel?.(next, circumstances) ?? [];
  return events.ok ? ok(withSequels(state, events.value, apply, sequelOf)) : events;
}
