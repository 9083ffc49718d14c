import { lazy } from './lazy.ts';

/** "1 Vote", "3 Votes". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const listFormat = lazy(() => new Intl.ListFormat('en-GB'));

/** "Ada, Bram and Cleo". */
export function listed(words: string[]): string {
  return listFormat().format(words);
}
