import { DEPRIVABLE_TRAITS, TRAIT_NAMES } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { BossView, Sheet, View } from '../../../../shared/games/scarlet-wake/view.ts';
import { counted } from '../../../../shared/words.ts';

/** A PC's name, or until it has one its player's. */
export function nameOf({ name, player }: Sheet): string {
  return name || player;
}

/** A player's List by place. */
export function listOf({ bosses }: View, { list }: Sheet): (BossView | undefined)[] {
  return list.map((id) => bosses.find((boss) => boss.id === id));
}

export function nextBossOf(view: View, sheet: Sheet): BossView | undefined {
  return listOf(view, sheet).find((boss) => boss && !boss.fate);
}

/** The others who have this Boss on their Lists. */
export function rivalsFor({ seats }: View, { lists }: BossView, seat: number): string[] {
  return seats.filter((_, other) => other !== seat && lists.includes(other)).map(nameOf);
}

export interface Burden {
  brief: string;
  whole: string;
}

function owed(count: number, scene: string): Burden[] {
  const words = `Owes ${count === 1 ? `a ${scene}` : counted(count, scene)}`;
  return count > 0 ? [{ brief: words, whole: words }] : [];
}

function barred(waves: number | undefined, what: string): Burden[] {
  return waves ? [{ brief: `No ${what} ${waves}`, whole: `No ${what} for ${counted(waves, 'Wave')}` }] : [];
}

/** What hangs over a PC, the most pressing first. */
export function burdensOf({ stage }: View, { dead, bequest, owes, deprived, cornered }: Sheet): Burden[] {
  if (stage === 'making' || stage === 'over') return [];
  if (dead) return bequest > 0 ? [{ brief: `${bequest} Kick to give`, whole: `${bequest} Kick to hand out` }] : [];
  return [
    ...owed(owes.binds, 'Bind'),
    ...DEPRIVABLE_TRAITS.flatMap((trait) => barred(deprived[trait], TRAIT_NAMES[trait])),
    ...barred(cornered, 'flight'),
    ...owed(owes.snippets, 'Snippet'),
  ];
}
