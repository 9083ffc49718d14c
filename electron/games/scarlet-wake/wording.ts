import type { Signal, Way } from '../../../shared/games/scarlet-wake/commands.ts';
import { diceOf, poolWords } from '../../../shared/games/scarlet-wake/dice.ts';
import { captorWords } from '../../../shared/games/scarlet-wake/lists.ts';
import { TOP_SCORE, TRAIT_NAMES, type Trait } from '../../../shared/games/scarlet-wake/traits.ts';
import type { StoryLine } from '../../../shared/protocol/story.ts';
import { counted, listed } from '../../../shared/words.ts';
import { labelOf } from '../engine/chronicle.ts';
import { FIGURE_NAMES } from './amendments.ts';
import type { Event, Events } from './events.ts';
import { findFoeName, nameToday } from './namings.ts';
import { spendWords } from './spends.ts';
import { bossAt, type Entry, listOf, pcAt, type State, seatsOf } from './state.ts';

type Words = Partial<Omit<StoryLine, 'narration'>>;
type Told = Events & { undone: Extract<Entry['event'], { type: 'undone' }> };

/** Names are looked up as a line is read, so that a correction reaches every line. */
interface Names {
  state: State;
  pc(...seats: number[]): string;
  player(...seats: number[]): string;
  boss(id: number): string;
  /** Today's form of a name that the line's event holds as text. */
  today(name: string): string;
  /** Where the line's scene is set. */
  location: string;
}

const SIGNALS: Record<Exclude<Signal, 'fingers'>, string> = {
  'bring-it-on': 'says “Bring it on”',
  point: 'points at the Boss',
  'all-at-once': 'calls them all at once',
};
const WAYS: Record<Way, string> = { fight: 'by a fight', bargain: 'by a bargain', training: 'by training' };
const SCENE_LEADS = { snippet: 'Snippet', open: 'Scene', bind: 'Bind' } as const;

function verb(seats: number[], one: string, many: string): string {
  return seats.length === 1 ? one : many;
}

function scoreWords(trait: Trait, score: number): string {
  return trait === 'name' && score > TOP_SCORE ? `${TOP_SCORE} with ${score - TOP_SCORE} permanent Fire` : `${score}`;
}

function waveWords({ pcs, foes: struck }: Events['wave-fought'], { state, pc }: Names): Words {
  const foes = struck.map((foe) => ({ ...foe, name: findFoeName(state, foe.id) ?? foe.name }));
  const fallen = foes.filter(({ falls }) => falls);
  const peons = fallen.filter(({ peon }) => peon).length;
  const dead = [
    ...fallen.filter(({ peon }) => !peon).map(({ name }) => name),
    ...(peons ? [counted(peons, 'Peon')] : []),
  ];
  const splits = pcs.map(
    ({ seat, defence, attack, fuel }) => `${pc(seat)}: ${defence} defence, ${attack} attack, ${fuel} Fuel taken.`,
  );
  const wounds = foes.filter(({ falls }) => !falls).map(({ name, karma }) => `${karma} Karma to ${name}.`);
  return { play: [...splits, ...(dead.length > 0 ? [`Felled: ${listed(dead)}.`] : []), ...wounds].join(' ') };
}

function rollsOf(seats: number[], rolls: number[], { pc }: Names): string {
  return listed(seats.map((seat, place) => `${pc(seat)} rolls ${rolls[place]}`));
}

/** Who won, as a sentence. */
export function victoryWords(state: State, winners: number[]): string {
  if (winners.length === 0) return 'Every PC is dead, and nobody wins.';
  return `${listed(winners.map((seat) => pcAt(state, seat).name))} ${verb(winners, 'wins', 'share the win')}.`;
}

/** `story` holds no sums and no players' names. An event that is not here makes no line. */
const WORDS: { [Type in keyof Told]?: (event: Told[Type], names: Names) => Words } = {
  'play-begun': (_, { state, pc }) => ({
    lead: 'The Lists',
    story: seatsOf(state)
      .map((seat) => `${pc(seat)} hunts ${listed(listOf(state, seat).map(({ name }) => name))}.`)
      .join(' '),
  }),
  'evening-begun': ({ number }) => ({ play: `Evening ${number} begins.` }),
  'order-rolled': ({ order }, { player }) =>
    order.every((group) => group.length === 1)
      ? { play: `The turn order is ${player(...order.flat())}.` }
      : { play: `${player(...order.filter((group) => group.length > 1).flat())} tie for the turn order.` },
  'evening-ended': ({ number }) => ({ play: `Evening ${number} ends.` }),
  'ballots-counted': ({ best, votes }, { player }) => ({
    play: `${player(...best)} narrated best, with ${counted(votes, 'ballot')}${verb(best, '', ' each')}.`,
  }),
  'rewards-shown': ({ rewards }, { player, pc }) => ({
    play: rewards
      .map(({ seat, reward }) => {
        if (!reward) return `${player(seat)} takes no reward.`;
        return `${player(seat)} ${reward.seat === seat ? 'raises' : 'lowers'} ${pc(reward.seat)}’s ${TRAIT_NAMES[reward.trait]}.`;
      })
      .join(' '),
  }),
  'turn-begun': ({ seat }, { player }) => ({ play: `${player(seat)}’s turn begins.` }),
  'right-lapsed': ({ seat, boss }, names) => ({ story: `${names.pc(seat)}’s claim on ${names.boss(boss)} lapses.` }),
  'scene-begun': ({ seat, kind }, { pc, location }) => ({
    lead: SCENE_LEADS[kind],
    story: `${pc(seat)}${location ? `: ${location}` : ''}${/[.!?…]$/.test(location) ? '' : '.'}`,
  }),
  'part-cast': ({ seat, character, about }, { player }) => ({
    play: `${player(seat)} plays ${character}${about ? ` (${about})` : ''}.`,
  }),
  revealed: ({ seat }, { player }) => ({ lead: 'Revelation', play: `${player(seat)} makes it the scene’s event.` }),
  'time-called': () => ({ play: 'The Antagonists call time.' }),
  'scene-ended': () => ({}),

  'score-changed': ({ seat, trait, from, to }, { pc }) => ({
    play: `${pc(seat)}’s ${TRAIT_NAMES[trait]} ${to > from ? 'rises' : 'falls'} to ${scoreWords(trait, to)}.`,
  }),
  'fuel-taken': ({ seat, fuel }, { pc }) => ({ play: `${pc(seat)} takes ${fuel} Fuel.` }),
  bound: ({ seat, by }, { pc, player }) => ({
    story: `${pc(seat)} falls into a Bind.`,
    play: by.length > 0 ? `It follows a refused offer, so ${player(...by)} will set it.` : '',
  }),

  'encounter-begun'({ seats, boss, forced }, names) {
    const pcs = names.pc(...seats);
    if (boss === null) return forced ? { story: `${pcs} is ambushed.` } : {};
    return {
      story: forced
        ? `${names.boss(boss)} attacks.`
        : `${pcs} ${verb(seats, 'comes', 'come')} for ${names.boss(boss)}.`,
    };
  },
  burnt: ({ seat, fuel, fire }, { pc }) => ({
    play: `${pc(seat)} burns ${fuel} Fuel into ${fire} Fire (${poolWords(diceOf('fire', fire))}).`,
  }),
  signalled: ({ seat, signal, fingers }, { player }) => ({
    play: `${player(seat)} ${signal === 'fingers' ? `calls ${counted(fingers, 'Peon')}` : SIGNALS[signal]}.`,
  }),
  sent({ foes, names }, { state }) {
    const named = foes.flatMap((id) => findFoeName(state, id) ?? []);
    const nameless = names.filter((name) => !state.namings.some((naming) => naming.name === name));
    return { play: `The Antagonists send ${listed([...named, ...nameless])}.` };
  },
  'wave-rolled': ({ seats, rolls, against }, names) => ({
    play: `${rollsOf(seats, rolls, names)} against ${against}.`,
  }),
  'wave-fought': waveWords,
  'boss-killed': ({ boss, seats }, names) => ({
    lead: 'Kill',
    story: `${names.pc(...seats)} ${verb(seats, 'kills', 'kill')} ${names.boss(boss)}.`,
  }),
  'all-at-once-settled': ({ seats, won }, { pc }) => ({
    story: `${pc(...seats)} took them all on at once, and ${won ? 'left nobody standing' : 'failed'}.`,
  }),
  fled: ({ seats, engaged }, { pc }) => (engaged ? { story: `${pc(...seats)} ${verb(seats, 'flees', 'flee')}.` } : {}),

  'contest-begun': ({ boss, seats }, names) => ({
    lead: 'Contest',
    story: `${names.pc(...seats)} vie for the kill of ${names.boss(boss)}.`,
  }),
  'terms-agreed': ({ rolls, traits }) => ({
    play: `It runs ${rolls ? `for ${counted(rolls, 'roll')}` : 'until one stands'}, with ${listed(traits.map((trait) => TRAIT_NAMES[trait]))}.`,
  }),
  'contest-rolled': ({ seats, rolls, winner }, names) => ({
    play: `${rollsOf(seats, rolls, names)}.${winner === null ? ' Nobody wins the roll.' : ''}`,
  }),
  'knocked-out': ({ seat }, { pc }) => ({ story: `${pc(seat)} is out of the contest.` }),
  'sudden-death': ({ seats }, { pc }) => ({ play: `${pc(...seats)} are level, and play sudden death.` }),
  'cooperation-offered': ({ seat, to }, { pc }) => ({ story: `${pc(seat)} offers to share the kill with ${pc(to)}.` }),
  'offer-answered': ({ seat, accepted }, { pc }) => ({ story: `${pc(seat)} ${accepted ? 'accepts' : 'refuses'}.` }),
  'contest-won': ({ boss, seats }, names) => ({
    story: `${names.pc(...seats)} ${verb(seats, 'wins', 'share')} the right to kill ${names.boss(boss)}.`,
  }),

  'bind-set': ({ captors, against }, { today }) => ({
    play: `The escape is opposed by ${captorWords(captors.map(today))}, with ${poolWords(against)}.`,
  }),
  'telling-chosen': ({ seat, telling }, { player }) => ({
    play: `${player(seat)} tells a ${telling === 'history' ? 'History narration, for Luck' : 'Present narration, for Style'}.`,
  }),
  judged: ({ wellTold }) => ({
    play: wellTold ? 'It is well told: each failed roll is owed a re-roll.' : 'It earns no re-rolls.',
  }),
  escaped: ({ seat }, { pc }) => ({ story: `${pc(seat)} escapes the Bind.` }),
  'escape-failed': ({ seat, last }, { pc }) =>
    last ? { story: `${pc(seat)} does not escape.` } : { play: 'That plan fails.' },
  'consequences-told': () => ({ lead: 'Consequences' }),

  'trial-begun': () => ({}),
  'trial-rolled': ({ seat, roll, against }, { pc }) => ({ play: `${pc(seat)} rolls ${roll} against ${against}.` }),
  'trial-repeated'({ tied, fluke }) {
    if (!tied) return { play: 'The History narration earns a re-roll.' };
    if (!fluke) return { play: 'A tie is rolled again.' };
    return {
      play: `A tie brings a Fluke Roll. The first tie was ${fluke}, so ${fluke === 'even' ? 'a win gains 1 more' : 'a loss costs 1'}.`,
    };
  },
  'trial-settled'({ seat, kind, won }, { pc }) {
    if (kind === 'opposed') return { story: `${pc(seat)} ${won ? 'prevails' : 'is thwarted'}.` };
    if (kind === 'dilemma') return won ? { story: `${pc(seat)}’s hate proves the stronger.` } : {};
    return won || kind === 'escape' ? {} : { story: `${pc(seat)} fails to win the Weapon.` };
  },
  'weapon-sought': ({ seat, weapon, score, way }, { pc }) => ({
    lead: 'Weapon',
    story: `${pc(seat)} seeks a better Weapon ${WAYS[way]}${weapon ? `: ${weapon}` : ''}.`,
    play: `Its score is ${score}.`,
  }),
  'weapon-won': ({ seat, weapon }, { pc }) => ({
    story: `${pc(seat)} wins a new Weapon${weapon ? `: ${weapon}` : ''}.`,
  }),
  'dilemma-faced': ({ seat, boss }, names) => ({
    lead: 'Dilemma',
    story: `Something stays ${names.pc(seat)}’s hand from ${names.boss(boss)}.`,
  }),
  'dilemma-lost': ({ seat }, { pc }) => ({ story: `${pc(seat)} cannot strike.` }),
  'boss-spared': ({ boss, seats }, names) => ({
    lead: 'Mercy',
    story: `${names.pc(...seats)} ${verb(seats, 'spares', 'spare')} ${names.boss(boss)}.`,
  }),
  provoked: ({ seat }, { player }) => ({ play: `${player(seat)} gives up the Honour.` }),

  'vote-closed': ({ motion, ayes, voters, carried }) => ({
    play: `The vote ${motion === 'kick' ? 'to spend Kick' : 'to give the Name'} ${carried ? 'passes' : 'fails'}, with ${ayes} of ${voters}.`,
  }),
  'kick-spent'({ target, spend: logged, cost }, { state, pc, today }) {
    const spend = logged.use === 'sub-boss' ? { ...logged, name: today(logged.name) } : logged;
    return {
      lead: 'Kick',
      story: spend.use === 'sub-boss' ? `${spend.name} is on ${pc(target)}’s trail.` : '',
      play: `${cost} of ${pc(target)}’s Kick is spent to ${spendWords(state, spend)}.`,
    };
  },
  'pc-killed': ({ seat, bequest }, { pc, player }) => ({
    lead: 'Death',
    story: `${pc(seat)} is dead.`,
    play: `${player(seat)} has ${bequest} Kick to hand out.`,
  }),
  bequeathed: ({ seat, to, kick }, { pc, player }) => ({ play: `${player(seat)} adds ${kick} to ${pc(to)}’s Kick.` }),

  'finale-begun': () => ({ story: 'No name is left to hunt.' }),
  'final-scene-told': ({ seat }, { pc }) => ({ lead: 'Final scene', story: `${pc(seat)}.` }),
  'game-ended': ({ totals, winners }, { state, pc }) => ({
    story: victoryWords(state, winners),
    play: `Scores: ${listed(totals.map((total, seat) => `${pc(seat)} ${total}`))}.`,
  }),

  noted: () => ({}),
  overridden: ({ seat, figure, from, to }, { pc }) => ({
    lead: 'Override',
    play: `The table sets ${pc(seat)}’s ${FIGURE_NAMES[figure]} from ${from} to ${to}.`,
  }),
  undone: ({ step }, { player }) => ({ play: `Undone: ${labelOf(step, player)}.` }),
};

export function isChronicled(event: Event): boolean {
  return event.type in WORDS;
}

export function wordsFor<Type extends keyof Told>(
  state: State,
  event: Told[Type] & { type: Type },
  { id: line, scene }: Pick<Entry, 'id' | 'scene'>,
): Words {
  const names: Names = {
    state,
    pc: (...seats) => listed(seats.map((seat) => pcAt(state, seat).name)),
    player: (...seats) => listed(seats.map((seat) => pcAt(state, seat).player)),
    boss: (id) => bossAt(state, id).name,
    today: (name) => nameToday(state, name, line ?? undefined),
    location: state.scenes[scene - 1]?.location ?? '',
  };
  return WORDS[event.type as Type]?.(event, names) ?? {};
}
