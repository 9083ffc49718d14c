import { dequal } from 'dequal';
import {
  createContext,
  type Dispatch,
  type ReactElement,
  type ReactNode,
  type SetStateAction,
  use,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import { z } from 'zod';
import { create } from 'zustand';
import { useLocal, writeLocal } from './local-store.ts';

/** The outermost name first. At a table that one says which campaign it is, and whose screen. */
const Scope = createContext<string[]>([]);

/** Keeps the drafts inside it apart from those of the same key elsewhere. */
export function DraftScope({ name, children }: { name: string; children: ReactNode }): ReactElement {
  const outer = use(Scope);
  const names = useMemo(() => [...outer, name], [outer, name]);
  return <Scope value={names}>{children}</Scope>;
}

interface Field {
  key: string;
  isText: boolean;
}

/** The fields on the screen that hold a draft. */
const useFields = create<Field[]>(() => []);

function keyOf(scopes: string[], name: string): string {
  return ['draft', ...(name.startsWith('/') ? scopes.slice(0, 1) : scopes), name].join('/');
}

const TEXT = z.string();

export type Draft<T> = [value: T, set: Dispatch<SetStateAction<T>>, clear: () => void];

/**
 * `useState` for what a person has typed or picked and not yet sent. It is kept on this device, and is `initial` while
 * there is none that the schema can read. A key that starts with a slash ignores every scope but the outermost.
 */
export function useDraft(key: string, initial?: string): Draft<string>;
export function useDraft<T>(key: string, initial: NoInfer<T> | (() => NoInfer<T>), schema: z.ZodType<T>): Draft<T>;
export function useDraft(
  name: string,
  initial: unknown = '',
  schema: z.ZodType = TEXT,
): [unknown, Dispatch<never>, () => void] {
  const scopes = use(Scope);
  const key = keyOf(scopes, name);
  const [first] = useState(initial);
  const usual = typeof initial === 'function' ? first : initial;
  const read = (stored: unknown): unknown =>
    stored !== undefined && schema.safeParse(stored).success ? stored : usual;
  const value = read(useLocal((local) => local[key]));
  const [isHeld, isText] = [!dequal(value, usual), schema === TEXT];

  useLayoutEffect(() => {
    if (!isHeld) return;
    const field = { key, isText };
    useFields.setState((fields) => [...fields, field], true);
    return () => useFields.setState((fields) => fields.filter((other) => other !== field), true);
  }, [key, isHeld, isText]);

  function set(action: unknown): void {
    const next: unknown = typeof action === 'function' ? action(read(useLocal.getState()[key])) : action;
    writeLocal(key, dequal(next, usual) ? undefined : next);
  }
  return [value, set, () => writeLocal(key, undefined)];
}

/** Tells whether there is a draft under a key, for a summary of fields that are elsewhere. */
export function useHasDraft(): (key: string) => boolean {
  const [scopes, local] = [use(Scope), useLocal()];
  return (name) => local[keyOf(scopes, name)] !== undefined;
}

/** For a dialog that has been accepted: clears every draft on the screen. */
export function clearDrafts(): void {
  for (const { key } of useFields.getState()) writeLocal(key, undefined);
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.trim() ? [value.trim()] : [];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [];
}

/** Whether words are on the screen that have not been sent. A lone choice, or a list of them, is not words. */
export function useHasUnsentWords(): boolean {
  const fields = useFields();
  return useLocal((local) =>
    fields.some(({ key, isText }) => {
      const value = local[key];
      return (isText || (typeof value === 'object' && !Array.isArray(value))) && wordsIn(value).length > 0;
    }),
  );
}

/** A draft as it stood when something was sent. `isCarried` if all its words went with that. */
export const sentDraftSchema = z.object({ key: z.string(), value: z.unknown(), isCarried: z.boolean() });
export type SentDraft = z.infer<typeof sentDraftSchema>;

/** The drafts on the screen that may belong to a message. One whose words are all missing from it never does. */
export function draftsSentWith(message: unknown): SentDraft[] {
  const sent = new Set(wordsIn(message));
  return useFields.getState().flatMap(({ key }) => {
    const value = useLocal.getState()[key];
    const words = wordsIn(value);
    const carried = words.filter((one) => sent.has(one)).length;
    if (words.length > 0 && carried === 0) return [];
    return [{ key, value, isCarried: carried > 0 && carried === words.length }];
  });
}

/** Once a message is accepted, clears what it carried and the choices of the form that it closed. Gives those. */
export function spendDrafts(drafts: SentDraft[]): SentDraft[] {
  const shown = new Set(useFields.getState().map(({ key }) => key));
  const spent = drafts.filter(({ key, isCarried }) => isCarried || !shown.has(key));
  for (const { key, value } of spent) if (dequal(useLocal.getState()[key], value)) writeLocal(key, undefined);
  return spent;
}

/** Brings drafts back, but never over newer ones. */
export function restoreDrafts(drafts: SentDraft[]): void {
  for (const { key, value } of drafts) if (useLocal.getState()[key] === undefined) writeLocal(key, value);
}
