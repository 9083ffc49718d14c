import { z } from 'zod';
import { narration, playerName, prose, required } from '../common/text.ts';
import { spendSchema } from './kick.ts';
import { methodSchema, PLACES, ranksSchema } from './lists.ts';
import { portraitChangeSchema, sitterSchema } from './portraits/parts.ts';
import { bossScoresSchema, optionsSchema, PLAYERS, scoreSchema } from './setup.ts';
import { splitSchema } from './split.ts';
import { about, characterName, description, location, TEXT_LIMITS } from './text.ts';
import { anyTraitSchema, BOUGHT_TRAITS, TRAITS, traitSchema } from './traits.ts';

export const MOST_CONTEST_ROLLS = 15;
export const MOST_OVERRIDE = 999;

const index = z.int().min(0);
const seat = index;
const seats = z.array(seat).max(PLAYERS.most);
const ids = z.array(index).max(1_000);
const place = z.int().min(1).max(PLACES.length);
const traits = z.array(traitSchema).max(TRAITS.length);
const theirTraits = z.array(anyTraitSchema).max(anyTraitSchema.options.length);

export const signalSchema = z.enum(['fingers', 'bring-it-on', 'point', 'all-at-once']);
export type Signal = z.infer<typeof signalSchema>;

export const waySchema = z.enum(['fight', 'bargain', 'training']);
export type Way = z.infer<typeof waySchema>;

/** A Present narration grows Style, and a History narration grows Luck. */
export const tellingSchema = z.enum(['present', 'history']);
export type Telling = z.infer<typeof tellingSchema>;

/** The Troubleshooting Rule's prize: a point more for one's own PC, or a point less for another. */
export const rewardSchema = z.object({ seat, trait: traitSchema });
export type Reward = z.infer<typeof rewardSchema>;

export const figureSchema = z.enum([...TRAITS, 'fuel', 'kick']);
export type Figure = z.infer<typeof figureSchema>;

export const pcSchema = z.object({
  name: characterName,
  scores: z.record(z.enum(BOUGHT_TRAITS), scoreSchema),
  /** How they fight, their Weapon, their lucky charm, and what was done to them. */
  words: z.record(z.enum(BOUGHT_TRAITS), description),
});

export const bossSchema = z.object({
  name: characterName,
  /** Who they are and what they did. */
  about: about.default(''),
  /** Who their Peons are: "dock guards". */
  retinue: description.default(''),
  scores: bossScoresSchema,
  ranks: ranksSchema,
});

export const correctionSchema = z.discriminatedUnion('of', [
  z.object({ of: z.literal('player'), seat, text: playerName }),
  z.object({ of: z.literal('pc'), seat, text: characterName }),
  z.object({ of: z.literal('trait'), seat, trait: traitSchema, text: description }),
  z.object({ of: z.literal('notes'), seat, text: prose }),
  z.object({ of: z.literal('boss'), boss: index, text: characterName }),
  z.object({ of: z.literal('about'), boss: index, text: about }),
  z.object({ of: z.literal('retinue'), boss: index, text: description }),
  z.object({ of: z.literal('sub-boss'), foe: index, text: characterName }),
  z.object({ of: z.literal('location'), scene: index, text: location }),
  z.object({ of: z.literal('narration'), line: index, text: prose }),
]);
export type Correction = z.infer<typeof correctionSchema>;

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

export const commandSchema = z.discriminatedUnion('type', [
  command('make-pc', pcSchema.shape),
  command('choose-method', { method: methodSchema }),
  /** Makes or changes the Boss at this place on the player's List. A List may be over budget until play begins. */
  command('make-boss', { place, ...bossSchema.shape }),
  /** Takes a Boss of another List in place of one's own at that number. */
  command('share-boss', { boss: index }),
  command('drop-boss', { place }),
  /**
   * Makes the player's List legal, keeping its shared Bosses whole and the names of the rest. With `gapsOnly` it makes
   * only the Bosses that are missing, even if the List is then still short.
   */
  command('fill-list', { gapsOnly: z.boolean().default(false) }),
  /** Replaces every List with a legal one, with shared Bosses spread evenly. */
  command('fill-lists', {}),

  command('begin-evening', {}),
  command('end-evening', {}),
  command('ballot', { nominee: seat }),
  command('choose-reward', { reward: rewardSchema.nullable() }),

  /** Makes the roll that the view shows. `totals` are those of real dice, one for each of its pools. */
  command('roll', { totals: z.array(z.int()).max(PLAYERS.most).nullable().default(null) }),

  command('begin-scene', { location: location.default('') }),
  command('cast', { seat, character: required('A character', TEXT_LIMITS.name), about: about.default('') }),
  command('reveal', { narration }),
  command('end-scene', { narration }),
  command('call-time', {}),
  command('end-turn', {}),

  command('seek', { boss: index }),
  command('face-pursuers', {}),
  command('ambush', { narration }),
  command('burn', { fuel: z.int() }),
  /** `fingers` is how many Peons are called, and counts only with that signal. */
  command('signal', { signal: signalSchema, fingers: z.int().default(1) }),
  command('send', { foes: ids, narration }),
  /** The signal, the sending of the strongest who may come, and the app's roll, as one step. */
  command('quick-wave', { signal: signalSchema, fingers: z.int().default(1) }),
  command('split', { ...splitSchema.shape, narration }),
  command('flee', { narration }),

  command('challenge', {}),
  /** With no number of `rolls`, the contest runs until one stands. */
  command('agree-terms', { rolls: z.int().nullable(), traits, narration }),
  command('deal', { shares: z.array(z.object({ seat, fuel: index })).max(PLAYERS.most) }),
  command('offer-cooperation', { to: seat, narration }),
  command('answer-offer', { accept: z.boolean(), narration }),

  /** `captors` are places in the offer's list, and `traits` are those of theirs that apply. */
  command('set-bind', { location: location.default(''), captors: ids, traits: theirTraits, narration }),
  command('choose-telling', { telling: tellingSchema, narration }),
  command('judge', { wellTold: z.boolean() }),
  command('escape', { traits, narration }),
  command('tell-consequences', { narration }),

  /** `traits` count in a bargain and in training, and `theirTraits` in a bargain. */
  command('seek-weapon', {
    weapon: description,
    score: scoreSchema,
    way: waySchema,
    traits: traits.default([]),
    theirTraits: theirTraits.default([]),
    narration,
  }),
  command('face-dilemma', { boss: index, narration }),
  command('spare', { narration }),
  command('provoke', { narration }),
  /** Any other opposed roll: against foes, or with none named, a stranger whose traits all have the `stranger` score. */
  command('oppose', { traits, foes: ids, stranger: scoreSchema.default(1), theirTraits, narration }),
  command('let-stand', {}),

  command('propose', { target: seat, spend: spendSchema, narration }),
  command('vote', { aye: z.boolean() }),
  /** Settles the vote at one screen: everyone else is against. */
  command('show-hands', { ayes: seats }),
  command('bequeath', { to: seat, kick: z.int() }),

  command('tell-final-scene', { narration }),

  command('note', { narration: prose.min(1, 'A note needs some words') }),
  command('correct', { correction: correctionSchema }),
  command('override', { seat, figure: figureSchema, value: z.int().min(0).max(MOST_OVERRIDE), narration }),
  command('set-options', optionsSchema.shape),

  command('deal-portrait', { sitter: sitterSchema }),
  command('change-portrait', portraitChangeSchema.shape),
]);

export type Command = z.infer<typeof commandSchema>;
/** A command as it is sent, where what has a default may be left out. */
export type CommandInput = z.input<typeof commandSchema>;
export type CommandType = Command['type'];
export type Commands = { [Type in CommandType]: Extract<Command, { type: Type }> };
