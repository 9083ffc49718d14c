import { type ReactElement, useState } from 'react';
import { PauseButton } from '../../features/safety/pause-button.tsx';
import { GAME_UIS } from '../../games/registry.ts';
import { EaselContext } from '../../mural/easel/easel.ts';
import { Button } from '../../ui/button.tsx';
import { go } from '../../ui/route.ts';
import { seatAt } from './seat-at.ts';
import { TableFrame } from './table-frame.tsx';
import { TopBar } from './top-bar.tsx';
import { type OpenTable, useTable } from './use-table.ts';

function Table(open: OpenTable): ReactElement {
  const { table, easel, presence } = open;
  const game = GAME_UIS[table.game];
  const seat = seatAt(open, 'host');
  const [folded, setFolded] = useState(false);
  return (
    <EaselContext value={easel}>
      <TableFrame game={game} seat={seat} folded={folded}>
        <TopBar table={table} presence={presence} fold={game && { folded, setFolded }}>
          {game && <game.Progress {...seat} />}
        </TopBar>
      </TableFrame>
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
      <PauseButton />
    </main>
  );
}
