import { z } from 'zod';
import { NO_STORY } from '../../shared/protocol/story.ts';
import { refuse } from '../../shared/result.ts';
import type { Game } from './engine/game.ts';

/** `paper` is a finished war of which there is only a photo. */
type Origin = 'paper' | null;

/** A mural with no rules. */
export const blank: Game<Origin, Origin, unknown, never> = {
  setupSchema: z.literal('paper').nullable().catch(null),
  commandSchema: z.unknown(),
  eventSchema: z.never(),
  start: (origin) => origin,
  decide: () => refuse('A Blank SKIN has no rules to play.'),
  apply: (origin) => origin,
  isSideBySide: () => false,
  isOpenTo: () => false,
  isSameChoice: () => false,
  isAside: () => false,
  carryOver: () => null,
  describe: () => ({ label: '', revealed: false }),
  noteUndo: (origin) => origin,
  view: () => null,
  secrets: () => null,
  penHolders: () => ({}),
  scenery: () => ({ sites: [], ordered: false, proposals: [] }),
  summary: (origin) => ({
    players: [],
    progress: origin ? 'Drawn on paper' : 'Blank SKIN',
    finished: origin !== null,
    victor: null,
    dead: [],
  }),
  story: () => NO_STORY,
};
