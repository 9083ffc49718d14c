import { BEQUEST, costOf } from '../../../shared/games/scarlet-wake/kick.ts';
import type { Motion } from '../../../shared/games/scarlet-wake/view.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { stillIn } from './cooperation.ts';
import type { Event } from './events.ts';
import { type Appliers, type Rules, stagesBut } from './phase.ts';
import { carryOut, menuFor, spendBarred, spendWords } from './spends.ts';
import { antagonistsOf, livingOf, pcAt, protagonistsOf, type State, seatsOf } from './state.ts';
import { trialJudged } from './trials.ts';

/** A spend that the Antagonists have voted for. */
export function kickSpent(state: State, { target, spend, narration }: Extract<Motion, { kind: 'kick' }>): Event[] {
  const words = spendWords(state, spend);
  const spent: Event = { type: 'kick-spent', target, spend, cost: costOf(spend), words, narration };
  if (spend.use === 'fail') return [spent, ...trialJudged(state, true)];
  if (spend.use !== 'kill') return [spent];
  return [spent, { type: 'pc-killed', seat: target, bequest: BEQUEST }, { type: 'scene-ended', narration: '' }];
}

function bequeathers(state: State): number[] {
  return seatsOf(state).filter((seat) => pcAt(state, seat).bequest > 0);
}

export const kickRules: Rules<'propose' | 'bequeath'> = {
  propose: {
    says: 'The Antagonists spend Kick in a scene, until a Wave is rolled or an opposed roll is declared, and in a contest once its terms are agreed. It never enters a Snippet, or a Bind that is set.',
    stages: ['scene', 'encounter', 'sending', 'wave', 'contest', 'verdict', 'consequences'],
    by: antagonistsOf,
    orTable: true,
    offer(state) {
      const targets = state.contest ? stillIn(state) : protagonistsOf(state);
      return ok({ menus: targets.map((target) => menuFor(state, target)) });
    },
    decide(state, { seat, command: { target, spend, narration }, limits: { menus } }) {
      const menu = menus.find((one) => one.target === target);
      if (!menu) return refuse('Kick is spent against a PC who is in the scene.');
      const voters = antagonistsOf(state);
      const needed = Math.floor(voters.length / 2) + 1;
      const proposed: Event = { type: 'kick-proposed', target, spend, voters, needed, narration };
      return (
        spendBarred(state, menu, spend) ??
        ok(seat === null ? [proposed] : [proposed, { type: 'voted', seat, aye: true }])
      );
    },
  },
  bequeath: {
    says: `A dead PC’s player has ${BEQUEST} Kick to hand out, in any portions and at any time.`,
    stages: stagesBut('making', 'finale', 'over'),
    by: bequeathers,
    offer: (state, seat) => ok({ most: pcAt(state, seat).bequest, targets: livingOf(state) }),
    decide(_, { seat, command: { to, kick }, limits: { most, targets } }) {
      if (!targets.includes(to)) return refuse('Kick is handed to a living PC.');
      if (kick < 1 || kick > most) return refuse(`Hand out from 1 to ${most} Kick.`);
      return ok([{ type: 'bequeathed', seat, to, kick }]);
    },
  },
};

export const kickAppliers: Appliers<'kick-spent' | 'pc-killed' | 'bequeathed'> = {
  'kick-spent'(state, { target, spend, cost }) {
    pcAt(state, target).kick -= cost;
    carryOut(state, target, spend);
  },
  'pc-killed'(state, { seat, bequest }) {
    Object.assign(pcAt(state, seat), {
      dead: true,
      bequest,
      binds: [],
      snippets: 0,
      pursuers: [],
      deprived: {},
      cornered: 0,
    });
    for (const boss of state.bosses) boss.holders = boss.holders.filter((holder) => holder !== seat);
  },
  bequeathed(state, { seat, to, kick }) {
    pcAt(state, seat).bequest -= kick;
    pcAt(state, to).kick += kick;
  },
};
