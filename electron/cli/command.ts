import type { Result } from '../../shared/result.ts';
import { openWithSample } from '../sample/first-run.ts';
import { dataFolder } from '../store/data-folder.ts';
import type { Store } from '../store/store.ts';
import { kindOf, type Troubled, troubled } from '../store/trouble.ts';

export interface Command {
  name: string;
  /** What follows the name in a usage line. */
  usage: string;
  summary: string;
  /** The rest of its --help. */
  details: string;
  /** Throws a `Misuse`, or the error of `parseArgs`, if the arguments make no sense. */
  run(args: string[]): Promise<Result<unknown>>;
}

export class Misuse extends Error {}

export function wholeNumber(option: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Misuse(`${option} takes a whole number from ${least} to ${most}, not "${text}".`);
}

function advised(trouble: Troubled): Troubled {
  return trouble.kind === 'damaged'
    ? { ...trouble, reason: `${trouble.reason} \`restore\` lists the backups.` }
    : trouble;
}

export async function withStore<T>(
  options: { readOnly: boolean },
  work: (store: Store) => Result<T> | Promise<Result<T>>,
): Promise<Result<T> | Troubled> {
  const store = openWithSample(dataFolder(), options);
  if (!store.ok) return advised(store);
  try {
    return await work(store.value);
  } catch (error) {
    if (kindOf(error) !== 'damaged') throw error;
    return advised(troubled(`${store.value.db.name} cannot be read`, error));
  } finally {
    store.value.close();
  }
}

/** A player's text must not move the cursor or colour the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
