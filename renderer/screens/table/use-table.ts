import { useEffect, useState } from 'react';
import { boundsOf } from '../../../shared/mural/contours.ts';
import type { Gesture } from '../../../shared/mural/gestures.ts';
import type { Mark } from '../../../shared/mural/marks.ts';
import type { Snapshot } from '../../../shared/mural/mural.ts';
import type { Presence } from '../../../shared/protocol/guests.ts';
import type { TableView } from '../../../shared/protocol/table.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { call, isGuest, LOST, onConnected, onNotice } from '../../connection/connection.ts';
import { openTable } from '../../connection/open-table.ts';
import { createEasel, type Easel } from '../../mural/easel/easel.ts';
import { show } from '../../mural/easel/edits.ts';
import { fillEasel, standInEasel } from '../../mural/easel/opening.ts';
import { leaveTracing } from '../../mural/easel/tracing.ts';
import { prepareGround } from '../../mural/paint/tiles.ts';
import { followHost } from '../../mural/sync/follow.ts';
import { readOutbox } from '../../mural/sync/outbox.ts';

export interface OpenTable {
  table: TableView;
  easel: Easel;
  presence: Presence;
}

const ALONE: Presence = { paused: false, bounds: { lines: [], veils: [] }, devices: [], screens: 1 };

const NO_ART = { art: new Map() };

/** Measuring ink as its pages come leaves little to do when the last has. */
function measure(marks: Mark[]): void {
  for (const mark of marks) if (mark.kind === 'stroke' && !mark.span) boundsOf(mark, NO_ART);
}

/** Opens a campaign and follows it, through any lost connection. Null while it loads. */
export function useTable(campaign: string, { readOnly = false } = {}): Result<OpenTable> | null {
  const [opened, setOpened] = useState<Result<OpenTable> | null>(null);

  useEffect(() => {
    let current: OpenTable | null = null;
    let presence = ALONE;
    let isWanted = true;
    let isRefused = false;
    let opening = Promise.resolve();

    function lay(change: Partial<OpenTable>): void {
      if (!current) return;
      current = { ...current, ...change, presence };
      current.easel.store.setState({ ordered: current.table.ordered });
      setOpened(ok(current));
    }

    async function fetch(): Promise<Snapshot | null> {
      await opening;
      if (current?.easel.model.standIn) return null;
      const result = isWanted ? await call('table.open', { campaign }) : LOST;
      if (result.ok) lay({ table: result.value.table });
      return result.ok ? result.value.mural : null;
    }

    function begin(table: TableView, easel: Easel, waiting: Gesture[]): void {
      current = { table, easel, presence };
      stops.push(followHost(easel, { waiting, fetch, isWatched: () => presence.screens > 1 }));
      lay({});
    }

    async function showStandIn(waiting: Gesture[]): Promise<void> {
      const glance = await call('table.glance', { campaign });
      if (!glance.ok || !glance.value) return;
      const easel = await standInEasel(glance.value, readOnly);
      if (easel && isWanted && !current && !isRefused) begin(glance.value.table, easel, waiting);
    }

    async function open(): Promise<void> {
      const waiting = await readOutbox(campaign);
      if (!isWanted) return;
      // Both are asked for now, so that the host reads the mural before it takes anything drawn on the stand-in.
      if (!isGuest && !current) void showStandIn(waiting);
      const answer = openTable(campaign, measure);
      prepareGround();
      const result = await answer;
      if (!isWanted || result === LOST) return;
      isRefused = !result.ok;
      if (!result.ok) return setOpened(result);
      const { table, mural, since } = result.value;
      if (!current) begin(table, createEasel(table, mural, { readOnly }), waiting);
      else if (current.easel.model.standIn) fillEasel(current.easel, mural);
      else return;
      if (current && since.length > 0) show(current.easel, since);
      lay({ table });
    }

    const stops = [
      onConnected(() => {
        if (!current || current.easel.model.standIn) opening = open();
      }),
      onNotice((notice) => {
        if (notice.type === 'table' && notice.table.id === campaign) lay({ table: notice.table });
        if (notice.type !== 'company' || notice.campaign !== campaign) return;
        presence = notice.company;
        lay({});
      }),
    ];
    opening = open();
    return () => {
      current?.easel.screen.interrupt('finish');
      if (current) leaveTracing(current.easel);
      isWanted = false;
      for (const stop of stops) stop();
      void call('table.close', {});
    };
  }, [campaign, readOnly]);

  return opened;
}
