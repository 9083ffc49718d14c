import type { ReactElement, ReactNode } from 'react';
import { PauseButton } from '../../features/safety/pause-button.tsx';
import type { GameUi, SeatAtTable } from '../../games/common/game-ui.ts';
import { useEaselState } from '../../mural/easel/easel.ts';
import { useSettings } from '../../mural/easel/settings.ts';
import { Studio } from '../../mural/studio.tsx';
import { Button } from '../../ui/button.tsx';
import { focusPrompt } from '../../ui/focus.ts';
import { Announcer } from './announcer.tsx';
import './table.css';

interface TableFrameProps {
  game: GameUi | undefined;
  seat: SeatAtTable;
  folded: boolean;
  /** The top bar. */
  children: ReactNode;
}

/** The mural with the game round it, in the window and on a tablet. */
export function TableFrame({ game, seat, folded, children }: TableFrameProps): ReactElement {
  const leftHanded = useSettings((settings) => settings.leftHanded);
  const canvasOnly = useEaselState((state) => state.canvasOnly);
  return (
    <main
      className="table"
      data-left-handed={leftHanded}
      data-canvas-only={canvasOnly}
      data-playing={!!game && !folded}
    >
      {game && !folded && (
        <Button look="primary" className="skip" onClick={focusPrompt}>
          Skip to the game
        </Button>
      )}
      {children}
      <Studio table={seat.table} />
      {canvasOnly && (
        <div className="lone-pause">
          <PauseButton />
        </div>
      )}
      {game && (
        <>
          <aside className="table-panel" aria-label="Play" data-play>
            <game.Panel {...seat} />
          </aside>
          <div className="table-seats">
            <game.Seats {...seat} />
          </div>
          <Announcer table={seat.table} />
        </>
      )}
    </main>
  );
}
