import type { CommandInput, CommandType } from '../../../shared/games/scarlet-wake/commands.ts';
import type { Limits } from '../../../shared/games/scarlet-wake/offers.ts';
import { suggestName } from '../../../shared/games/scarlet-wake/prompts.ts';
import type { Foe, Sheet, Situation } from '../../../shared/games/scarlet-wake/view.ts';
import { ensure } from '../engine/ensure.ts';
import type { Chance } from '../engine/game.ts';
import type { FieldsOf } from '../engine/playtest.ts';
import { shuffle } from '../engine/random.ts';

/** What the random player chooses by. */
export interface Chooser {
  view: Situation;
  chance: Chance;
  /** The seat that gives the command. For the table it is the one whose turn it is, or the first. */
  seat: number;
  sheet: Sheet;
}

export type Fields<Type> = FieldsOf<CommandInput, Type>;

/** How the random player gives a command. */
export interface Habit<Type extends CommandType> {
  /** How likely it is beside the others on offer. At 0 it is not given. */
  weight: number | ((limits: Limits[Type], chooser: Chooser) => number);
  fill(limits: Limits[Type], chooser: Chooser): Fields<Type>;
}

export type Habits<Types extends CommandType = CommandType> = { [Type in Types]: Habit<Type> };

/** The weight of a command that moves play on. */
export const USUAL = 1_000;

export function noChoice(weight: number = USUAL): { weight: number; fill(): Record<string, never> } {
  return { weight, fill: () => ({}) };
}

/** From one to all of them. */
export function someOf<T>(items: readonly T[], chance: Chance): T[] {
  return shuffle(items, chance).slice(0, 1 + chance(items.length));
}

export function foeIn(view: Situation, id: number): Foe {
  return ensure(
    view.foes.find((foe) => foe.id === id),
    'such foe in the view',
  );
}

export function freshName({ view, chance }: Chooser): string {
  return suggestName(
    [...view.seats, ...view.bosses].map(({ name }) => name),
    chance,
  );
}
