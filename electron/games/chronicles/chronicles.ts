import { type Command, commandSchema, type Setup, setupSchema } from '../../../shared/games/chronicles/commands.ts';
import type { Game } from '../engine/game.ts';
import { type Event, eventSchema } from './events.ts';
import { layouts } from './layouts/layouts.ts';
import { engine } from './rules.ts';
import { type State, start } from './state.ts';
import { story } from './story.ts';
import { penHolders, secrets, summary, view } from './view.ts';

export const chronicles = {
  setupSchema: setupSchema.superRefine(layouts.check),
  commandSchema,
  eventSchema,
  withLayout: layouts.withLayout,
  afresh: { painting: 'everything' },
  start,
  ...engine,
  isSideBySide: ({ type }) => type === 'nominate',
  noteUndo: (state, events) => ({ ...engine.noteUndo(state, events), undone: true }),
  view,
  secrets,
  penHolders,
  scenery: (state, title) => layouts.of(state).scenery(state, title),
  summary,
  story,
} satisfies Game<Setup, State, Command, Event>;
