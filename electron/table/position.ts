import type { Game } from '../games/engine/game.ts';
import type { Entry, StepEntry } from '../store/steps.ts';

/** A step that still stands. */
export interface Made<State = unknown, Event = unknown> {
  events: Event[];
  /** Its number in the log. */
  step: number;
  aside: StepEntry['aside'];
  before: Position<State, Event>;
}

/** Where a game stands after part of its log. It is never changed in place. */
export interface Position<State = unknown, Event = unknown> {
  state: State;
  /** How many entries led here, retractions and redos included. */
  step: number;
  /** Where chance stands. */
  counter: number;
  /** The step that a retraction would take back. */
  last: Made<State, Event> | null;
  /** The events of the steps taken back since `last`. */
  undone: Event[][];
  /** The step that was just taken back, and where the game stood until then. */
  redo: { made: Made<State, Event>; to: Position<State, Event> } | null;
}

type Rules<Setup, State, Event> = Pick<Game<Setup, State, unknown, Event>, 'start' | 'apply' | 'noteUndo'>;

/** The steps that stand, the latest first. */
export function* stepsBehind<State, Event>(position: Position<State, Event>): Generator<Made<State, Event>> {
  for (let made = position.last; made; made = made.before.last) yield made;
}

/** The latest step of play, and the notes and corrections made since, in order. */
export function lastPlay(position: Position): { made: Made; asides: Made[] } | null {
  const asides: Made[] = [];
  for (const made of stepsBehind(position)) {
    if (!made.aside) return { made, asides };
    asides.unshift(made);
  }
  return null;
}

function afterStep<Setup, State, Event>(
  game: Rules<Setup, State, Event>,
  before: Position<State, Event>,
  { events, counter, aside }: StepEntry<Event>,
  step: number,
): Position<State, Event> {
  const last = { events, step, aside, before };
  const state = events.reduce((sofar, event) => game.apply(sofar, event), before.state);
  return { state, step, counter, last, undone: [], redo: null };
}

export function advance<Setup, State, Event>(
  game: Rules<Setup, State, Event>,
  position: Position<State, Event>,
  entry: Entry<Event>,
): Position<State, Event> {
  const step = position.step + 1;
  if (entry.kind === 'step') return afterStep(game, position, entry, step);
  if (entry.kind === 'redo') {
    if (!position.redo) throw new Error(`Step ${step} redoes a step that was never taken back`);
    return { ...position.redo.to, step };
  }
  // Going further back must not wipe the notes of earlier undos from the chronicle.
  let [made, earlier] = [position.last, position.undone];
  for (let passed = 0; made && passed < (entry.past ?? 0); passed++)
    [made, earlier] = [made.before.last, [...made.before.undone, ...earlier]];
  if (!made) throw new Error(`Step ${step} takes back a step that was never made`);
  const notes = [...earlier, made.events];
  const back = (entry.kept ?? []).reduce((sofar, kept) => afterStep(game, sofar, kept, step), made.before);
  const state = notes.reduce((sofar, note) => game.noteUndo(sofar, note), back.state);
  return { ...back, state, step, undone: [...back.undone, ...notes], redo: { made, to: position } };
}

export function positionAfter<Setup, State, Event>(
  game: Rules<Setup, State, Event>,
  setup: Setup,
  log: readonly Entry<Event>[],
): Position<State, Event> {
  const start: Position<State, Event> = {
    state: game.start(setup),
    step: 0,
    counter: 0,
    last: null,
    undone: [],
    redo: null,
  };
  return log.reduce((position, entry) => advance(game, position, entry), start);
}
