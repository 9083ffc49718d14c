import { z } from 'zod';
import { idSchema } from '../../id.ts';
import { layoutIdSchema } from '../common/layout-id.ts';
import { COMMON_TEXT_LIMITS, isSameName, narration, playerName, prose, required } from '../common/text.ts';
import { rankSchema, suitSchema } from './cards.ts';
import { PRACTICE_PLAYERS } from './practice.ts';
import { cultureSchema, purposeSchema } from './terms.ts';
import { terrainSchema } from './terrain.ts';

export const PLAYERS = { least: 3, most: 5 } as const;
/** In characters. */
export const TEXT_LIMITS = { ...COMMON_TEXT_LIMITS, trait: 60, loot: 60 } as const;
export const OVERRIDE_LIMITS = { votes: 999, corpses: 99 } as const;

const name = required('A name', TEXT_LIMITS.name);
const traitText = required('A Trait', TEXT_LIMITS.trait);
const lootName = required('A name for the Loot', TEXT_LIMITS.loot);
const index = z.int().min(0);
const count = z.int();

function score(what: string, most: number): z.ZodNumber {
  return z.int().min(0, `${what} cannot go below 0`).max(most, `${what} cannot go above ${most}`);
}

const votes = score('Votes', OVERRIDE_LIMITS.votes);
const corpses = score('A scene’s corpses', OVERRIDE_LIMITS.corpses);

const playersNeeded = `A war needs ${PLAYERS.least} to ${PLAYERS.most} players`;

/** The app deals, or the table keeps its own deck and enters outcomes, or one player tries a scene against the app. */
const modeSchema = z.enum(['dealt', 'real-cards', 'practice']);
export type Mode = z.infer<typeof modeSchema>;

/** How much of the mural the app paints. */
export const paintingSchema = z.enum(['everything', 'ground', 'nothing']);
export type Painting = z.infer<typeof paintingSchema>;

export const setupSchema = z
  .object({
    /** Clockwise round the table. */
    players: z
      .array(playerName)
      .min(PLAYERS.least, playersNeeded)
      .max(PLAYERS.most, playersNeeded)
      .refine(
        (names) => names.every((one, seat) => names.findIndex((other) => isSameName(one, other)) === seat),
        'Two players have the same name',
      ),
    artist: index.default(0),
    /** Every mark that the rules propose lands as a guide to draw over. */
    drawnByHand: z.boolean().default(false),
    /** In place of that, for a layout that paints the land. */
    painting: paintingSchema.optional(),
    mode: modeSchema.default('dealt'),
    layout: layoutIdSchema.optional(),
  })
  .refine(({ players, artist }) => artist < players.length, 'The artist must be one of the players')
  .refine(
    ({ mode, players, artist }) => mode !== 'practice' || (players.length === PRACTICE_PLAYERS.length && artist === 0),
    `A practice scene has ${PRACTICE_PLAYERS.length} seats, and the first is the artist’s`,
  );
export type Setup = z.infer<typeof setupSchema>;

export const correctionSchema = z.discriminatedUnion('of', [
  z.object({ of: z.literal('player'), seat: index, text: playerName }),
  z.object({ of: z.literal('trait'), culture: cultureSchema, suit: suitSchema, text: traitText }),
  z.object({ of: z.literal('location'), site: idSchema, text: name }),
  z.object({ of: z.literal('character'), character: index, text: name }),
  z.object({ of: z.literal('loot'), scene: index, text: lootName }),
  z.object({ of: z.literal('narration'), line: index, text: prose }),
  /** What the defender's character did instead of the beaten push on that line. */
  z.object({ of: z.literal('retelling'), line: index, text: prose }),
]);
export type Correction = z.infer<typeof correctionSchema>;

export const commandSchema = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('draw-symbol') }),
    z.object({ type: z.literal('name-trait'), text: traitText }),
    /** With no stamp the player draws it. */
    z.object({
      type: z.literal('add-location'),
      name,
      slot: index,
      stamp: idSchema.nullable(),
      terrain: terrainSchema.optional(),
    }),
    z.object({ type: z.literal('begin') }),

    z.object({ type: z.literal('choose-purpose'), purpose: purposeSchema }),
    z.object({ type: z.literal('swap-card') }),
    z.object({ type: z.literal('deal') }),
    z.object({ type: z.literal('frame'), culture: cultureSchema, site: idSchema, narration }),
    /** The name of an earlier principal character brings that character back. */
    z.object({ type: z.literal('introduce'), name, narration }),

    z.object({ type: z.literal('omen'), narration }),
    /** Cards beyond those held are bought. */
    z.object({ type: z.literal('push'), target: index, cards: count, narration }),
    z.object({ type: z.literal('accept') }),
    z.object({ type: z.literal('reject'), cards: count }),
    z.object({ type: z.literal('bribe'), to: index, cards: count, narration }),
    z.object({ type: z.literal('answer-bribe'), taken: z.boolean() }),
    z.object({ type: z.literal('showdown') }),
    /** `agreed` is the table's word that nobody wants to push. */
    z.object({ type: z.literal('close'), agreed: z.boolean() }),

    /** Places in the attack hand, as the Enemy's secrets list it. None keeps the hand. */
    z.object({ type: z.literal('swap-attack'), places: z.array(index).max(52) }),
    z.object({ type: z.literal('atrocity'), doomed: z.array(index).max(PLAYERS.most), narration }),
    z.object({ type: z.literal('stand'), battles: z.boolean() }),
    z.object({ type: z.literal('name-loot'), name: lootName, stamp: idSchema.nullable(), narration }),
    z.object({ type: z.literal('move-on'), narration }),

    z.object({ type: z.literal('nominate'), nominee: index }),
    /** Whom each seat points at. */
    z.object({ type: z.literal('point'), nominees: z.array(index).max(PLAYERS.most) }),
    z.object({ type: z.literal('break-tie'), winner: index }),
    z.object({ type: z.literal('remember'), narration }),

    z.object({ type: z.literal('take-side'), culture: cultureSchema, suit: suitSchema }),
    z.object({ type: z.literal('name-victor'), culture: cultureSchema }),
    z.object({ type: z.literal('epilogue'), narration }),

    z.object({ type: z.literal('pick-symbol'), rank: rankSchema }),
    z.object({
      type: z.literal('enter-outcome'),
      culture: cultureSchema,
      site: idSchema,
      /** The rank of the Enemy's card. */
      glyphOfWar: rankSchema,
      theme: purposeSchema,
      corpses: z.object({ croen: corpses, iho: corpses }),
      loot: z.object({ name: lootName, stamp: idSchema.nullable() }).nullable(),
      /** How the scene is remembered. */
      narration,
    }),
    z.object({ type: z.literal('enter-votes'), votes: z.object({ croen: votes, iho: votes }) }),
    z.object({ type: z.literal('settle-tie'), culture: cultureSchema }),
    z.object({ type: z.literal('conclude'), narration }),

    /** In a practice scene, the app makes its next move. */
    z.object({ type: z.literal('play-on') }),

    z.object({ type: z.literal('set-painting'), painting: paintingSchema }),
    z.object({ type: z.literal('set-terrain'), site: idSchema, terrain: terrainSchema }),

    z.object({ type: z.literal('note'), narration: prose.min(1, 'A line needs some words') }),
    z.object({ type: z.literal('correct'), correction: correctionSchema }),
    z.object({ type: z.literal('set-votes'), seat: index, votes, narration }),
    z.object({ type: z.literal('set-corpses'), scene: index, culture: cultureSchema, corpses, narration }),
  ],
  'Chronicles of Skin has no such command',
);

export type Command = z.infer<typeof commandSchema>;
/** A command as it is sent: narration may be left out. */
export type CommandInput = z.input<typeof commandSchema>;
export type CommandType = Command['type'];
