import { watch } from 'node:fs';
import type { Chance } from '../../electron/games/engine/game.ts';
import type { Store } from '../../electron/store/store.ts';
import type { App } from '../e2e/harness/app.ts';
import type { Ledger } from './ledger.ts';

export interface Round {
  app: App;
  /** Unique in the run. */
  name: string;
  chance: Chance;
  /** Reads the app's database, or a backup. The connection is gone before the kill, so that the app recovers alone. */
  read<T>(work: (store: Store) => T, backup?: string): T;
  /** Starts `work`, kills the app when `moment` comes, and gives the ledger from before. */
  killDuring(work: () => Promise<unknown>, moment: () => Promise<unknown>): Promise<Ledger>;
}

/** What must be true once the app has started again. */
export interface Expectation {
  before: Ledger;
  /** The one campaign that may have changed. */
  touched?: string;
  /** Steps and gestures that were acknowledged. */
  acknowledged?: number;
  /** Throws, or says where the kill fell. */
  check(after: Ledger): string | Promise<string>;
}

/** A count that can be waited for. */
export function counter() {
  const waiting = new Map<number, () => void>();
  const count = {
    value: 0,
    add: () => waiting.get(++count.value)?.(),
    reaches: (value: number) =>
      new Promise<void>((resolve) => (count.value >= value ? resolve() : waiting.set(value, resolve))),
  };
  return count;
}

/** Settles at such an event in the folder: "change NAME", or "rename NAME" as a file comes or goes. */
export function stirring(folder: string, events: RegExp) {
  return new Promise<void>((resolve) => {
    const watcher = watch(folder, (event, name) => {
      if (!events.test(`${event} ${name}`)) return;
      watcher.close();
      resolve();
    }).unref();
  });
}
