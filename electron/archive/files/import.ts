import { setImmediate as breathe } from 'node:timers/promises';
import type { Arrival } from '../../../shared/protocol/archive.ts';
import { messageOf, ok, type Result, refuse } from '../../../shared/result.ts';
import type { Games } from '../../games/registry.ts';
import { kindOf } from '../../store/trouble.ts';
import type { Services } from '../../table/play.ts';
import { type Rebuilt, rebuild } from '../rebuild.ts';
import { type Received, receive } from './merge.ts';
import { Fault, historiesOf, inspect, reasonFor } from './reader.ts';

export interface Import {
  /** What messages call the file. */
  name: string;
  file: Blob;
  asCopy: boolean;
  onChecked?(done: number): void;
  onReceived?(received: Received, done: number): void;
}

async function* rebuiltIn(games: Games, file: Blob): AsyncGenerator<Rebuilt> {
  for await (const history of historiesOf(file)) {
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
  const inspected = await inspect(name, file);
  if (!inspected.ok) return inspected;
  try {
    let done = 0;
    for await (const _ of rebuiltIn(games, file)) onChecked?.(++done);
    return ok(null);
  } catch (error) {
    return refuse(reasonFor(name, error));
  }
}

/** Brings in a file that has passed `checkFile`. Each campaign is one transaction. */
export async function addFile({ store, games }: Services, order: Import): Promise<Result<Arrival[]>> {
  const arrivals: Arrival[] = [];
  const stopped = (reason: string): Result<never> =>
    refuse(arrivals.length > 0 ? `${reason} Those before it came in; import the file again for the rest.` : reason);
  try {
    for await (const rebuilt of rebuiltIn(games, order.file)) {
      const received = receive(store, rebuilt, order.asCopy);
      if (!received.ok) return stopped(`"${rebuilt.head.title}" was not imported. ${received.reason}`);
      arrivals.push(received.value.arrival);
      order.onReceived?.(received.value, arrivals.length);
    }
    return ok(arrivals);
  } catch (error) {
    return stopped(reasonFor(order.name, error));
  }
}
