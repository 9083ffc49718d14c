import { type Signal, signalSchema } from '../../../shared/games/scarlet-wake/commands.ts';
import { KICK_USES, type Spend, USES, type Use } from '../../../shared/games/scarlet-wake/kick.ts';
import { RANKS } from '../../../shared/games/scarlet-wake/lists.ts';
import type { Limits, Menu } from '../../../shared/games/scarlet-wake/offers.ts';
import { defaultSplit, fuelLeft, splitWith } from '../../../shared/games/scarlet-wake/split.ts';
import { BOSS_TRAITS, TOP_SCORE } from '../../../shared/games/scarlet-wake/traits.ts';
import type { Result } from '../../../shared/result.ts';
import { ensure } from '../engine/ensure.ts';
import { oneOf, shuffle } from '../engine/random.ts';
import { type Chooser, type Fields, foeIn, freshName, type Habits, noChoice, USUAL } from './random-habits.ts';

/** Fingers while there are Peons, and now and then something rash. */
function randomSignal(calls: Limits['signal'], { chance, sheet }: Chooser): Fields<'signal'> {
  const allowed = signalSchema.options.filter((signal) => calls[signal].ok);
  const sensible: Signal[] = ['fingers', 'bring-it-on', 'all-at-once', 'point'];
  const signal = chance(20) === 0 ? oneOf(allowed, chance) : sensible.find((one) => allowed.includes(one));
  const most = calls.fingers.ok ? calls.fingers.value.most : 1;
  return { signal: ensure(signal, 'signal to give'), fingers: Math.min(most, 1 + chance(sheet.pool.length - 1 || 1)) };
}

/** Trades Fuel for attack as far as there is room, on a chooser. */
function randomSplit(clash: Limits['split'], { chance }: Chooser): Fields<'split'> {
  const safe = defaultSplit(clash).parts.map(({ defence }) => defence);
  const spare = Math.max(0, Math.min(...clash.pcs.map(({ room }) => room)) - fuelLeft(clash, safe));
  const defences = safe.map((defence, place) => (place > 0 ? defence : Math.max(0, defence - chance(spare + 1))));
  const allOnFirst = defences.map((_, place) => (place > 0 ? 0 : fuelLeft(clash, defences)));
  return { ...splitWith(clash, defences), shares: chance(8) === 0 ? allOnFirst : null };
}

function limitsOf<Bounds>(use: Result<Bounds>): Bounds {
  return ensure(use.ok ? use.value : null, 'such use on offer');
}

function randomSpend(use: Use, { uses, kick }: Menu, chooser: Chooser): Spend {
  const { view, chance } = chooser;
  switch (use) {
    case 'peons': {
      const { promotable } = limitsOf(uses.peons);
      const rank = promotable.length > 0 && chance(2) === 0 ? 0 : 1 + chance(Math.min(kick, RANKS.length));
      return {
        use,
        ranks: RANKS.map((one) => (one === rank ? 1 : 0)),
        promote: rank ? [] : [oneOf(promotable, chance)],
      };
    }
    case 'heal': {
      const { id, karma } = foeIn(view, oneOf(limitsOf(uses.heal).foes, chance));
      return { use, foe: id, karma: 1 + chance(Math.min(karma, Math.floor(kick / KICK_USES.heal.price))) };
    }
    case 'strengthen': {
      const { id, scores } = foeIn(view, oneOf(limitsOf(uses.strengthen).foes, chance));
      const low = BOSS_TRAITS.filter((trait) => scores && scores[trait] < TOP_SCORE);
      return { use, foe: id, trait: oneOf(low, chance), points: 1 };
    }
    case 'deprive':
      return { use, trait: oneOf(limitsOf(uses.deprive).traits, chance) };
    case 'sub-boss':
      return { use, name: freshName(chooser) };
    default:
      return { use };
  }
}

function usesIn({ uses }: Menu): Use[] {
  return USES.filter((use) => uses[use].ok);
}

function usableMenus(menus: Menu[]): Menu[] {
  return menus.filter((menu) => usesIn(menu).length > 0);
}

type Fighting = 'seek' | 'face-pursuers' | 'ambush' | 'burn' | 'signal' | 'quick-wave' | 'send' | 'split' | 'flee';

export const fightingHabits: Habits<Fighting | 'propose' | 'vote' | 'show-hands' | 'bequeath'> = {
  seek: {
    weight: (_, { view }) => (view.scene?.event ? 30 : USUAL),
    fill: ({ bosses }, { chance }) => ({ boss: oneOf(bosses, chance) }),
  },
  'face-pursuers': noChoice(100),
  ambush: noChoice(60),
  burn: {
    weight: (_, { sheet }) => (2 * sheet.fuel > sheet.maxFuel ? 10 * USUAL : 300),
    fill: ({ most }, { chance }) => ({ fuel: chance(4) > 0 ? most : 2 + 2 * chance(most / 2) }),
  },
  signal: { weight: (calls) => (Object.values(calls).some(({ ok }) => ok) ? USUAL : 0), fill: randomSignal },
  'quick-wave': {
    weight: (_, { sheet }) => (sheet.may.signal?.fingers.ok ? 100 : 0),
    fill: () => ({ signal: 'fingers', fingers: 2 }),
  },
  send: {
    weight: USUAL,
    fill: ({ choice, least, most, extras }, { chance }) => ({
      foes: [
        ...shuffle(choice, chance).slice(0, least + chance(most - least + 1)),
        ...extras.filter(() => chance(3) === 0),
      ],
    }),
  },
  split: { weight: USUAL, fill: randomSplit },
  flee: {
    weight: (_, { view, sheet }) => (view.encounter?.waves && sheet.maxFuel - sheet.fuel < 4 ? USUAL : 10),
    fill: () => ({}),
  },
  propose: {
    weight: ({ menus }, { view }) => {
      if (usableMenus(menus).length === 0) return 0;
      if (view.stage === 'verdict' || view.stage === 'consequences') return 300;
      return menus.some(({ uses }) => uses.heal.ok) ? 30 : 6;
    },
    fill({ menus }, chooser) {
      const menu = oneOf(usableMenus(menus), chooser.chance);
      return { target: menu.target, spend: randomSpend(oneOf(usesIn(menu), chooser.chance), menu, chooser) };
    },
  },
  vote: { weight: USUAL, fill: (_, { chance }) => ({ aye: chance(4) > 0 }) },
  'show-hands': {
    weight: USUAL,
    fill: (_, { view, chance }) => ({ ayes: ensure(view.vote, 'vote').voters.filter(() => chance(4) > 0) }),
  },
  bequeath: {
    weight: 10,
    fill: ({ most, targets }, { chance }) => ({ to: oneOf(targets, chance), kick: 1 + chance(most) }),
  },
};
