import { ok, type Result } from '../../shared/result.ts';
import { finish, type Work } from '../../shared/work.ts';
import type { HostContext } from '../table/context.ts';
import type { Services } from '../table/play.ts';
import { loadingTable, type Table } from '../table/table.ts';

type Tables = Pick<HostContext, 'tableOf' | 'fetching' | 'forget'>;

/** The tables in memory. Loading one lets go of those that nobody has open. */
export function createTables({ store, games }: Services, isWatched: (campaign: string) => boolean): Tables {
  const tables = new Map<string, Table>();
  /** All who wait for a table advance the one load, so nobody can change a campaign that is half read. */
  const loads = new Map<string, Work<Result<Table>>>();

  function forget(campaign: string): void {
    const table = tables.get(campaign);
    if (table) table.revision++;
    tables.delete(campaign);
    loads.delete(campaign);
  }

  function begin(campaign: string): Work<Result<Table>> {
    for (const id of tables.keys()) if (!isWatched(id)) forget(id);
    return loadingTable(store, games, campaign);
  }

  function* fetching(campaign: string): Work<Result<Table>> {
    for (;;) {
      const held = tables.get(campaign);
      if (held) return ok(held);
      const load = loads.get(campaign) ?? begin(campaign);
      const step = load.next();
      if (step.done) {
        loads.delete(campaign);
        if (step.value.ok) tables.set(campaign, step.value.value);
        return step.value;
      }
      loads.set(campaign, load);
      yield;
    }
  }

  return { forget, fetching, tableOf: (campaign) => finish(fetching(campaign)) };
}
