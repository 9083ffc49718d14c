import { dequal } from 'dequal';
import { produce } from 'immer';
import { ok, type Refusal, type Result, refuse } from '../../../shared/result.ts';
import { listed } from '../../../shared/words.ts';
import { carryOver } from './carry-over.ts';
import { labelOf, type StepName, withEntry } from './chronicle.ts';
import { ensure } from './ensure.ts';
import type { Circumstances, Game } from './game.ts';
import type { Appliers, CommandType, Context, GameTypes, Rules, StageRules, TableRule } from './types.ts';

export interface Rulebook<G extends GameTypes> {
  rules: Rules<G>;
  stages: Record<G['state']['stage'], StageRules<G>>;
  /** An event that is not here changes only the chronicle. */
  appliers: Partial<Appliers<G>>;
  /** Changes the draft after every event, whatever its type. */
  onEveryEvent?(state: G['state'], event: G['event']): void;
  /** Why nobody at the screen may give a command that the rules would allow. */
  barred?(state: G['state'], type: CommandType<G>, seat: number | null): Refusal | null;
  /** The notes and corrections: they are taken at any step, and outlive the undoing of the step before them. */
  asides?: CommandType<G>[];
  /** The players' names, by seat. */
  players(state: G['state']): string[];
  /** What the event that opens a step is called. One in lower case follows the name of its seat's player. */
  labels: Partial<Record<G['event']['type'], string>>;
  /** Whether an event shows anyone something hidden. */
  reveals(event: G['event']): boolean;
  isChronicled(event: G['event']): boolean;
  /** The scene that a new entry of the chronicle belongs to. */
  sceneNow(state: G['state']): G['state']['chronicle'][number]['scene'];
}

export interface Engine<G extends GameTypes>
  extends Pick<
    Game<unknown, G['state'], G['command'], G['event']>,
    'decide' | 'apply' | 'describe' | 'noteUndo' | 'isOpenTo' | 'isSameChoice' | 'isAside' | 'carryOver'
  > {
  commandTypes: CommandType<G>[];
  awaited(state: G['state']): number[];
  /** Of the commands that are this seat's to give in this stage, the limits of each, or why it cannot be given now. */
  offersTo(
    state: G['state'],
    seat: number | null,
  ): { may: Partial<G['limits']>; mayNot: Partial<Record<CommandType<G>, string>> };
}

/** The offer of a command that has no limits. */
export function noLimits(): Result<Record<string, never>> {
  return ok({});
}

export function createEngine<G extends GameTypes>(book: Rulebook<G>): Engine<G> {
  type State = G['state'];
  type Event = G['event'];
  type Rule = TableRule<G, CommandType<G>>;
  // `isFor` checks the seat against the rule, so a rule for seats alone is never given the table's null.
  const rules = book.rules as object as Record<CommandType<G>, Rule>;
  const commandTypes: CommandType<G>[] = Object.keys(rules);
  const stageOf = ({ stage }: { stage: State['stage'] }): StageRules<G> => book.stages[stage];
  const awaited = (state: State): number[] => [stageOf(state).waits?.(state) ?? []].flat();
  const nameAt = (state: State, seat: number): string => ensure(book.players(state)[seat], `seat ${seat}`);

  function seatsFor(state: State, { by }: Rule): number[] {
    if (typeof by === 'function') return by(state);
    if (by === 'awaited') return awaited(state);
    return by === 'table' ? [] : [...book.players(state).keys()];
  }

  function isFor(state: State, rule: Rule, seat: number | null): boolean {
    if (!rule.stages.includes(state.stage)) return false;
    if (seat !== null) return seatsFor(state, rule).includes(seat);
    return rule.orTable ?? (rule.by === 'table' || rule.by === 'anyone');
  }

  function notFor(state: State, rule: Rule): Refusal {
    const seats = rule.stages.includes(state.stage) ? seatsFor(state, rule) : [];
    if (seats.length === 0 && !isFor(state, rule, null)) return refuse(`Not now. ${rule.says}`);
    const who = rule.by === 'any seat' ? 'one player' : listed(seats.map((seat) => nameAt(state, seat)));
    return refuse(`That is for ${who || 'the whole table'}. ${rule.says}`);
  }

  function offersTo(state: State, seat: number | null): ReturnType<Engine<G>['offersTo']> {
    const offers: ReturnType<Engine<G>['offersTo']> = { may: {}, mayNot: {} };
    for (const type of commandTypes.filter((one) => isFor(state, rules[one], seat))) {
      const offer = book.barred?.(state, type, seat) ?? rules[type].offer(state, seat);
      if (offer.ok) offers.may[type] = offer.value;
      else offers.mayNot[type] = offer.reason;
    }
    return offers;
  }

  function apply(state: State, event: Event): State {
    const type: Event['type'] = event.type;
    const applier = book.appliers[type] as ((draft: State, event: Event) => void) | undefined;
    const next = produce(state, (draft: State) => {
      applier?.(draft, event);
      book.onEveryEvent?.(draft, event);
    });
    return book.isChronicled(event) ? withEntry(next, event, book.sceneNow(next)) : next;
  }

  function contextOf(state: State, circumstances: Circumstances): Context<G> {
    return { ...circumstances, after: (events) => events.reduce(apply, state) };
  }

  /** The events of the command alone. */
  function eventsOf(state: State, command: G['command'], circumstances: Circumstances): Result<Event[]> {
    const { seat } = circumstances;
    const rule = rules[command.type as CommandType<G>];
    if (seat !== null && !(seat in book.players(state))) return refuse('Nobody sits in that seat.');
    const offer = isFor(state, rule, seat) ? rule.offer(state, seat) : notFor(state, rule);
    if (!offer.ok) return offer;
    return rule.decide(state, {
      ...contextOf(state, circumstances),
      command: command as Extract<G['command'], { type: CommandType<G> }>,
      limits: offer.value,
      playFor: (other, next) => eventsOf(state, next, { ...circumstances, seat: other }),
    });
  }

  /** The events, and all that follows from them before anyone has to choose again. */
  function withFollowUps(state: State, events: Event[], circumstances: Circumstances): Event[] {
    if (events.length === 0) return [];
    const next = events.reduce(apply, state);
    const following = stageOf(next).followUp?.(next, contextOf(next, circumstances)) ?? [];
    return [...events, ...withFollowUps(next, following, circumstances)];
  }

  function stepName(events: Event[]): StepName {
    const first = ensure(events[0], 'event in this step');
    const words = ensure<string>(book.labels[first.type as Event['type']], `label for ${first.type}`);
    const isSeats = /^[a-z]/.test(words) && 'seat' in first;
    return { seat: isSeats && typeof first.seat === 'number' ? first.seat : null, words };
  }

  return {
    commandTypes,
    awaited,
    offersTo,
    apply,
    isAside: ({ type }) => book.asides?.includes(type) ?? false,
    carryOver,
    isOpenTo: (state, { type }, seat) => isFor(state, rules[type as CommandType<G>], seat),
    isSameChoice(then, now, { type }, seat) {
      const rule = rules[type as CommandType<G>];
      const choiceIn = (state: State): unknown =>
        isFor(state, rule, seat) && [state.stage, book.sceneNow(state), rule.offer(state, seat)];
      return dequal(choiceIn(then), choiceIn(now));
    },
    decide(state, command, circumstances) {
      const events = book.barred?.(state, command.type, circumstances.seat) ?? eventsOf(state, command, circumstances);
      return events.ok ? ok(withFollowUps(state, events.value, circumstances)) : events;
    },
    describe: (state, events) => ({
      label: labelOf(stepName(events), (seat) => nameAt(state, seat)),
      revealed: events.some(book.reveals),
    }),
    noteUndo: (state, events) => withEntry(state, { type: 'undone', step: stepName(events) }, book.sceneNow(state)),
  };
}
