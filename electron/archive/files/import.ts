import { setImmediate as breathe } from 'node:timers/promises';
import { type Arrival, MAX_FILE_BYTES, tooLarge } from '../../../shared/protocol/archive.ts';
import { messageOf, ok, type Result, refuse } from '../../../shared/result.ts';
import type { Games } from '../../games/registry.ts';
import type { History } from '../../store/history.ts';
import { kindOf } from '../../store/trouble.ts';
import type { Services } from '../../table/play.ts';
import { type Rebuilt, rebuild } from '../rebuild.ts';
import { Fault, reasonFor } from './fault.ts';
import { type Received, receive } from './merge.ts';
import { contentsOf, historiesOf, inspect } from './reader.ts';

const MOST_NAMED = 5;

export interface Import {
  /** What messages call the file. */
  name: string;
  file: Blob;
  asCopy: boolean;
  onChecked?(done: number): void;
  onReceived?(received: Received, done: number): void;
}

async function* historiesIn(files: Blob[]): AsyncGenerator<History> {
  for (const file of files) yield* historiesOf(file);
}

async function* rebuiltIn(games: Games, files: Blob[]): AsyncGenerator<Rebuilt> {
  for await (const history of historiesIn(files)) {
    const { title, game } = history.head;
    if (!games.has(game)) throw new Fault(`holds "${title}", a game of "${game}", which this Seriphin does not have`);
    try {
      yield rebuild(games, history);
    } catch (error) {
      if (kindOf(error) === 'newer') throw error;
      // The rules trust their own events, so false ones can trip them anywhere.
      const cause = error instanceof TypeError ? 'Its steps do not follow from one another' : messageOf(error);
      throw new Error(`"${title}" cannot be replayed. ${cause}`);
    }
    // Other calls are answered between two campaigns.
    await breathe();
  }
}

/** Parses every row and replays every game. It needs no store, and so touches none. */
export async function checkFile(games: Games, { name, file, onChecked }: Import): Promise<Result<null>> {
  if (file.size > MAX_FILE_BYTES) return refuse(tooLarge(name));
  try {
    const { files } = await contentsOf(file);
    await inspect(files, file.size);
    let done = 0;
    for await (const _ of rebuiltIn(games, files)) onChecked?.(++done);
    return ok(null);
  } catch (error) {
    return refuse(reasonFor(name, error));
  }
}

function noteOf(others: string[]): string {
  const more = others.length > MOST_NAMED ? ` and ${others.length - MOST_NAMED} more` : '';
  return `Left in the zip, as no campaign file: ${others.slice(0, MOST_NAMED).join(', ')}${more}.`;
}

/** Brings in a file that has passed `checkFile`. Each campaign is one transaction. */
export async function addFile(services: Services, order: Import): Promise<Result<Arrival[]>> {
  const arrivals: Arrival[] = [];
  const stopped = (reason: string): Result<never> =>
    refuse(arrivals.length > 0 ? `${reason} Those before it came in; import the file again for the rest.` : reason);
  try {
    const { files, others } = await contentsOf(order.file);
    const now = new Date().toISOString();
    for await (const rebuilt of rebuiltIn(services.games, files)) {
      const received = receive(services, rebuilt, order.asCopy, now);
      if (!received.ok) return stopped(`"${rebuilt.head.title}" was not imported. ${received.reason}`);
      const { arrival } = received.value;
      if (arrivals.length === 0 && others.length > 0) arrival.notes = [...(arrival.notes ?? []), noteOf(others)];
      arrivals.push(arrival);
      order.onReceived?.(received.value, arrivals.length);
    }
    return ok(arrivals);
  } catch (error) {
    return stopped(reasonFor(order.name, error));
  }
}
