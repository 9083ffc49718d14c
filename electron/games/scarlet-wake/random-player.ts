import { type CommandInput, type CommandType, waySchema } from '../../../shared/games/scarlet-wake/commands.ts';
import { rangeOf, traitsIn } from '../../../shared/games/scarlet-wake/dice.ts';
import { faultsOf, methodSchema } from '../../../shared/games/scarlet-wake/lists.ts';
import type { Limits, Offers } from '../../../shared/games/scarlet-wake/offers.ts';
import { choicesOf } from '../../../shared/games/scarlet-wake/portraits/parts.ts';
import { LOCATIONS } from '../../../shared/games/scarlet-wake/prompts.ts';
import { BOSS_TRAITS, TRAITS } from '../../../shared/games/scarlet-wake/traits.ts';
import type { Situation } from '../../../shared/games/scarlet-wake/view.ts';
import { sum } from '../../../shared/sum.ts';
import { ensure } from '../engine/ensure.ts';
import type { Chance } from '../engine/game.ts';
import type { Turn } from '../engine/playtest.ts';
import { oneOf, shuffle } from '../engine/random.ts';
import { fillAround, scoresWorth } from './generated-bosses.ts';
import { fightingHabits } from './random-fighting.ts';
import {
  type Chooser,
  type Fields,
  freshName,
  type Habit,
  type Habits,
  noChoice,
  someOf,
  USUAL,
} from './random-habits.ts';

function randomPc({ points }: Limits['make-pc'], chooser: Chooser): Fields<'make-pc'> {
  const { crime: grudge, ...scores } = scoresWorth(points, chooser.chance);
  const words = { style: 'Cold', weapon: 'A boathook', luck: 'A bent coin', grudge: 'A burnt home' };
  return { name: freshName(chooser), scores: { ...scores, grudge }, words };
}

function renamedBoss(_: unknown, chooser: Chooser): Fields<'make-boss'> {
  const own = chooser.view.bosses.filter(({ lists }) => lists.includes(chooser.seat));
  const { place, scores, ranks } = oneOf(own, chooser.chance);
  return { place, scores, ranks, name: freshName(chooser) };
}

function randomDeal({ fuel, rivals }: Limits['deal'], { chance }: Chooser): Fields<'deal'> {
  let left = fuel;
  const shares = shuffle(rivals, chance).map(({ seat, most }) => {
    const share = Math.min(left, most);
    left -= share;
    return { seat, fuel: share };
  });
  return { shares };
}

function typedTotals(_: unknown, { view, chance }: Chooser): Fields<'roll'> {
  if (!view.options.realDice) return {};
  const totals = ensure(view.roll, 'roll').map(
    ({ pool }) => rangeOf(pool).least + sum(pool.map(({ sides }) => chance(sides))),
  );
  return { totals };
}

function canFill({ view, seat, sheet, chance }: Chooser): boolean {
  const shared = view.bosses.filter(({ lists }) => lists.length > 1 && lists.includes(seat));
  return faultsOf(sheet.method, [...shared, ...fillAround(shared, sheet.method, chance)]).length === 0;
}

function seldomIfAny({ sitters }: Limits['deal-portrait']): number {
  return Math.min(1, sitters.length);
}

const HABITS: Habits = {
  ...fightingHabits,
  'make-pc': { weight: (_, { sheet }) => (sheet.name ? 0 : USUAL), fill: randomPc },
  'choose-method': { weight: 60, fill: (_, { chance }) => ({ method: oneOf(methodSchema.options, chance) }) },
  'make-boss': { weight: (_, { sheet }) => (sheet.list.some((id) => id !== null) ? 60 : 0), fill: renamedBoss },
  'share-boss': {
    weight: ({ bosses }) => (bosses.length > 0 ? 500 : 0),
    fill: ({ bosses }, { chance }) => ({ boss: oneOf(bosses.slice(0, 3), chance) }),
  },
  'drop-boss': {
    weight: ({ places }) => (places.length > 0 ? 40 : 0),
    fill: ({ places }, { chance }) => ({ place: oneOf(places, chance) }),
  },
  'fill-list': {
    weight: (_, chooser) => (chooser.sheet.faults.length > 0 && canFill(chooser) ? USUAL : 0),
    fill: () => ({}),
  },
  'fill-lists': noChoice(100),

  'begin-evening': noChoice(),
  'end-evening': noChoice(25),
  ballot: { weight: USUAL, fill: ({ nominees }, { chance }) => ({ nominee: oneOf(nominees, chance) }) },
  'choose-reward': {
    weight: USUAL,
    fill: ({ rewards }, { chance }) => ({ reward: oneOf([...rewards, null], chance) }),
  },
  roll: { weight: USUAL, fill: typedTotals },

  'begin-scene': { weight: USUAL, fill: (_, { chance }) => ({ location: oneOf(LOCATIONS, chance) }) },
  cast: {
    weight: 10,
    fill: ({ seats }, chooser) => ({ seat: oneOf(seats, chooser.chance), character: freshName(chooser) }),
  },
  reveal: noChoice(10),
  'end-scene': {
    weight: (_, { view, sheet }) => (view.stage === 'escape' || (sheet.may.seek && !view.scene?.event) ? 20 : USUAL),
    fill: () => ({}),
  },
  'call-time': noChoice(1),
  'end-turn': noChoice(60),

  challenge: noChoice(100),
  'agree-terms': {
    weight: USUAL,
    fill: (_, { chance }) => ({ rolls: oneOf([null, 1, 3, 5], chance), traits: [...TRAITS] }),
  },
  deal: { weight: USUAL, fill: randomDeal },
  'offer-cooperation': { weight: 2 * USUAL, fill: ({ rivals }, { chance }) => ({ to: oneOf(rivals, chance) }) },
  'answer-offer': { weight: USUAL, fill: (_, { chance }) => ({ accept: chance(2) === 0 }) },

  'set-bind': {
    weight: USUAL,
    fill({ captors }, { chance }) {
      const place = chance(captors.length);
      const traits = traitsIn(captors[place]?.pool ?? []);
      return { captors: [place], traits: traits.length > 0 ? someOf(traits, chance) : [] };
    },
  },
  'choose-telling': { weight: USUAL, fill: (_, { chance }) => ({ telling: chance(2) === 0 ? 'present' : 'history' }) },
  judge: { weight: USUAL, fill: (_, { chance }) => ({ wellTold: chance(2) === 0 }) },
  escape: {
    weight: USUAL,
    fill: ({ traits }, { chance }) => ({ traits: chance(2) === 0 ? traits : someOf(traits, chance) }),
  },
  'tell-consequences': noChoice(),

  'seek-weapon': {
    weight: 150,
    fill: ({ scores, traits }, { chance }) => ({
      weapon: 'A longer boathook',
      score: oneOf(scores, chance),
      way: oneOf(waySchema.options, chance),
      traits: someOf(traits, chance),
      theirTraits: someOf(BOSS_TRAITS, chance),
    }),
  },
  'face-dilemma': { weight: 700, fill: ({ bosses }, { chance }) => ({ boss: oneOf(bosses, chance) }) },
  spare: noChoice(),
  provoke: noChoice(),
  oppose: {
    weight: 20,
    fill: ({ foes, traits }, { chance }) => ({
      traits: someOf(traits, chance),
      foes: shuffle(foes, chance).slice(0, chance(3)),
      theirTraits: someOf(BOSS_TRAITS, chance),
    }),
  },
  'let-stand': noChoice(),
  'tell-final-scene': { weight: USUAL, fill: () => ({ narration: 'The rain stops.' }) },

  note: { weight: 1, fill: () => ({ narration: 'A siren, far off.' }) },
  correct: { weight: 1, fill: (_, { seat }) => ({ correction: { of: 'notes', seat, text: 'Never sleeps.' } }) },
  override: {
    // Honour is rare in play, and without it no offer of cooperation would be tried.
    weight: (_, { view, sheet }) => (view.stage === 'terms' && sheet.scores.honour === 0 ? USUAL : 2),
    fill: (_, { seat, sheet }) => ({ seat, figure: 'honour', value: sheet.scores.honour === 1 ? 2 : 1 }),
  },
  'deal-portrait': { weight: seldomIfAny, fill: ({ sitters }, { chance }) => ({ sitter: oneOf(sitters, chance) }) },
  'change-portrait': {
    weight: seldomIfAny,
    fill: ({ sitters }, { chance }) => ({
      sitter: oneOf(sitters, chance),
      parts: { hat: oneOf(choicesOf('hat'), chance) },
    }),
  },
  'set-options': { weight: 2, fill: (_, { view }) => ({ ...view.options, realDice: !view.options.realDice }) },
};

interface Candidate {
  weight: number;
  turn(): Turn<CommandInput>;
}

function candidate<Type extends CommandType>(
  type: Type,
  offers: Offers,
  seat: number | null,
  chooser: Chooser,
): Candidate {
  const { weight, fill }: Habit<Type> = HABITS[type];
  const limits = ensure(offers[type], 'such offer') as Limits[Type];
  return {
    weight: typeof weight === 'number' ? weight : weight(limits, chooser),
    turn: () => ({ seat, command: { type, ...fill(limits, chooser) } as unknown as CommandInput }),
  };
}

/** A command that the view offers, chosen well enough that a game ends. Null at a dead end. */
export function randomTurn(view: Situation, chance: Chance): Turn<CommandInput> | null {
  const candidates = [null, ...view.seats.keys()].flatMap((giver) => {
    const seat = giver ?? view.turn?.seat ?? 0;
    const chooser = { view, chance, seat, sheet: ensure(view.seats[seat], 'such seat') };
    const offers = giver === null ? view.may : chooser.sheet.may;
    return (Object.keys(offers) as CommandType[]).map((type) => candidate(type, offers, giver, chooser));
  });
  const total = sum(candidates.map(({ weight }) => weight));
  if (total === 0) return null;
  let drawn = chance(total);
  const chosen = candidates.find(({ weight }) => {
    drawn -= weight;
    return drawn < 0;
  });
  return ensure(chosen, 'command to give').turn();
}
