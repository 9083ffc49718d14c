import { nameOfCard } from '../../../shared/games/chronicles/cards.ts';
import {
  type Awards,
  type Battle,
  byFate,
  type Fate,
  type Glyph,
  type Hand,
  type WarTally,
} from '../../../shared/games/chronicles/outcomes.ts';
import { CULTURE_NAMES, CULTURES, type Culture, rivalOf, TRAIT_NAMES } from '../../../shared/games/chronicles/terms.ts';
import type { Line, SceneRecord } from '../../../shared/games/chronicles/view.ts';
import { counted, listed } from '../../../shared/words.ts';
import { labelOf } from '../engine/chronicle.ts';
import { ensure } from '../engine/ensure.ts';
import type { Event, Events, EventType } from './events.ts';
import {
  characterOf,
  type Entry,
  findScene,
  findTrait,
  nameAt,
  placeOf,
  type State,
  traitText,
  warOf,
} from './state.ts';

type Words = Pick<Line, 'kind'> & Partial<Pick<Line, 'story' | 'play'>>;

/** The war as it now stands, corrections and all, seen from one line of its chronicle. */
interface WordingContext {
  state: State;
  player(seat: number): string;
  scene(): SceneRecord;
  character(seat: number): string;
  narration: string;
}

/** For one character, and for several. */
const FATES: Record<Fate, [string, string]> = {
  won: ['stands victorious', 'stand victorious'],
  escaped: ['escapes', 'escape'],
  fell: ['falls', 'fall'],
  spared: ['is spared', 'are spared'],
  slain: ['is slain', 'are slain'],
};

function sentences(...parts: string[]): string {
  return parts.filter(Boolean).join(' ');
}

function awarded({ player }: WordingContext, awards: Awards): string {
  const shares = awards.map(({ seat, votes }) => `${player(seat)} ${votes < 0 ? '−' : '+'}${Math.abs(votes)}`);
  return shares.length > 0 ? `Votes: ${shares.join(', ')}.` : '';
}

function handWords({ player }: WordingContext, { seat, cards, bribe }: Hand): string {
  const ranks = cards.map(({ rank }) => rank).join(', ') || 'no cards';
  return `${player(seat)} (${ranks}${bribe > 0 ? `, bribe of ${bribe}` : ''})`;
}

/** As they now stand, after any override. */
function corpseWords({ scene }: WordingContext): string {
  const corpses = ensure(scene().corpses, 'battle in this scene');
  const dead = CULTURES.filter((side) => corpses[side] > 0).map((side) => `${corpses[side]} ${CULTURE_NAMES[side]}`);
  return `Corpses: ${dead.join(', ') || 'none'}.`;
}

function sceneWords({ culture, site }: Pick<SceneRecord, 'culture' | 'site'>, { state }: WordingContext): Words {
  return { kind: 'scene', story: `Among the ${CULTURE_NAMES[culture]}, at ${placeOf(state, site)}.` };
}

function atrocityWords({ glyph }: { glyph: Glyph }, { scene }: WordingContext): Words {
  return { kind: 'atrocity', story: `The ${CULTURE_NAMES[rivalOf(scene().culture)]} strike: ${glyph.name}.` };
}

export function lootStory({ culture, loot }: SceneRecord): string {
  return `The ${CULTURE_NAMES[rivalOf(culture)]} gain: ${loot?.name}`;
}

function lootWords(_: unknown, { scene }: WordingContext): Words {
  return { kind: 'loot', story: lootStory(scene()) };
}

function themeWords({ glyph }: { glyph: Glyph }): Words {
  return { kind: 'theme', story: `The scene passes into memory under the ${glyph.name}.` };
}

function battleWords(context: WordingContext, battle: Battle, awards: Awards): Words {
  const { culture } = context.scene();
  const [defenders, attackers] = [CULTURE_NAMES[culture], CULTURE_NAMES[rivalOf(culture)]];
  const outcome = battle.enemyWon ? `The ${attackers} carry the day.` : `The ${defenders} drive the ${attackers} off.`;
  const fates = byFate(battle).map(
    ({ fate, seats }) => `${listed(seats.map(context.character))} ${FATES[fate][seats.length > 1 ? 1 : 0]}.`,
  );
  const battlers = listed(battle.battlers.map((hand) => handWords(context, hand)));
  return {
    kind: 'battle',
    story: sentences(outcome, ...fates),
    play: sentences(
      `${battlers} against ${handWords(context, battle.enemy)}: ${battle.total} to ${battle.enemy.total}.`,
      corpseWords(context),
      awarded(context, awards),
    ),
  };
}

function sideSum(tally: WarTally, culture: Culture): string {
  const { votes, bonus, total } = tally[culture];
  const terms = [...votes.map((share) => share.votes), ...(bonus > 0 ? [`${bonus} for fewer dead`] : [])];
  return `${CULTURE_NAMES[culture]}: ${terms.length > 1 ? `${terms.join(' + ')} = ` : ''}${total}.`;
}

export function isBeaten({ showdown, target }: Events['push-settled']): boolean {
  return showdown?.winner === target;
}

export function victoryWords(victor: Culture): string {
  return `The ${CULTURE_NAMES[victor]} win the war and take Seriphin.`;
}

/** The events that make a line. None of them holds a secret. */
const WORDS: { [Type in EventType]?: (event: Events[Type], context: WordingContext) => Words } = {
  'trait-named': ({ seat, culture, suit }, { state, player }) => {
    const { card, glyph } = ensure(findTrait(state, culture, suit), 'such Trait');
    return {
      kind: 'trait',
      story: `The ${CULTURE_NAMES[culture]} ${TRAIT_NAMES[suit]} (${glyph.name}): ${traitText(state, culture, suit)}`,
      play: `${player(seat)} drew the ${nameOfCard(card)}.`,
    };
  },
  'location-added': ({ seat, site }, { state, player }) => ({
    kind: 'location',
    story: placeOf(state, site),
    play: `Added by ${player(seat)}.`,
  }),
  'order-fixed': ({ sites }, { state }) => ({
    kind: 'location',
    story: `The war runs through ${listed(sites.map((site) => placeOf(state, site)))}.`,
  }),
  'scene-begun': ({ scribe, enemy }, { player }) => ({
    kind: 'cards',
    play: `${player(scribe)} is the Scribe and ${player(enemy)} the Enemy.`,
  }),
  'card-swapped': ({ seat, awards }, context) => ({
    kind: 'cards',
    play: `${context.player(seat)} swaps a card. ${awarded(context, awards)}`,
  }),
  'scene-framed': sceneWords,
  'character-entered': ({ seat, card }, { player, character }) => ({
    kind: 'character',
    story: `${character(seat)} enters.`,
    play: `Played by ${player(seat)}, with the ${nameOfCard(card)}.`,
  }),
  'omen-told': ({ seat }, { player }) => ({ kind: 'omen', play: `${player(seat)} lays an omen on the emblem.` }),
  'cards-bought': ({ seat, cards, awards }, context) => ({
    kind: 'cards',
    play: `${context.player(seat)} buys ${counted(cards, 'card')}. ${awarded(context, awards)}`,
  }),
  'bribe-answered': ({ seat, cards, taken }, { player }) => ({
    kind: 'bribe',
    play: `${player(seat)} ${taken ? 'takes' : 'refuses'} a bribe of ${counted(cards, 'omen')}.`,
  }),
  'push-settled': (push, context) => {
    const { pusher, target, showdown, awards } = push;
    const { player, character, narration } = context;
    const sums = showdown
      ? `${handWords(context, showdown.pusher)} against ${handWords(context, showdown.defender)}: ${showdown.pusher.total} to ${showdown.defender.total}.`
      : `${player(target)} accepts ${player(pusher)}’s push.`;
    const play = `${sums} ${awarded(context, awards)}`;
    if (!isBeaten(push)) return { kind: 'push', story: `${character(target)} gives way.`, play };
    const story = `${character(target)} will not be moved${narration ? ', so this never happens:' : '.'}`;
    return { kind: 'beaten-push', story, play };
  },
  'bribe-honoured': ({ seat }, { player }) => ({
    kind: 'bribe',
    play: `${player(seat)} won, and so tells what the Enemy asked for.`,
  }),
  'scene-closed': ({ seat }, { player }) => ({ kind: 'cards', play: `${player(seat)} closes the scene.` }),
  'attack-swapped': ({ seat, cards }, { player }) => ({
    kind: 'cards',
    play: `${player(seat)} ${cards > 0 ? `swaps ${counted(cards, 'attack card')}` : 'keeps the attack hand'}.`,
  }),
  'atrocity-told': ({ seat, glyph, doomed }, context) => ({
    ...atrocityWords({ glyph }, context),
    play: `${context.player(seat)} tells the death of ${listed(doomed.map(context.character))}.`,
  }),
  stood: ({ seat, battles, awards }, context) => ({
    kind: 'cards',
    play: battles ? '' : `${context.player(seat)} accedes. ${awarded(context, awards)}`,
  }),
  'battle-fought': ({ battle, awards }, context) => battleWords(context, battle, awards),
  'loot-named': lootWords,
  'moved-on': () => ({ kind: 'battle' }),
  'theme-chosen': ({ winner, nominations, tied, glyph, awards }, context) => ({
    ...themeWords({ glyph }),
    play: sentences(
      `${context.player(winner)} has ${counted(nominations, 'nomination')}${tied ? ' and the Enemy’s casting word' : ''}.`,
      awarded(context, awards),
    ),
  }),
  remembered: ({ seat }, { player }) => ({ kind: 'memory', play: `${player(seat)} ends the scene.` }),
  'war-reordered': ({ order }, { player }) => ({
    kind: 'cards',
    play: `Sides are now taken in this order: ${listed(order.map(player))}.`,
  }),
  'side-taken': ({ seat, culture, suit }, { state, player }) => ({
    kind: 'side',
    play: `${player(seat)} fights for the ${CULTURE_NAMES[culture]}, with “${traitText(state, culture, suit)}”.`,
  }),
  'war-won': ({ culture, tied }, { state }) => ({
    kind: 'victory',
    story: victoryWords(culture),
    play: sentences(
      ...CULTURES.map((side) => sideSum(ensure(warOf(state).tally, 'tally'), side)),
      tied ? `The ${state.mode === 'real-cards' ? 'table' : 'Scribe'} broke the tie.` : '',
    ),
  }),
  'epilogue-told': ({ seat }, { state, player }) => {
    const { sides, victor } = warOf(state);
    const side = sides.find((taken) => taken.seat === seat);
    const { culture, suit } = ensure(side, 'such side');
    const effect = culture === victor ? 'shapes the peace of' : 'is the undoing of';
    return {
      kind: 'epilogue',
      story: `“${traitText(state, culture, suit)}” ${effect} the ${CULTURE_NAMES[culture]}.`,
      play: `Told by ${player(seat)}.`,
    };
  },
  'outcome-entered': sceneWords,
  'atrocity-entered': atrocityWords,
  'corpses-entered': (_, context) => ({ kind: 'battle', play: corpseWords(context) }),
  'loot-entered': lootWords,
  'theme-entered': themeWords,
  concluded: () => ({ kind: 'epilogue', play: 'The table closes the chronicle.' }),
  noted: () => ({ kind: 'note' }),
  'votes-set': ({ seat, from, to }, { player }) => ({
    kind: 'override',
    play: `The table changes ${player(seat)}’s Votes from ${from} to ${to}.`,
  }),
  'corpses-set': ({ scene, culture, from, to }) => ({
    kind: 'override',
    play: `The table changes the ${CULTURE_NAMES[culture]} corpses of scene ${scene} from ${from} to ${to}.`,
  }),
};

export function isChronicled(event: Event): boolean {
  return event.type in WORDS;
}

function tell<Type extends EventType>(type: Type, event: Events[Type], context: WordingContext): Words {
  return ensure(WORDS[type]?.(event, context), `words for ${type}`);
}

export function wordsFor(state: State, { event, scene: number, narration }: Entry): Words {
  const player = (seat: number): string => nameAt(state, seat);
  if (event.type === 'undone') return { kind: 'undo', play: `Undone: ${labelOf(event.step, player)}.` };
  const scene = (): SceneRecord => ensure(findScene(state, number), `scene ${number}`);
  const character = (seat: number): string => characterOf(state, number, seat);
  return tell(event.type, event, { state, player, scene, character, narration });
}
