import type { z } from 'zod';
import { create } from 'zustand';
import type { bossSchema, CommandInput, pcSchema } from '../../../../shared/games/scarlet-wake/commands.ts';
import { type Bought, PLACES, RANKS, rigidPointsAt } from '../../../../shared/games/scarlet-wake/lists.ts';
import { suggestName } from '../../../../shared/games/scarlet-wake/prompts.ts';
import { characterName } from '../../../../shared/games/scarlet-wake/text.ts';
import { BOSS_TRAITS, BOUGHT_TRAITS } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { BossView, Sheet, View } from '../../../../shared/games/scarlet-wake/view.ts';
import { toast } from '../../../ui/toasts.tsx';
import { listOf } from '../sheet/standing.ts';
import { useWake } from '../wake.ts';

type PcDraft = z.infer<typeof pcSchema>;
type BossDraft = z.infer<typeof bossSchema>;
/** The PC, or the Boss at a place. */
export type Part = 'pc' | number;

/**
 * Only the fields that were changed here and are not yet saved, so that what a sharer saves shows through and nothing
 * typed is overwritten. They outlive the dialog.
 */
const usePcChanges = create<Record<string, Partial<PcDraft> | undefined>>(() => ({}));
const useBossChanges = create<Record<string, Partial<BossDraft> | undefined>>(() => ({}));

function keyAt(campaign: string, seat: number, part: Part): string {
  return `${campaign} ${seat} ${part}`;
}

function evenly<Trait extends string>(traits: readonly Trait[], points: number): Record<Trait, number> {
  const shares = traits.map((trait, place) => [trait, Math.ceil((points - place) / traits.length)]);
  return Object.fromEntries(shares);
}

function savedPc({ name, points, scores, words }: Sheet): PcDraft {
  const bought = <Value>({ style, weapon, luck, grudge }: Record<keyof PcDraft['scores'], Value>) => ({
    style,
    weapon,
    luck,
    grudge,
  });
  return { name, scores: name ? bought(scores) : evenly(BOUGHT_TRAITS, points), words: bought(words) };
}

function savedBoss(boss: BossView | undefined, place: number): BossDraft {
  const { name = '', about = '', retinue = '', ranks = RANKS.map(() => 0) } = boss ?? {};
  return { name, about, retinue, ranks, scores: boss?.scores ?? evenly(BOSS_TRAITS, rigidPointsAt(place)) };
}

export function freshName({ seats, bosses, cameos }: View, others: string[] = []): string {
  const taken = [...seats, ...bosses, ...cameos].map(({ name }) => name);
  return suggestName([...taken, ...others], (bound) => Math.floor(Math.random() * bound));
}

/** A PC with its points spread evenly. */
export function plainPc(sheet: Sheet, name: string): CommandInput {
  return { type: 'make-pc', ...savedPc(sheet), name };
}

export interface Drafts {
  seat: number;
  sheet: Sheet;
  pc: PcDraft;
  bossAt(place: number): BossDraft;
  /** The Bosses that are saved or begun. */
  list: (Bought & BossDraft)[];
  editPc(change: Partial<PcDraft>): void;
  editBoss(place: number, change: Partial<BossDraft>): void;
  isChanged(part: Part): boolean;
  discard(part: Part): void;
  /** A name left empty is left to chance. Gives false, and keeps the draft, if it is refused. */
  save(part: Part): Promise<boolean>;
}

/** Tells whether a seat has changes on this screen that are not saved. */
export function useUnsaved(): (seat: number) => boolean {
  const { table } = useWake();
  const changes = { ...usePcChanges(), ...useBossChanges() };
  return (seat) => ['pc' as const, ...PLACES].some((part) => changes[keyAt(table.id, seat, part)]);
}

export function useDrafts(seat: number, sheet: Sheet): Drafts {
  const { view, table, play } = useWake();
  const [pcChanges, bossChanges] = [usePcChanges(), useBossChanges()];
  const saved = listOf(view, sheet);
  const keyOf = (part: Part): string => keyAt(table.id, seat, part);
  const changeOf = (part: Part): object | undefined =>
    (part === 'pc' ? usePcChanges : useBossChanges).getState()[keyOf(part)];
  const isChanged = (part: Part): boolean => changeOf(part) !== undefined;
  const pc = { ...savedPc(sheet), ...pcChanges[keyOf('pc')] };

  function bossAt(place: number): BossDraft {
    const boss = savedBoss(saved[place - 1], place);
    // A rigid sharer may have taken over the traits since they were changed here.
    const locked = sheet.may['make-boss']?.locked.includes(place) && { scores: boss.scores };
    return { ...boss, ...bossChanges[keyOf(place)], ...locked };
  }

  function discard(part: Part): void {
    if (part === 'pc') usePcChanges.setState({ [keyOf(part)]: undefined });
    else useBossChanges.setState({ [keyOf(part)]: undefined });
  }

  async function save(part: Part): Promise<boolean> {
    const sent = changeOf(part);
    if (!sent && (part === 'pc' ? sheet.name : saved[part - 1])) return true;
    const command =
      part === 'pc'
        ? ({ type: 'make-pc', ...pc } as const)
        : ({ type: 'make-boss', place: part, ...bossAt(part) } as const);
    const name = characterName.safeParse(command.name.trim() || freshName(view));
    if (!name.success) toast(`${name.error.issues[0]?.message}.`);
    const isSaved = name.success && (await play(seat, { ...command, name: name.data }));
    if (isSaved && changeOf(part) === sent) discard(part);
    return isSaved;
  }

  return {
    seat,
    sheet,
    pc,
    bossAt,
    list: PLACES.filter((place) => saved[place - 1] || isChanged(place)).map((place) => ({ place, ...bossAt(place) })),
    editPc: (change) => usePcChanges.setState((all) => ({ [keyOf('pc')]: { ...all[keyOf('pc')], ...change } })),
    editBoss: (place, change) =>
      useBossChanges.setState((all) => ({ [keyOf(place)]: { ...all[keyOf(place)], ...change } })),
    isChanged,
    discard,
    save,
  };
}
