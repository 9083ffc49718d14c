import type { ReactElement, ReactNode } from 'react';
import { useConnection } from '../../connection/connection.ts';
import { DisplayPause } from '../../features/safety/display-pause.tsx';
import { GAME_UIS } from '../../games/registry.ts';
import { EaselContext } from '../../mural/easel/easel.ts';
import { Skin } from '../../mural/stage/skin.tsx';
import { type OpenTable, useTable } from '../table/use-table.ts';
import './display.css';

function Display({ table, easel }: OpenTable): ReactElement {
  const game = GAME_UIS[table.game];
  const connected = useConnection((state) => state.connected);
  return (
    <EaselContext value={easel}>
      <main className="display">
        <header>
          <h1>{table.title}</h1>
          {!connected && <p className="warning">Not connected</p>}
        </header>
        <div className="canvas">
          <Skin />
        </div>
        {game && <game.DisplayPanel table={table} />}
      </main>
    </EaselContext>
  );
}

/** For a TV or a screen share. Nothing here is given a way to play, or to ask for a secret. */
export function DisplayScreen({ campaign }: { campaign: string }): ReactNode {
  const opened = useTable(campaign, { readOnly: true });
  return (
    <>
      <title>Seriphin: table display</title>
      {opened?.ok && <Display {...opened.value} />}
      {opened?.ok === false && <p className="table-refused">{opened.reason}</p>}
      <DisplayPause campaign={campaign} />
    </>
  );
}
