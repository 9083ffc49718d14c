import { z } from 'zod';
import { ok, type Result, refuse } from '../../result.ts';
import { sum } from '../../sum.ts';

const amount = z.int().min(0);
const MOST_BLOWS = 1_000;
const MOST_ALLIES = 5;

const blowSchema = z.object({ foe: amount, karma: amount });
export type Blow = z.infer<typeof blowSchema>;

export const splitSchema = z.object({
  /** One for each of the clash's PCs. What is not defence is attack, which the blows deal out. */
  parts: z.array(z.object({ defence: amount, blows: z.array(blowSchema).max(MOST_BLOWS) })).max(MOST_ALLIES),
  /** How allies divide the Fuel, when not evenly. */
  shares: z.array(amount).max(MOST_ALLIES).nullable().default(null),
});
export type Split = z.infer<typeof splitSchema>;

/** A Wave that has been rolled. */
export interface Clash {
  /** The player whose turn it is comes first. `room` is the Fuel that the PC can take without a Bind. */
  pcs: { seat: number; roll: number; room: number }[];
  against: number;
  /** `room` is the Karma that the foe can take. One that is `mortal` falls on taking it all. */
  foes: { id: number; room: number; mortal: boolean }[];
}

export interface Outcome {
  /** `fuel` is what is really gained, and Kick rises by the same. */
  pcs: { seat: number; defence: number; attack: number; fuel: number; bound: boolean }[];
  /** Only those who take Karma. */
  foes: { id: number; karma: number; falls: boolean }[];
}

/** The odd points go to the first. */
export function evenShares(fuel: number, among: number): number[] {
  return Array.from({ length: among }, (_, place) => Math.floor(fuel / among) + (place < fuel % among ? 1 : 0));
}

/** The Fuel that these defences leave to be taken. */
export function fuelLeft(clash: Clash, defences: number[]): number {
  return Math.max(0, clash.against - sum(defences));
}

function faultIn(clash: Clash, { parts, shares }: Split): string | undefined {
  if (parts.length !== clash.pcs.length) return 'Each PC in the Wave splits their own roll.';
  for (const [place, { defence, blows }] of parts.entries()) {
    const roll = clash.pcs[place]?.roll ?? 0;
    const dealt = sum(blows.map(({ karma }) => karma));
    if (defence > roll) return `A roll of ${roll} gives at most ${roll} defence.`;
    if (dealt > roll - defence)
      return `That defence leaves ${roll - defence} attack, and the blows add up to ${dealt}.`;
    if (blows.some(({ foe }) => !clash.foes.some(({ id }) => id === foe))) {
      return 'An attack is dealt only to the opponents in this Wave.';
    }
  }
  const fuel = fuelLeft(
    clash,
    parts.map(({ defence }) => defence),
  );
  const isWhole = !shares || (shares.length === parts.length && sum(shares) === fuel);
  return isWhole ? undefined : `The PCs have ${fuel} Fuel to divide between them.`;
}

/** What a split comes to. The window shows this before it is confirmed, and the rules then record it. */
export function outcomeOf(clash: Clash, split: Split): Result<Outcome> {
  const fault = faultIn(clash, split);
  if (fault) return refuse(fault);
  const defences = split.parts.map(({ defence }) => defence);
  const shares = split.shares ?? evenShares(fuelLeft(clash, defences), defences.length);
  const pcs = clash.pcs.map(({ seat, roll, room }, place) => {
    const [defence, share] = [defences[place] ?? 0, shares[place] ?? 0];
    return { seat, defence, attack: roll - defence, fuel: Math.min(share, room), bound: share > room };
  });
  const landed = split.parts.flatMap(({ blows }, place) => (pcs[place]?.bound ? [] : blows));
  const foes = clash.foes.map(({ id, room, mortal }) => {
    const karma = Math.min(room, sum(landed.filter(({ foe }) => foe === id).map((blow) => blow.karma)));
    return { id, karma, falls: mortal && karma === room };
  });
  return ok({ pcs, foes: foes.filter(({ karma }) => karma > 0) });
}

/** These defences, with the attack dealt out to fell as many as it can. */
export function splitWith(clash: Clash, defences: number[]): Split {
  const foes = clash.foes.map((foe) => ({ ...foe }));
  foes.sort((a, b) => Number(b.mortal) - Number(a.mortal) || a.room - b.room);
  const parts = clash.pcs.map(({ roll }, place) => {
    const defence = defences[place] ?? 0;
    let attack = roll - defence;
    const blows = foes.map((foe) => {
      const karma = Math.min(attack, foe.room);
      attack -= karma;
      foe.room -= karma;
      return { foe: foe.id, karma };
    });
    return { defence, blows: blows.filter(({ karma }) => karma > 0) };
  });
  return { parts, shares: null };
}

/** The most defence that is of use. */
export function defaultSplit(clash: Clash): Split {
  let threat = clash.against;
  const defences = clash.pcs.map(({ roll }) => {
    const defence = Math.min(roll, threat);
    threat -= defence;
    return defence;
  });
  return splitWith(clash, defences);
}
