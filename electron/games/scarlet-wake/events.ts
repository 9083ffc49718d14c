import { z } from 'zod';
import { captorSchema } from '../../../shared/games/scarlet-wake/captor.ts';
import {
  bossSchema,
  correctionSchema,
  figureSchema,
  MOST_OVERRIDE,
  pcSchema,
  rewardSchema,
  signalSchema,
  tellingSchema,
  waySchema,
} from '../../../shared/games/scarlet-wake/commands.ts';
import { dieSchema, throwSchema } from '../../../shared/games/scarlet-wake/dice.ts';
import { spendSchema } from '../../../shared/games/scarlet-wake/kick.ts';
import { methodSchema, PLACES } from '../../../shared/games/scarlet-wake/lists.ts';
import { partsSchema, portraitChangeSchema, sitterSchema } from '../../../shared/games/scarlet-wake/portraits/parts.ts';
import { optionsSchema } from '../../../shared/games/scarlet-wake/setup.ts';
import { traitSchema } from '../../../shared/games/scarlet-wake/traits.ts';
import { paritySchema, trialKindSchema } from '../../../shared/games/scarlet-wake/view.ts';

const count = z.int().min(0);
/** Each point is a die or a row to show, so a damaged file must not ask for millions. */
const score = count.max(2 * MOST_OVERRIDE);
const place = count.max(PLACES.length);
const [seat, id] = [count, count];
const [seats, ids] = [z.array(seat), z.array(id)];
const text = z.string();
const narration = text;
const pool = z.array(dieSchema);
const flag = z.boolean();

function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

/** Only `balloted` and `reward-chosen` hold secrets. */
export const eventSchema = z.discriminatedUnion('type', [
  event('pc-made', { seat, ...pcSchema.shape }),
  event('method-chosen', { seat, method: methodSchema }),
  event('boss-made', { seat, boss: id, place, ...bossSchema.shape }),
  event('boss-shared', { seat, boss: id }),
  event('boss-dropped', { seat, place }),
  event('lists-filled', { seat: seat.nullable() }),
  event('play-begun', {}),

  event('evening-begun', { number: count, seats }),
  event('order-rolled', { order: z.array(seats) }),
  event('evening-ended', { number: count, ballots: flag }),
  event('balloted', { seat, nominee: seat }),
  event('ballots-counted', { best: seats, votes: count }),
  event('reward-chosen', { seat, reward: rewardSchema.nullable() }),
  event('rewards-shown', { rewards: z.array(z.object({ seat, reward: rewardSchema.nullable() })) }),

  event('turn-begun', { seat, rights: ids }),
  event('turn-ended', { seat }),
  event('right-lapsed', { seat, boss: id }),
  event('scene-begun', { seat, number: count, kind: z.enum(['snippet', 'open', 'bind']), location: text }),
  event('part-cast', { seat, character: text, about: text }),
  event('revealed', { seat, narration }),
  event('time-called', {}),
  event('scene-ended', { narration }),

  event('rolled', { throws: z.array(throwSchema) }),
  event('score-changed', { seat, trait: traitSchema, from: count, to: score }),
  event('fuel-taken', { seat, fuel: count }),
  event('bound', { seat, captors: z.array(captorSchema), by: seats }),

  event('encounter-begun', { seats, boss: id.nullable(), forced: flag, narration }),
  event('burnt', { seat, fuel: count, fire: score }),
  event('signalled', { seat, signal: signalSchema, fingers: count }),
  /** `names` are for all but the Boss, since the state forgets the others when they fall. */
  event('sent', { foes: ids, names: z.array(text), narration }),
  event('wave-rolled', { seats, rolls: z.array(count), against: count }),
  event('wave-fought', {
    pcs: z.array(z.object({ seat, defence: count, attack: count, fuel: count, bound: flag })),
    foes: z.array(z.object({ id, name: text, peon: flag, karma: count, falls: flag })),
    narration,
  }),
  event('boss-killed', { boss: id, seats }),
  event('all-at-once-settled', { seats, won: flag }),
  event('fled', { seats, engaged: flag, narration }),
  event('encounter-ended', {}),

  event('contest-begun', { boss: id, seats }),
  event('terms-agreed', { rolls: count.nullable(), traits: z.array(traitSchema), narration }),
  event('contest-rolled', { seats, rolls: z.array(count), winner: seat.nullable(), dealers: seats }),
  event('lead-dealt', { seat, shares: z.array(z.object({ seat, fuel: count })) }),
  event('knocked-out', { seat, by: seats }),
  event('sudden-death', { seats }),
  event('contest-resumed', {}),
  event('cooperation-offered', { seat, to: seat, narration }),
  event('offer-answered', { seat, from: seat, accepted: flag, narration }),
  event('contest-won', { boss: id, seats }),

  event('bind-set', { seat, captors: z.array(text), against: pool, narration }),
  event('telling-chosen', { seat, telling: tellingSchema, narration }),
  event('judged', { wellTold: flag }),
  event('escaped', { seat }),
  event('escape-failed', { seat, last: flag, narration }),
  event('consequences-told', { seat, narration }),

  event('trial-begun', { seat, kind: trialKindSchema, ours: pool, theirs: pool, opposition: text, narration }),
  event('trial-rolled', { seat, roll: count, against: count }),
  event('let-stand', {}),
  event('trial-repeated', { seat, tied: flag, fluke: paritySchema.nullable(), isReroll: flag }),
  event('trial-settled', { seat, kind: trialKindSchema, won: flag }),

  event('weapon-sought', { seat, weapon: text, score: count, way: waySchema, narration }),
  event('possessor-faced', { seat, id, score }),
  event('weapon-won', { seat, weapon: text }),
  event('dilemma-faced', { seat, boss: id, narration }),
  event('dilemma-lost', { seat, boss: id, honour: count }),
  event('boss-spared', { boss: id, seats, narration }),
  event('provoked', { seat, boss: id, narration }),

  event('kick-proposed', { target: seat, spend: spendSchema, voters: seats, needed: count, narration }),
  event('name-proposed', { boss: id, voters: seats }),
  event('voted', { seat, aye: flag }),
  event('vote-closed', { motion: z.enum(['kick', 'name']), ayes: count, voters: count, carried: flag }),
  /** `words` are for those who read the log. The chronicle words the spend again, with today's names. */
  event('kick-spent', { target: seat, spend: spendSchema, cost: count, words: text, narration }),
  event('pc-killed', { seat, bequest: count }),
  event('bequeathed', { seat, to: seat, kick: count }),

  event('finale-begun', { order: seats }),
  event('final-scene-told', { seat, narration }),
  event('game-ended', { totals: z.array(count), winners: seats }),

  event('noted', { narration }),
  event('corrected', { correction: correctionSchema }),
  event('overridden', { seat, figure: figureSchema, from: count, to: score, narration }),
  event('options-set', optionsSchema.shape),

  event('portrait-dealt', { sitter: sitterSchema, parts: partsSchema }),
  event('portrait-changed', portraitChangeSchema.shape),
]);

export type Event = z.infer<typeof eventSchema>;
export type EventType = Event['type'];
export type Events = { [Type in EventType]: Extract<Event, { type: Type }> };
