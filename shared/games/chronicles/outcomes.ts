import { z } from 'zod';
import { idSchema } from '../../id.ts';
import { cardSchema } from './cards.ts';
import { cultureSchema } from './terms.ts';

// What the rules settled, with the sums behind it. Events store these and views show them.

export const seatSchema = z.int().min(0);
const count = z.int().min(0);

/** Votes from the bank, or back to it. */
export const awardsSchema = z.array(z.object({ seat: seatSchema, votes: z.int() }));
export type Awards = z.infer<typeof awardsSchema>;

/** A symbol, and what the library called it at the time. */
export const glyphSchema = z.object({ symbol: idSchema, name: z.string() });
export type Glyph = z.infer<typeof glyphSchema>;

/** Far more than cards can give. Each is a mark to lay, so a damaged file must not ask for millions. */
export const tollSchema = count.max(999);
export const corpsesSchema = z.object({ croen: tollSchema, iho: tollSchema });
export type Corpses = z.infer<typeof corpsesSchema>;

/** `bribe` is the omen cards taken, which are part of `total`. */
const handSchema = z.object({ seat: seatSchema, cards: z.array(cardSchema), bribe: count, total: count });
export type Hand = z.infer<typeof handSchema>;

export const showdownSchema = z.object({ pusher: handSchema, defender: handSchema, winner: seatSchema });
export type Showdown = z.infer<typeof showdownSchema>;

/** A character who battled won, escaped or fell. One who acceded was spared or slain, as the Enemy said. */
const fateSchema = z.enum(['won', 'escaped', 'fell', 'spared', 'slain']);
export type Fate = z.infer<typeof fateSchema>;

export function isDeath(fate: Fate | null): boolean {
  return fate === 'fell' || fate === 'slain';
}

export const battleSchema = z.object({
  enemy: handSchema,
  battlers: z.array(handSchema),
  /** The battlers' together. */
  total: count,
  enemyWon: z.boolean(),
  margin: count,
  /** Whom the margin's corpses fall on. */
  losers: cultureSchema,
  /** The Enemy's highest card, which an escape must match. */
  highest: cardSchema,
  fates: z.array(z.object({ seat: seatSchema, fate: fateSchema })),
  corpses: corpsesSchema,
});
export type Battle = z.infer<typeof battleSchema>;

/** The seats whose characters met each fate, for the fates that were met. */
export function byFate({ fates }: Battle): { fate: Fate; seats: number[] }[] {
  return fateSchema.options
    .map((fate) => ({ fate, seats: fates.filter((one) => one.fate === fate).map(({ seat }) => seat) }))
    .filter(({ seats }) => seats.length > 0);
}

/** Votes entered for a whole side have no seat. */
const sharesSchema = z.array(z.object({ seat: seatSchema.nullable(), votes: z.int() }));

/** `bonus` is the difference in corpses, for the side that lost fewer. */
const sideSchema = z.object({ votes: sharesSchema, corpses: count, bonus: count, total: count });
export const warTallySchema = z.object({ croen: sideSchema, iho: sideSchema });
export type WarTally = z.infer<typeof warTallySchema>;
