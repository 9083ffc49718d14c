import { type Command, type CommandType, commandSchema } from '../../../shared/games/scarlet-wake/commands.ts';
import { type Setup, setupSchema } from '../../../shared/games/scarlet-wake/setup.ts';
import type { Game } from '../engine/game.ts';
import { type Event, eventSchema } from './events.ts';
import { layouts } from './layouts/layouts.ts';
import { engine } from './rules.ts';
import { type State, start } from './state.ts';
import { bookmark } from './story/chapters.ts';
import { story } from './story.ts';
import { penHolders, secrets, summary, view } from './view.ts';

const SIDE_BY_SIDE: CommandType[] = [
  'make-pc',
  'choose-method',
  'make-boss',
  'share-boss',
  'drop-boss',
  'fill-list',
  'ballot',
  'choose-reward',
  'vote',
  'bequeath',
  'deal-portrait',
  'change-portrait',
];

export const scarletWake = {
  setupSchema: setupSchema.superRefine(layouts.check),
  commandSchema,
  eventSchema,
  withLayout: layouts.withLayout,
  start,
  ...engine,
  isSideBySide: ({ type }) => SIDE_BY_SIDE.includes(type),
  view,
  secrets,
  penHolders,
  scenery: (state, title) => layouts.of(state).scenery(state, title),
  summary,
  story,
  bookmark,
} satisfies Game<Setup, State, Command, Event>;
