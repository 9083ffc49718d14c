import { DEPRIVABLE_TRAITS, TRAIT_NAMES } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { BossView, Sheet, View } from '../../../../shared/games/scarlet-wake/view.ts';
import { counted, listed } from '../../../../shared/words.ts';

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

function owedBy({ owes: { binds, snippets } }: Sheet): string[] {
  const scenes = (count: number, scene: string): string[] =>
    count === 0 ? [] : [count === 1 ? `a ${scene}` : counted(count, scene)];
  const owed = listed([...scenes(binds, 'Bind'), ...scenes(snippets, 'Snippet')]);
  return owed ? [`Owes ${owed}`] : [];
}

/** What Kick has taken from a PC, and for how many more Waves. */
function barsOn({ deprived, cornered }: Sheet): { what: string; waves: number }[] {
  const traits = DEPRIVABLE_TRAITS.map((trait) => ({ what: TRAIT_NAMES[trait], waves: deprived[trait] ?? 0 }));
  return [...traits, { what: 'flight', waves: cornered }].filter(({ waves }) => waves > 0);
}

/** What hangs over a PC. When `isBrief`, several bars share one phrase, without their Waves. */
export function burdensOf({ stage }: View, sheet: Sheet, isBrief = false): string[] {
  if (stage === 'making' || stage === 'over') return [];
  if (sheet.dead) return sheet.bequest > 0 ? [`${sheet.bequest} Kick to hand out`] : [];
  const bars = barsOn(sheet);
  const barred =
    isBrief && bars.length > 1
      ? [`No ${bars.map(({ what }) => what).join(', ')}`]
      : bars.map(({ what, waves }) => `No ${what} for ${counted(waves, 'Wave')}`);
  return [...barred, ...owedBy(sheet)];
}
