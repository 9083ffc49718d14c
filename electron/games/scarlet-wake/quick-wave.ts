import type { Command } from '../../../shared/games/scarlet-wake/commands.ts';
import { rangeOf } from '../../../shared/games/scarlet-wake/dice.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { noLimits } from '../engine/engine.ts';
import type { Circumstances } from '../engine/game.ts';
import type { Event } from './events.ts';
import { foePool, foesInEncounter, idsOf, pick } from './foes.ts';
import type { Rules } from './phase.ts';
import { callOf, musterOf } from './signals.ts';
import { type Opponent, type State, turnOf } from './state.ts';

type Decide = (state: State, command: Command, circumstances: Circumstances) => Result<Event[]>;

function sendStrongest(state: State): Command {
  const { choice, most, extras } = musterOf(state);
  const mightOf = (foe: Opponent): number => rangeOf(foePool(foe)).most;
  const ranked = pick(foesInEncounter(state), choice).sort((a, b) => mightOf(b) - mightOf(a) || a.karma - b.karma);
  return { type: 'send', foes: [...idsOf(ranked.slice(0, most)), ...extras], narration: '' };
}

/** It gives the ordinary commands through `decide`, so it is held to their rules and leaves their events. */
export function quickWaveRules(decide: Decide): Rules<'quick-wave'> {
  return {
    'quick-wave': {
      says: 'In an encounter, the table may take a Wave from its signal to its roll at once.',
      stages: ['encounter'],
      by: 'table',
      offer: noLimits,
      decide(state, { command: { signal, fingers }, after, chance, sites, nameOf }) {
        const call = callOf(state, signal);
        if (!call.ok) return call;
        const events: Event[] = [];
        const moves: [State['stage'], number | null, (now: State) => Command][] = [
          [
            'encounter',
            turnOf(state).seat,
            () => ({ type: 'signal', signal, fingers: Math.min(fingers, call.value.most) }),
          ],
          ['sending', null, sendStrongest],
          ['wave', null, () => ({ type: 'roll', totals: null })],
        ];
        for (const [stage, seat, commandIn] of moves) {
          const now = after(events);
          if (now.stage !== stage) continue;
          const decided = decide(now, commandIn(now), { seat, chance, sites, nameOf });
          if (!decided.ok) return decided;
          events.push(...decided.value);
        }
        return ok(events);
      },
    },
  };
}
