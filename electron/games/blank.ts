import { z } from 'zod';
import { NO_STORY } from '../../shared/protocol/story.ts';
import { refuse } from '../../shared/result.ts';
import type { Game } from './game.ts';

/** A mural with no rules. */
export const blank: Game<null, null, unknown, never> = {
  setupSchema: z.unknown().transform(() => null),
  commandSchema: z.unknown(),
  eventSchema: z.never(),
  start: () => null,
  decide: () => refuse('A Blank SKIN has no rules to play.'),
  apply: () => null,
  isSideBySide: () => false,
  describe: () => ({ label: '', revealed: false }),
  noteUndo: () => null,
  view: () => null,
  secrets: () => null,
  scenery: () => ({ sites: [], ordered: false, proposals: [] }),
  summary: () => ({ players: [], progress: 'Blank SKIN', finished: false, victor: null, dead: [] }),
  story: () => NO_STORY,
};
