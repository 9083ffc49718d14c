import { useEffect, useState } from 'react';
import type { TableView } from '../../shared/protocol/table.ts';
import { ok, type Result } from '../../shared/result.ts';
import { call, onNotice } from '../connection/connection.ts';
import { createEasel, type Easel } from '../mural/easel/easel.ts';
import { show } from '../mural/easel/edits.ts';

export interface OpenTable {
  table: TableView;
  easel: Easel;
}

/** Opens a campaign and follows it. Null while it loads. */
export function useTable(campaign: string): Result<OpenTable> | null {
  const [opened, setOpened] = useState<Result<OpenTable> | null>(null);

  useEffect(() => {
    let easel: Easel | null = null;
    let isWanted = true;

    function lay(table: TableView): void {
      if (!easel) return;
      easel.store.setState({ ordered: table.ordered });
      setOpened(ok({ table, easel }));
    }

    const stopListening = onNotice((notice) => {
      if (notice.type === 'table' && notice.table.id === campaign) lay(notice.table);
      if (notice.type === 'mural' && notice.campaign === campaign && easel) show(easel, notice.changes);
    });
    void call('table.open', { campaign }).then((result) => {
      if (!isWanted) return;
      if (!result.ok) return setOpened(result);
      easel = createEasel(campaign, result.value.mural);
      lay(result.value.table);
    });
    return () => {
      isWanted = false;
      stopListening();
      void call('table.close', {});
    };
  }, [campaign]);

  return opened;
}
