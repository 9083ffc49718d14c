import { type Command, commandSchema, type Setup, setupSchema } from '../../../shared/games/chronicles/commands.ts';
import type { Game } from '../game.ts';
import { noteUndo } from './chronicle.ts';
import { type Event, eventSchema } from './events.ts';
import { apply, decide } from './rules.ts';
import { scenery } from './scenery.ts';
import { type State, start } from './state.ts';
import { describe } from './steps.ts';
import { story } from './story.ts';
import { drawers, secrets, summary, view } from './view.ts';

export const chronicles = {
  setupSchema,
  commandSchema,
  eventSchema,
  start,
  decide,
  apply,
  isSideBySide: ({ type }) => type === 'nominate' || type === 'note' || type === 'correct',
  describe,
  noteUndo,
  view,
  secrets,
  drawers,
  scenery,
  summary,
  story,
} satisfies Game<Setup, State, Command, Event>;
