import type { Game } from '../games/engine/game.ts';
import type { Entry } from '../store/steps.ts';

/** Where a game stands after part of its log. It is never changed in place. */
export interface Position<State = unknown, Event = unknown> {
  state: State;
  /** How many entries led here, retractions included. */
  step: number;
  /** Where chance stands. */
  counter: number;
  /** The step that a retraction would take back. */
  last: { events: Event[]; before: Position<State, Event> } | null;
  /** The events of the steps taken back since `last`. */
  undone: Event[][];
}

type Rules<Setup, State, Event> = Pick<Game<Setup, State, unknown, Event>, 'start' | 'apply' | 'noteUndo'>;

export function advance<Setup, State, Event>(
  game: Rules<Setup, State, Event>,
  position: Position<State, Event>,
  entry: Entry<Event>,
): Position<State, Event> {
  const step = position.step + 1;
  if (entry.kind === 'step') {
    const last = { events: entry.events, before: position };
    const state = entry.events.reduce((sofar, event) => game.apply(sofar, event), position.state);
    return { state, step, counter: entry.counter, last, undone: [] };
  }
  if (!position.last) throw new Error(`Step ${step} takes back a step that was never made`);
  const { before, events } = position.last;
  // Going further back must not wipe the notes of earlier undos from the chronicle.
  const notes = [...position.undone, events];
  const state = notes.reduce((sofar, note) => game.noteUndo(sofar, note), before.state);
  return { ...before, state, step, undone: [...before.undone, ...notes] };
}

export function positionAfter<Setup, State, Event>(
  game: Rules<Setup, State, Event>,
  setup: Setup,
  log: readonly Entry<Event>[],
): Position<State, Event> {
  const start: Position<State, Event> = { state: game.start(setup), step: 0, counter: 0, last: null, undone: [] };
  return log.reduce((position, entry) => advance(game, position, entry), start);
}
