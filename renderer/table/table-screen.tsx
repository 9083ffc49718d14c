import { type ReactElement, useState } from 'react';
import { useStore } from 'zustand';
import { newId } from '../../shared/id.ts';
import type { TableView } from '../../shared/protocol/table.ts';
import { ask } from '../connection/connection.ts';
import type { SeatAtTable } from '../games/game-ui.ts';
import { GAME_UIS } from '../games/registry.ts';
import { EaselContext } from '../mural/easel/easel.ts';
import { useSettings } from '../mural/easel/settings.ts';
import { Studio } from '../mural/studio.tsx';
import { go } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { TopBar } from './top-bar.tsx';
import { type OpenTable, useTable } from './use-table.ts';
import './table.css';

function seatAt(table: TableView): SeatAtTable {
  const { id: campaign, step } = table;
  return {
    table,
    play: async (seat, command) =>
      (await ask('table.play', { campaign, id: newId(), step, seat, command })) !== undefined,
    peek: (seat) => ask('table.peek', { campaign, seat }),
  };
}

function Table({ table, easel }: OpenTable): ReactElement {
  const game = GAME_UIS[table.game];
  const seat = seatAt(table);
  const leftHanded = useSettings((settings) => settings.leftHanded);
  const canvasOnly = useStore(easel.store, (state) => state.canvasOnly);
  const [folded, setFolded] = useState(false);
  return (
    <EaselContext value={easel}>
      <main
        className="table"
        data-left-handed={leftHanded}
        data-canvas-only={canvasOnly}
        data-playing={!!game && !folded}
      >
        <TopBar table={table} fold={game && { folded, setFolded }}>
          {game && <game.Progress {...seat} />}
        </TopBar>
        <Studio sites={table.sites} />
        {game && (
          <>
            <aside className="table-panel" aria-label="Play">
              <game.Panel {...seat} />
            </aside>
            <div className="table-seats">
              <game.Seats {...seat} />
            </div>
          </>
        )}
      </main>
    </EaselContext>
  );
}

export function TableScreen({ campaign }: { campaign: string }): ReactElement | null {
  const opened = useTable(campaign);
  if (!opened) return null;
  if (opened.ok) return <Table {...opened.value} />;
  return (
    <main className="table-refused stack">
      <h1>This campaign did not open</h1>
      <p>{opened.reason}</p>
      <Button look="primary" onClick={() => go({ screen: 'home' })}>
        Home
      </Button>
    </main>
  );
}
