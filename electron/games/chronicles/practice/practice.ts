import type { CommandType } from '../../../../shared/games/chronicles/commands.ts';
import { PRACTICE_SEATS } from '../../../../shared/games/chronicles/practice.ts';
import { PARTS } from '../../../../shared/games/chronicles/view.ts';
import { ok, type Refusal, refuse } from '../../../../shared/result.ts';
import { ensure } from '../../engine/ensure.ts';
import type { Appliers, Rules } from '../phase.ts';
import type { State } from '../state.ts';
import { appMove } from './app-player.ts';

/** The table's commands that would speak for the app's seats. */
const APP_ONLY_COMMANDS: readonly CommandType[] = ['point', 'move-on'];

/** Why nobody at the screen may give this command, if it is the app's to give. */
export function barredInPractice({ mode }: State, type: CommandType, seat: number | null): Refusal | null {
  const isLearners = seat === null ? !APP_ONLY_COMMANDS.includes(type) : seat === PRACTICE_SEATS.learner;
  return mode !== 'practice' || isLearners ? null : refuse('In a practice scene the app plays the other seats.');
}

export const practiceRules: Rules<'play-on'> = {
  'play-on': {
    says: 'The app moves for its own seats in a practice scene.',
    stages: Object.values(PARTS).flat(),
    by: 'table',
    offer(state) {
      const move = state.mode === 'practice' && appMove(state);
      return move ? ok({ next: move.command.type, waits: move.waits ?? false }) : refuse('The app has no move now.');
    },
    decide(state, { playFor }) {
      const { seat, command } = ensure(appMove(state), 'move for the app');
      return playFor(seat, command);
    },
  },
};

export const practiceAppliers: Appliers<'practice-ended'> = {
  'practice-ended'(state) {
    state.stage = 'over';
  },
};
