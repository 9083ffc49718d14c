// Some events hold names as text. Every name that anyone has had is kept, so that such a text leads to its bearer.
import { ensure } from '../engine/ensure.ts';
import type { Bearer, State } from './state.ts';

/** Records on a draft that this is the bearer's name from the next line of the chronicle on. */
export function noteName(state: State, bearer: Bearer, name: string): void {
  const after = state.chronicle.findLast(({ id }) => id !== null)?.id ?? 0;
  state.namings.push({ bearer, name, after });
}

/** Today's name of whoever was last given this one before a line. A Peon's stays as it is. */
export function nameToday({ namings }: State, name: string, line = Infinity): string {
  const bearer = namings.findLast((naming) => naming.name === name && naming.after < line)?.bearer;
  return namings.findLast((naming) => naming.bearer === bearer)?.name ?? name;
}

/** Of a Boss or a Sub-Boss, standing or fallen. */
export function findFoeName({ bosses, subBosses }: State, id: number): string | undefined {
  return [...bosses, ...subBosses].find((foe) => foe.id === id)?.name;
}

export function foeName(state: State, id: number): string {
  return ensure(findFoeName(state, id), 'such Boss');
}

/** Carries a corrected name to the pursuers, Binds and roll of a draft, which hold copies of it. */
export function rename(state: State, bearer: Bearer, from: string, to: string): void {
  noteName(state, bearer, to);
  const mended = (name: string): string => (name === from ? to : name);
  for (const { pursuers, binds } of state.pcs) {
    for (const foe of pursuers) if (foe.kind === 'sub-boss' && bearer === `foe ${foe.id}`) foe.name = to;
    for (const captor of binds.flatMap(({ captors }) => captors)) captor.name = mended(captor.name);
  }
  if (state.bind) state.bind.captors = state.bind.captors.map(mended);
  if (state.trial) state.trial.opposition = replacedInList(state.trial.opposition, from, to);
}

/** Replaces a whole item of "A, B and C", and never a part of a longer one. */
function replacedInList(list: string, from: string, to: string): string {
  return list.replace(
    new RegExp(`(?<=^|, | and )${from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?=$|, | and )`),
    () => to,
  );
}
