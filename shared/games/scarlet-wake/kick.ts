import { z } from 'zod';
import { peonPointsOf, ranksSchema } from './lists.ts';
import { characterName } from './text.ts';
import { BOSS_TRAITS, DEPRIVABLE_TRAITS } from './traits.ts';

const id = z.int().min(0);
const some = z.int().min(1, 'Kick must buy something').max(999);

/** Each is paid from the Kick of the PC that it is aimed at. */
export const spendSchema = z.discriminatedUnion('use', [
  /** `promote` raises a Peon by one Rank each time that it is named. */
  z.object({ use: z.literal('peons'), ranks: ranksSchema, promote: z.array(id).max(999) }),
  z.object({ use: z.literal('heal'), foe: id, karma: some }),
  z.object({ use: z.literal('strengthen'), foe: id, trait: z.enum(BOSS_TRAITS), points: some }),
  z.object({ use: z.literal('deprive'), trait: z.enum(DEPRIVABLE_TRAITS) }),
  z.object({ use: z.literal('corner') }),
  z.object({ use: z.literal('sub-boss'), name: characterName }),
  z.object({ use: z.literal('fail') }),
  z.object({ use: z.literal('kill') }),
]);
export type Spend = z.infer<typeof spendSchema>;
export type Use = Spend['use'];

/** The first three are priced by the point. */
export const KICK_USES: Record<Use, { name: string; price: number; does: string }> = {
  peons: { name: 'Introduce Peons', price: 1, does: 'Each point buys one Rank, for a new Peon or an old one.' },
  heal: { name: 'Heal a Boss', price: 2, does: 'Takes 1 Karma off a Boss or Sub-Boss, once each in an encounter.' },
  strengthen: { name: 'Raise a Boss’s trait', price: 3, does: 'Adds 1 to a trait of a Boss or Sub-Boss, up to 5.' },
  deprive: { name: 'Deprive of a trait', price: 5, does: 'Takes a trait out of every roll for five Waves.' },
  corner: { name: 'Can’t Run, Can’t Hide', price: 10, does: 'Bars flight for five Waves.' },
  'sub-boss': { name: 'Introduce a Sub-Boss', price: 20, does: 'A new enemy, with the PC’s own traits.' },
  fail: { name: 'Fail a roll', price: 30, does: 'Turns a roll outside a fight into a failure.' },
  kill: { name: 'Kill the PC', price: 50, does: 'Only as the consequence of a failed Bind.' },
};
export const USES = Object.keys(KICK_USES) as Use[];

/** How many Waves a deprivation or a bar on flight lasts. */
export const KICK_WAVES = 5;
export const MOST_DEPRIVED = 3;
/** What a dead PC's player has to hand out. */
export const BEQUEST = 40;

export function costOf(spend: Spend): number {
  const { price } = KICK_USES[spend.use];
  if (spend.use === 'peons') return price * (peonPointsOf(spend.ranks) + spend.promote.length);
  if (spend.use === 'heal') return price * spend.karma;
  return spend.use === 'strengthen' ? price * spend.points : price;
}
