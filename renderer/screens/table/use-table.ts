import { useEffect, useState } from 'react';
import type { Snapshot } from '../../../shared/mural/mural.ts';
import type { Presence } from '../../../shared/protocol/guests.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { call, LOST, onConnected, onNotice } from '../../connection/connection.ts';
import { createEasel, type Easel } from '../../mural/easel/easel.ts';
import { prepareGround } from '../../mural/paint/tiles.ts';
import { followHost } from '../../mural/sync/follow.ts';
import { readOutbox } from '../../mural/sync/outbox.ts';

export interface OpenTable {
  table: TableView;
  easel: Easel;
  presence: Presence;
}

const ALONE: Presence = { paused: false, bounds: { lines: [], veils: [] }, devices: [], screens: 1 };

/** Opens a campaign and follows it, through any lost connection. Null while it loads. */
export function useTable(campaign: string, { readOnly = false } = {}): Result<OpenTable> | null {
  const [opened, setOpened] = useState<Result<OpenTable> | null>(null);

  useEffect(() => {
    let current: OpenTable | null = null;
    let presence = ALONE;
    let isWanted = true;

    function lay(change: Partial<OpenTable>): void {
      if (!current) return;
      current = { ...current, ...change, presence };
      current.easel.store.setState({ ordered: current.table.ordered });
      setOpened(ok(current));
    }

    async function fetch(): Promise<Snapshot | null> {
      const result = isWanted ? await call('table.open', { campaign }) : LOST;
      if (result.ok) lay({ table: result.value.table });
      return result.ok ? result.value.mural : null;
    }

    async function open(): Promise<void> {
      const waiting = await readOutbox(campaign);
      const answer = isWanted ? call('table.open', { campaign }) : LOST;
      prepareGround();
      const result = await answer;
      if (!isWanted || current || result === LOST) return;
      if (result.ok) {
        const easel = createEasel(result.value.table, result.value.mural, { readOnly });
        current = { table: result.value.table, easel, presence };
        stops.push(followHost(easel, { waiting, fetch, isWatched: () => presence.screens > 1 }));
        lay({});
      } else setOpened(result);
    }

    const stops = [
      onConnected(() => void (current ?? open())),
      onNotice((notice) => {
        if (notice.type === 'table' && notice.table.id === campaign) lay({ table: notice.table });
        if (notice.type !== 'company' || notice.campaign !== campaign) return;
        presence = notice.company;
        lay({});
      }),
    ];
    void open();
    return () => {
      current?.easel.screen.interrupt('finish');
      isWanted = false;
      for (const stop of stops) stop();
      void call('table.close', {});
    };
  }, [campaign, readOnly]);

  return opened;
}
