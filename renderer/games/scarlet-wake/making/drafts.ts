import { dequal } from 'dequal';
import { z } from 'zod';
import type { bossSchema, CommandInput, pcSchema } from '../../../../shared/games/scarlet-wake/commands.ts';
import { type Bought, PLACES, RANKS, ranksSchema, rigidPointsAt } from '../../../../shared/games/scarlet-wake/lists.ts';
import { suggestName } from '../../../../shared/games/scarlet-wake/prompts.ts';
import { bossScoresSchema } from '../../../../shared/games/scarlet-wake/setup.ts';
import { BOSS_TRAITS, BOUGHT_TRAITS } from '../../../../shared/games/scarlet-wake/traits.ts';
import type { BossView, Sheet, View } from '../../../../shared/games/scarlet-wake/view.ts';
import { type Draft, useDraft, useHasDraft } from '../../../ui/draft.tsx';
import { listOf } from '../sheet/standing.ts';
import { useWake } from '../wake.ts';

type PcDraft = z.infer<typeof pcSchema>;
type BossDraft = z.infer<typeof bossSchema>;
/** The PC, or the Boss at a place. */
export type Part = 'pc' | number;
export type Page = Part | 'list' | 'portraits';
export const PAGES: Page[] = ['pc', 'list', ...PLACES, 'portraits'];

export function isPart(page: Page): page is Part {
  return page !== 'list' && page !== 'portraits';
}

const words = z.string();
/** Only the fields that were changed here, so that what a sharer saves shows through and nothing typed is overwritten. */
const pcChangeSchema = z
  .object({
    name: words,
    scores: z.record(z.enum(BOUGHT_TRAITS), z.int()),
    words: z.record(z.enum(BOUGHT_TRAITS), words),
  })
  .partial();
const bossChangeSchema = z
  .object({ name: words, about: words, retinue: words, scores: bossScoresSchema, ranks: ranksSchema })
  .partial();

const PARTS: Part[] = ['pc', ...PLACES];

function keyAt(seat: number, part: Part): string {
  return `/making ${seat} ${part}`;
}

function useBossChange(seat: number, place: number): Draft<z.infer<typeof bossChangeSchema>> {
  return useDraft(keyAt(seat, place), {}, bossChangeSchema);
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

/** Gives the pages of a seat that have changes on this screen which are not saved. */
export function useUnsaved(): (seat: number) => Part[] {
  const hasDraft = useHasDraft();
  return (seat) => PARTS.filter((part) => hasDraft(keyAt(seat, part)));
}

export function pageName(page: Page): string {
  if (page === 'portraits') return 'the portraits';
  if (page === 'pc') return 'the PC';
  return page === 'list' ? 'the List' : `Boss ${page}`;
}

/** Hold them for as long as the making is on the screen: a step that is accepted clears the drafts that have left it. */
export function useDrafts(seat: number, sheet: Sheet): Drafts {
  const { view, play } = useWake();
  const [pcChange, setPcChange] = useDraft(keyAt(seat, 'pc'), {}, pcChangeSchema);
  const bosses = [
    useBossChange(seat, 1),
    useBossChange(seat, 2),
    useBossChange(seat, 3),
    useBossChange(seat, 4),
    useBossChange(seat, 5),
  ];
  const unsaved = useUnsaved()(seat);
  const saved = listOf(view, sheet);
  const isChanged = (part: Part): boolean => unsaved.includes(part);
  const pc = { ...savedPc(sheet), ...pcChange };

  function bossAt(place: number): BossDraft {
    const boss = savedBoss(saved[place - 1], place);
    // A rigid sharer may have taken over the traits since they were changed here.
    const locked = sheet.may['make-boss']?.locked.includes(place) && { scores: boss.scores };
    return { ...boss, ...bosses[place - 1]?.[0], ...locked };
  }

  /** Changes made since this render stay. */
  function discard(part: Part): void {
    if (part === 'pc') setPcChange((now) => (dequal(now, pcChange) ? {} : now));
    else {
      const [change, setChange] = bosses[part - 1] ?? [];
      setChange?.((now) => (dequal(now, change) ? {} : now));
    }
  }

  async function save(part: Part): Promise<boolean> {
    if (!isChanged(part) && (part === 'pc' ? sheet.name : saved[part - 1])) return true;
    const command =
      part === 'pc'
        ? ({ type: 'make-pc', ...pc } as const)
        : ({ type: 'make-boss', place: part, ...bossAt(part) } as const);
    const isSaved = await play(seat, { ...command, name: command.name.trim() || freshName(view) });
    if (isSaved) discard(part);
    return isSaved;
  }

  return {
    seat,
    sheet,
    pc,
    bossAt,
    list: PLACES.filter((place) => saved[place - 1] || isChanged(place)).map((place) => ({ place, ...bossAt(place) })),
    editPc: (change) => setPcChange((was) => ({ ...was, ...change })),
    editBoss: (place, change) => bosses[place - 1]?.[1]((was) => ({ ...was, ...change })),
    isChanged,
    discard,
    save,
  };
}
