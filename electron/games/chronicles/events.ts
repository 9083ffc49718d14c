import { z } from 'zod';
import { cardSchema, suitSchema } from '../../../shared/games/chronicles/cards.ts';
import { correctionSchema, PLAYERS, paintingSchema } from '../../../shared/games/chronicles/commands.ts';
import {
  awardsSchema as awards,
  battleSchema,
  corpsesSchema,
  glyphSchema as glyph,
  seatSchema as seat,
  showdownSchema,
  tollSchema,
  warTallySchema,
} from '../../../shared/games/chronicles/outcomes.ts';
import { cultureSchema as culture, purposeSchema } from '../../../shared/games/chronicles/terms.ts';
import { terrainSchema } from '../../../shared/games/chronicles/terrain.ts';
import { idSchema } from '../../../shared/id.ts';

/** `face` is a seat's character card or Glyph of War. `hand` is its push cards, its omens, or the attack hand. */
const pileSchema = z.union([
  z.enum(['deck', 'discards', 'emblem']),
  z.templateLiteral([z.enum(['face', 'hand', 'laid']), ':', z.int()]),
]);
export type Pile = z.infer<typeof pileSchema>;

const cards = z.array(cardSchema);
const count = z.int().min(0);
/** It may be lettered on the mural, which has its own limits. */
const text = z.string().max(200);
const narration = z.string();
/** Its place in the cast, which has at most one a player a scene. */
const character = count.max(PLAYERS.most ** 2);
const stamp = idSchema.nullable();

/** Only `shuffled`, `refilled`, `moved` and `nominated` hold secrets. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('shuffled'), cards }),
  z.object({ type: z.literal('refilled'), cards }),
  z.object({ type: z.literal('moved'), from: pileSchema, to: pileSchema, cards }),

  z.object({ type: z.literal('symbol-drawn'), seat, culture, card: cardSchema, glyph }),
  z.object({ type: z.literal('symbol-picked'), seat, culture, card: cardSchema, glyph }),
  z.object({ type: z.literal('trait-named'), seat, culture, suit: suitSchema, text }),
  z.object({
    type: z.literal('location-added'),
    seat,
    site: idSchema,
    name: text,
    slot: count,
    stamp,
    terrain: terrainSchema.optional(),
  }),
  z.object({ type: z.literal('order-fixed'), sites: z.array(idSchema) }),

  z.object({ type: z.literal('scene-begun'), number: count, scribe: seat, enemy: seat }),
  z.object({ type: z.literal('purpose-chosen'), seat, purpose: purposeSchema, glyph }),
  z.object({ type: z.literal('faces-dealt') }),
  z.object({ type: z.literal('card-swapped'), seat, awards }),
  z.object({ type: z.literal('hands-dealt') }),
  z.object({ type: z.literal('scene-framed'), seat, culture, site: idSchema, narration }),
  z.object({ type: z.literal('character-entered'), seat, character, name: text, card: cardSchema, narration }),

  z.object({ type: z.literal('omen-told'), seat, narration }),
  z.object({ type: z.literal('cards-bought'), seat, cards: count, awards }),
  z.object({ type: z.literal('pushed'), seat, target: seat, cards: count, narration }),
  z.object({ type: z.literal('rejected'), seat, cards: count }),
  z.object({ type: z.literal('bribe-offered'), seat, to: seat, cards: count, narration }),
  z.object({ type: z.literal('bribe-answered'), seat, cards: count, taken: z.boolean() }),
  z.object({
    type: z.literal('push-settled'),
    pusher: seat,
    target: seat,
    /** Null when the push was accepted. */
    showdown: showdownSchema.nullable(),
    awards,
    narration,
  }),
  z.object({ type: z.literal('bribe-honoured'), seat, narration }),
  z.object({ type: z.literal('scene-closed'), seat }),

  z.object({ type: z.literal('attack-begun') }),
  z.object({ type: z.literal('attack-swapped'), seat, cards: count }),
  z.object({ type: z.literal('atrocity-told'), seat, glyph, doomed: z.array(seat), narration }),
  z.object({ type: z.literal('stood'), seat, battles: z.boolean(), awards }),
  z.object({ type: z.literal('battle-fought'), battle: battleSchema, awards }),
  z.object({ type: z.literal('loot-named'), seat, name: text, stamp, narration }),
  z.object({ type: z.literal('moved-on'), narration }),

  z.object({ type: z.literal('nominated'), seat, nominee: seat }),
  z.object({ type: z.literal('ballots-shown'), nominees: z.array(seat) }),
  z.object({ type: z.literal('theme-chosen'), winner: seat, nominations: count, tied: z.boolean(), glyph, awards }),
  z.object({ type: z.literal('remembered'), seat, narration }),

  z.object({ type: z.literal('war-begun'), order: z.array(seat) }),
  z.object({ type: z.literal('war-reordered'), order: z.array(seat) }),
  z.object({ type: z.literal('side-taken'), seat, culture, suit: suitSchema }),
  z.object({ type: z.literal('tallied'), tally: warTallySchema }),
  z.object({ type: z.literal('war-won'), culture, tied: z.boolean() }),
  z.object({ type: z.literal('epilogue-told'), seat, narration }),

  z.object({ type: z.literal('outcome-awaited'), number: count }),
  z.object({ type: z.literal('outcome-entered'), culture, site: idSchema }),
  z.object({ type: z.literal('atrocity-entered'), glyph }),
  z.object({ type: z.literal('corpses-entered'), corpses: corpsesSchema }),
  z.object({ type: z.literal('loot-entered'), name: text, stamp }),
  z.object({ type: z.literal('theme-entered'), glyph }),
  z.object({ type: z.literal('votes-awaited') }),
  z.object({ type: z.literal('concluded'), narration }),

  z.object({ type: z.literal('practice-ended') }),

  z.object({ type: z.literal('painting-set'), painting: paintingSchema }),
  z.object({ type: z.literal('terrain-set'), site: idSchema, terrain: terrainSchema }),

  z.object({ type: z.literal('noted'), narration }),
  z.object({ type: z.literal('corrected'), correction: correctionSchema }),
  z.object({ type: z.literal('votes-set'), seat, from: count, to: count, narration }),
  z.object({ type: z.literal('corpses-set'), scene: count, culture, from: count, to: tollSchema, narration }),
]);

export type Event = z.infer<typeof eventSchema>;
export type EventType = Event['type'];
export type Events = { [Type in EventType]: Extract<Event, { type: Type }> };
